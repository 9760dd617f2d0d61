/*
 * Space and time. A place is in cells, x to the right and y down, and its fraction picks one of
 * the cell's 2x4 dots. A length is in units: the height of the sky. Time is in fixed steps.
 */
#pragma once

#include <math.h>

#include "base/basics.h"

enum { STEPS_PER_SECOND = 60 };
enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };
enum { MAX_COLS = 1000, MAX_ROWS = 300 };

#define NEVER (INT64_MAX / 2)
#define DEFAULT_ASPECT 2.0F

#define UNSET NAN          /* a number that is left to be chosen */
#define CLIMB_SECONDS 1.0F /* from a launch to its burst, where nothing sets that time */

/* In a cell's mask of dots, bit (2 * y + x) is the dot at x across and y down. */
enum { LEFT_DOTS = 0x55, RIGHT_DOTS = 0xaa, UPPER_DOTS = 0x0f, LOWER_DOTS = 0xf0 };

/* The bit of a dot, given in dots from the top left of the window. */
static inline int dot_number(int x, int y)
{
    return (y & (DOTS_DOWN - 1)) * DOTS_ACROSS + (x & (DOTS_ACROSS - 1));
}

/* __builtin_popcount is a library call on baseline x86-64. */
static inline int dots_in(unsigned mask)
{
    mask = (mask & 0x55) + (mask >> 1 & 0x55);
    mask = (mask & 0x33) + (mask >> 2 & 0x33);
    return (int)((mask & 15) + (mask >> 4));
}

struct window {
    int cols, rows;
    float aspect;
};

struct stage {
    int cols, rows;
    int ground;           /* the row that rockets leave from: rows of sky above it */
    float aspect;         /* a cell's height over its width */
    int grain_x, grain_y; /* dots in the smallest mark that the glyphs can show */
};

/* Rows in one unit. A narrow window sets it by its width, so that a burst still fits. */
static inline float stage_unit(const struct stage *stage)
{
    return fclamp(1.3F * (float)stage->cols / stage->aspect, 1, (float)stage->ground);
}

/* 0 in a usual window, and 1 in a strip so low that everything has to fill its height. */
static inline float stage_lowness(const struct stage *stage)
{
    return fclamp((float)(19 - stage->ground) / 7, 0, 1);
}

/* The place at shares of the width from the left, and of the sky from the ground. */
static inline struct vec stage_place(const struct stage *stage, float x, float y)
{
    return (struct vec){x * (float)stage->cols, (1 - y) * (float)stage->ground};
}

/* The sky's width and height in units. */
static inline struct vec stage_extent(const struct stage *stage)
{
    const float unit = stage_unit(stage);
    return (struct vec){(float)stage->cols / stage->aspect / unit, (float)stage->ground / unit};
}

static inline int64_t steps_in(double seconds)
{
    return (int64_t)(seconds * STEPS_PER_SECOND + 0.5);
}

static inline float seconds_in(int64_t steps)
{
    return (float)steps / STEPS_PER_SECOND;
}
