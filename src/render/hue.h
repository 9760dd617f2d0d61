/* The hues, each with a ramp of shades picked from the 256 colours. */
#pragma once

#include "base/basics.h"

enum hue {
    HUE_RED,
    HUE_ORANGE,
    HUE_GOLD,
    HUE_YELLOW,
    HUE_LIME,
    HUE_GREEN,
    HUE_TEAL,
    HUE_CYAN,
    HUE_AZURE,
    HUE_BLUE,
    HUE_VIOLET,
    HUE_MAGENTA,
    HUE_PINK,
    HUE_WHITE,
    HUE_SMOKE, /* for scenery: no name chooses it */
    HUE_COUNT,
};

enum { ANY_HUE = -1 };

enum shade { SHADE_EMBER, SHADE_DIM, SHADE_MID, SHADE_FULL, SHADE_PALE, SHADE_HOT, SHADE_COUNT };

struct hue_row {
    const char *name;
    int angle; /* on the colour wheel, or -1 for a grey */
    uint8_t ramp[SHADE_COUNT];
    uint8_t basic; /* the nearest of the 8 colours */
    uint8_t dusk;  /* the brightest that a painted sky gets: dark enough to flash safely */
};

extern const struct hue_row hues[HUE_COUNT];

struct rgb {
    uint8_t red, green, blue;
};

/* One of the 256 colours, from 16 up, as xterm defines it. */
struct rgb rgb_of_colour(int colour);

/* Relative luminance as WCAG defines it, from 0 to 1. */
float rgb_luminance(struct rgb rgb);

static inline uint32_t rgb_packed(struct rgb rgb)
{
    return (uint32_t)rgb.red << 16 | (uint32_t)rgb.green << 8 | rgb.blue;
}

enum hue hue_nearest(struct rgb rgb);
