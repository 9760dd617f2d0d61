/* The hues, each with a ramp of shades taken from the 256 colours. */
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
    HUE_SMOKE, /* these two are for scenery: no name chooses them */
    HUE_BLACK,
    NAMED_HUES,
};

enum { ANY_HUE = -1, MAX_HUES = 256 };

enum shade {
    SHADE_EMBER,
    SHADE_DARK,
    SHADE_DIM,
    SHADE_MID,
    SHADE_FULL,
    SHADE_LIGHT,
    SHADE_PALE,
    SHADE_PALEST,
    SHADE_HOT,
    SHADE_COUNT
};

struct rgb {
    uint8_t red, green, blue;
};

struct hue_row {
    const char *name;
    int angle; /* on the colour wheel, or -1 for a grey */
    uint8_t ramp[SHADE_COUNT];
    uint8_t basic;   /* the nearest of the 8 colours */
    struct rgb glow; /* the light that it gives the sky */
};

/* The named hues, and after them one for each exact colour so far. A row never changes once it is
 * made. */
extern const struct hue_row *const hues;

/* One of the 256 colours, as xterm defines it. */
struct rgb rgb_of_colour(int colour);

/* The darkest of the 256 colours are black and the greys. This is the nearest of those. */
int grey_nearest(int brightness);

/* From 0 to 255, as the eye judges it. */
static inline int rgb_brightness(struct rgb rgb)
{
    return (77 * rgb.red + 150 * rgb.green + 29 * rgb.blue) >> 8;
}

static inline uint32_t rgb_packed(struct rgb rgb)
{
    return (uint32_t)rgb.red << 16 | (uint32_t)rgb.green << 8 | rgb.blue;
}

static inline struct rgb rgb_unpacked(uint32_t packed)
{
    return (struct rgb){(uint8_t)(packed >> 16), (uint8_t)(packed >> 8), (uint8_t)packed};
}

/* The hue that burns and glows in an exact colour. Once the table is full, it is the nearest there.
 */
uint8_t hue_of_colour(struct rgb rgb);
