/* The logo of --logo, and those that a show file names. */
#pragma once

#include "text/logo.h"

enum { MAX_LOGOS = 64 };

/* Start from zero. */
struct logos {
    struct logo *given; /* with --logo, or NULL */
    bool given_is_cued;
    const char *show; /* the path of the show file, or NULL if there is none */
    struct {
        char *name;
        struct logo *logo;
    } named[MAX_LOGOS];
    int count;
};

/* A path, or - for standard input. */
bool logos_load_given(struct logos *logos, const char *path, struct fault *fault);

/* A file in the show's own folder, or the given logo for an empty name. NULL on a fault. */
const struct logo *logos_find(struct logos *logos, const char *name, struct fault *fault);

void logos_free(struct logos *logos);
