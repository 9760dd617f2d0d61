/* A picture to burst into its own shape, read from text art or from a PBM, PGM or PPM file. */
#pragma once

#include "base/basics.h"
#include "base/fault.h"

enum { MAX_LOGO_SIDE = 4096, MAX_LOGO_COLOURS = 12 };

/* Cropped to its ink. */
struct logo {
    int width, height; /* in square pixels, and no more than 512 either way */
    uint8_t *pixels;   /* row by row: 0 where there is no ink, or else one more than its colour */
    uint32_t colours[MAX_LOGO_COLOURS]; /* 0xrrggbb */
    int colour_count; /* 0 if it has no colours of its own, and all ink is then 1 */
};

/* Each returns NULL on a fault. The bytes need not end in a NUL. */
struct logo *logo_parse(const char *bytes, size_t size, struct fault *fault);
struct logo *logo_read(int fd, const char *name, struct fault *fault);

void logo_free(struct logo *logo);

/* Whether text is art rather than words: several lines, which are mostly not letters. */
bool logo_is_art(const char *text);
