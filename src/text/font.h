/*
 * The built-in font: ASCII and the Latin accents, as strokes, so that it suits any size.
 * y runs down from 0 at the top of a capital, by 4 at the top of an x, to 12 at the baseline.
 */
#pragma once

#include "base/light.h"

enum { FONT_CAP = 12, FONT_ASCENT = 4, FONT_DESCENT = 4 };
enum { CANVAS_SIZE = 128, CANVAS_MARGIN = 32 };

struct letter {
    const char *path, *mark; /* `mark` may be NULL */
    float width;
    float mark_rise;
};

/* Pixels. A letter's origin is CANVAS_MARGIN in from the top and the left. */
struct canvas {
    bool inked[CANVAS_SIZE][CANVAS_SIZE];
};

/* Returns false if the font cannot draw all of the cluster. */
bool font_find(const struct cluster *cluster, struct letter *letter);

/* `scale` is pixels to one of the font's units, and `nib` the stroke's size in pixels. */
void font_draw(const struct letter *letter, struct vec scale, struct vec nib,
               struct canvas *canvas);
