/* Smooth value noise, from 0 to 1, with features about one unit apart. It repeats every 1024. */
#pragma once

#include "base/basics.h"

enum { NOISE_PERIOD = 1024 };

static inline float noise_corner(int x, int y)
{
    uint32_t bits = (uint32_t)(x & (NOISE_PERIOD - 1)) * 0x9e3779b1U +
                    (uint32_t)(y & (NOISE_PERIOD - 1)) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (float)(int)(bits >> 8) * 0x1p-24F;
}

static inline float smooth_step(float share)
{
    return share * share * (3 - 2 * share);
}

static inline float noise_at(float x, float y)
{
    const int left = ifloor(x);
    const int top = ifloor(y);
    const float across = smooth_step(x - (float)left);
    return mix(mix(noise_corner(left, top), noise_corner(left + 1, top), across),
               mix(noise_corner(left, top + 1), noise_corner(left + 1, top + 1), across),
               smooth_step(y - (float)top));
}

/* A coordinate that moves one unit in so many steps, and stays exact however long the show runs. */
static inline float noise_drift(int64_t step, int steps_a_unit)
{
    return (float)(step % ((int64_t)steps_a_unit * NOISE_PERIOD)) / (float)steps_a_unit;
}
