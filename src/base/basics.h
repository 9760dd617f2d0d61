/* Ranges, points and the arithmetic that every layer uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TAU 6.2831853F

struct vec {
    float x, y;
};

struct range {
    float low, high;
};

struct box {
    float left, top, right, bottom;
};

static inline int imin(int a, int b)
{
    return a < b ? a : b;
}

static inline int imax(int a, int b)
{
    return a > b ? a : b;
}

static inline int iclamp(int value, int low, int high)
{
    return imax(low, imin(value, high));
}

static inline float fclamp(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* floorf() is a library call on baseline x86-64. This holds for any place near the window. */
static inline int ifloor(float value)
{
    const int whole = (int)value;
    return whole - (value < (float)whole);
}

static inline int iround(float value)
{
    return ifloor(value + 0.5F);
}
