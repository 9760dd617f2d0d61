/*
 * Which cells to redraw, and in what ink. The number of changed cells decides the cost, and most
 * of the bytes are changes of colour, so this is where both are saved. No curses and no I/O.
 */
#pragma once

#include "render/frame.h"

enum { INK_NONE = INK_COUNT }; /* of a blank that has never been drawn on */

struct change {
    uint16_t col, row;
    uint16_t glyph;
    uint8_t ink;
};

struct change_list {
    const struct change *changes; /* in reading order */
    int count;
    int chosen, wanted; /* of the cells that differed */
};

struct change_limits {
    int most;  /* cells; those that draw the eye most, or have waited longest, go first */
    int turns; /* what is only fading is redrawn on one frame in so many */
};

struct damage;

/* `alike` maps each ink to the first that the terminal shows in the same way. */
struct damage *damage_create(const uint8_t alike[INK_COUNT]);
void damage_destroy(struct damage *damage);

/* The screen is now blank, and of this size. */
void damage_resize(struct damage *damage, int cols, int rows);
void damage_forget(struct damage *damage);

/* Lists what to draw for a frame, and takes it as drawn. Captions are left to the caller. */
struct change_list damage_list(struct damage *damage, const struct frame *frame,
                               struct change_limits limits);
