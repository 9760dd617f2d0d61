/* The light that the simulation and the show hand to the renderer. */
#pragma once

#include <wchar.h>

#include "base/stage.h"

/* Levels run from 0 to 255. Each of these is the lowest that shows a shade of a hue's ramp. */
enum {
    LEVEL_DARK = 24,
    LEVEL_DIM = 40,
    LEVEL_MID = 68,
    LEVEL_FULL = 100,
    LEVEL_LIGHT = 164,
    LEVEL_PALE = 200,
    LEVEL_PALEST = 224,
    LEVEL_HOT = 244,
    LEVEL_MAX = 255,
};

enum { BRIGHTEST_TRAIL = 236 }; /* from one star; more is light that has added up */

/* One step of a moving star, left on the grid to decay. */
struct streak {
    struct vec from, to;
    uint8_t hue, level;
    uint16_t steps;  /* until it has faded */
    uint8_t glitter; /* dots that its sparks stray to each side */
    bool sparkles;
};

/* A star where it is now. It lasts for one frame. */
struct head {
    struct vec at;
    uint8_t hue, level;
    uint8_t width, height; /* in dots */
    uint8_t shine;         /* how much more it lights the sky round it than a trail does */
    bool held;             /* square, and alone in its cell, so that words stay sharp */
};

/* The light of a break. It falls to a half at `radius`. Radii are in rows. */
struct flash {
    struct vec at;
    float radius, strength;
    uint8_t hue;
};

/* Smoke, which shows only where other light falls on it. */
struct puff {
    struct vec at;
    float radius, density;
};

/* All that is in the sky at one step, apart from the trails. */
struct sky_state {
    const struct head *heads;
    const struct flash *flashes;
    const struct puff *puffs;
    int head_count, flash_count, puff_count;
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
