/* The light that the simulation and the show hand to the renderer. */
#pragma once

#include <wchar.h>

#include "base/stage.h"

/* Levels run from 0 to 255. Each of these is the lowest that shows a shade of a hue's ramp. */
enum {
    LEVEL_DIM = 36,
    LEVEL_MID = 76,
    LEVEL_FULL = 120,
    LEVEL_PALE = 212,
    LEVEL_HOT = 246,
    LEVEL_MAX = 255,
};

enum { BRIGHTEST_TRAIL = 190 }; /* from one star; more is light that has added up */

/* One step of a moving star, left on the grid to decay. */
struct streak {
    struct vec from, to;
    uint8_t hue, level;
    uint16_t steps;  /* until it has faded */
    uint8_t glitter; /* dots that its sparks stray to each side */
};

/* A star where it is now. It lasts for one frame. */
struct head {
    struct vec at;
    uint8_t hue, level;
    uint8_t width, height; /* in dots */
    bool held;             /* square, and alone in its cell, so that words stay sharp */
};

/* The brightest burst, as it lights what is around it. */
struct glow {
    uint8_t hue;
    float sky;    /* 0 at rest, 1 at the brightest that the sky gets */
    float ground; /* the same for scenery, which stays lit for longer */
    float x;
};

enum { CLUSTER_SIZE = 5 }; /* as many as a curses cell holds */

/* A character with its combining marks. */
struct cluster {
    wchar_t text[CLUSTER_SIZE + 1];
    int width; /* in cells: 1 or 2 */
};

/* One of the terminal's own characters, laid over the picture. */
struct caption {
    struct cluster cluster;
    int col, row;
    uint8_t hue, level;
};

/*
 * A line lights one dot each time that it passes a dot's middle along its longer axis, which keeps
 * rays one dot thin. This is that axis, in dots, shifted so that middles fall on whole numbers.
 */
struct passage {
    float from, to;
    bool steep;
};

static inline struct passage passage_of(struct vec from, struct vec to)
{
    if (fabsf(to.y - from.y) * DOTS_DOWN > fabsf(to.x - from.x) * DOTS_ACROSS)
        return (struct passage){from.y * DOTS_DOWN - 0.5F, to.y * DOTS_DOWN - 0.5F, true};
    return (struct passage){from.x * DOTS_ACROSS - 0.5F, to.x * DOTS_ACROSS - 0.5F, false};
}
