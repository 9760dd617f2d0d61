/*
 * Which cells to redraw, and in what colours. The number of changed cells decides the cost, and
 * most of the bytes are changes of colour, so this is where both are saved. No curses and no I/O.
 */
#pragma once

#include "render/frame.h"

struct change {
    uint16_t col, row;
    uint16_t glyph;
    struct pen pen; /* a blank keeps that of the cell before it */
    struct rgb background;
};

struct change_list {
    const struct change *changes; /* in reading order */
    int count;
    int chosen;                   /* the cells that differed, and had room */
    int stars_sent, stars_wanted; /* of those whose glyphs differed */
    bool complete;
};

struct change_limits {
    int most;         /* cells; those that draw the eye most, or have waited longest, go first */
    int turns;        /* what is only fading is redrawn on one repainted frame in so many */
    float coarseness; /* of the backgrounds' steps: 1 for steps that do not show */
};

struct damage;

struct damage *damage_create(void);
void damage_destroy(struct damage *damage);

/* The screen is now blank, and of this size. */
void damage_resize(struct damage *damage, int cols, int rows);
void damage_forget(struct damage *damage);

/* Lists what to draw for a frame, and takes it as drawn. Captions are listed as GLYPH_CAPTION. */
struct change_list damage_list(struct damage *damage, const struct frame *frame,
                               struct change_limits limits);
