/* Messages take turns in the sky, a page at a time. */
#pragma once

#include "base/text.h"
#include "show/lettering.h"
#include "text/message.h"

enum { BANNER_QUEUE = 16 };

/* A request for some words. Numbers may be UNSET, and hues ANY_HUE. */
struct notice {
    int64_t at;    /* the step at which it bursts, if the sky is free by then */
    int64_t until; /* it must have been shown whole by this step, or NEVER */
    bool prompt;   /* a cue: it cuts short the cue before it, so as to be on time */
    float x, y, size;
    float hold; /* seconds a page */
    int hue, second;
};

struct banner_entry {
    struct notice notice;
    wchar_t text[MAX_MESSAGE + 1];
    struct words words;
};

/* Start from zero, with the first group set. */
struct banner {
    struct placement *placement;
    struct lettering *lettering;
    bool one_page; /* whatever size that takes */

    struct banner_entry queue[BANNER_QUEUE];
    int first, count;
    bool showing; /* a page of the first entry is up */
    bool sent;    /* the rockets for the next page have left */
    struct page page;
    int64_t shown_at, page_ends, free_at;
};

/* Copies the text. Returns false if too many are waiting. */
bool banner_post(struct banner *banner, struct message message, struct notice notice);

void banner_step(struct banner *banner);

/* Drops all that is up or waiting. */
void banner_clear(struct banner *banner);

/* Sets the page again, after the stage has changed. */
void banner_respell(struct banner *banner);

/* Whether the last words posted are a cue's, and still to fall. */
bool banner_has_cue(struct banner *banner);

/* True from when a page has formed until it falls. */
bool banner_is_legible(const struct banner *banner);
