#include "render/hue.h"

#include <math.h>
#include <stdlib.h>

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/*
 * Ramps are chosen, not matched: dark yellows go through brown, since the nearest match is olive.
 * For the same reason, the glows of gold and yellow lean towards amber.
 */
static struct hue_row rows[MAX_HUES] = {
    [HUE_RED] = {"red", 0, {52, 88, 124, 160, 196, 203, 210, 224, 231}, RED, {255, 22, 34}},
    [HUE_ORANGE] = {"orange", 25, {52, 88, 130, 166, 208, 215, 222, 230, 231}, RED, {255, 84, 10}},
    [HUE_GOLD] = {"gold", 43, {88, 94, 130, 172, 214, 221, 222, 230, 231}, YELLOW, {224, 100, 14}},
    [HUE_YELLOW] =
        {"yellow", 60, {94, 136, 178, 220, 226, 227, 228, 230, 231}, YELLOW, {250, 156, 20}},
    [HUE_LIME] = {"lime", 85, {22, 64, 70, 112, 154, 155, 191, 193, 231}, GREEN, {52, 168, 40}},
    [HUE_GREEN] = {"green", 125, {22, 28, 34, 40, 46, 83, 120, 194, 231}, GREEN, {0, 156, 76}},
    [HUE_TEAL] = {"teal", 160, {23, 29, 36, 43, 49, 86, 122, 158, 231}, CYAN, {0, 156, 128}},
    [HUE_CYAN] = {"cyan", 183, {23, 30, 37, 44, 51, 87, 123, 195, 231}, CYAN, {0, 136, 216}},
    [HUE_AZURE] = {"azure", 203, {24, 25, 32, 33, 39, 75, 117, 195, 231}, CYAN, {8, 108, 255}},
    [HUE_BLUE] = {"blue", 228, {19, 20, 26, 27, 33, 69, 111, 189, 231}, BLUE, {24, 56, 255}},
    [HUE_VIOLET] =
        {"violet", 272, {54, 55, 92, 129, 135, 141, 183, 225, 231}, MAGENTA, {124, 36, 255}},
    [HUE_MAGENTA] =
        {"magenta", 302, {53, 90, 127, 164, 201, 207, 213, 225, 231}, MAGENTA, {224, 20, 208}},
    [HUE_PINK] =
        {"pink", 332, {89, 125, 161, 198, 205, 211, 218, 225, 231}, MAGENTA, {255, 40, 128}},
    [HUE_WHITE] =
        {"white", -1, {238, 241, 244, 248, 252, 253, 254, 255, 231}, WHITE, {70, 96, 180}},
    [HUE_SMOKE] = {"smoke", -1, {236, 237, 239, 60, 103, 146, 146, 189, 189}, BLUE, {64, 64, 88}},
    [HUE_BLACK] = {"black", -1, {16, 16, 16, 16, 16, 16, 16, 16, 16}, BLACK, {0, 0, 0}},
};

const struct hue_row *const hues = rows;
static int row_count = NAMED_HUES;

enum { DARKEST = 60 }; /* the brightness under which a dot cannot be seen */
enum { FIRST_CUBE = 16, FIRST_GREY = 232 };

static uint8_t cube_level(int step)
{
    return (uint8_t)(step ? 55 + 40 * step : 0);
}

struct rgb rgb_of_colour(int colour)
{
    if (colour < FIRST_CUBE) {
        const uint8_t on = colour < 8 ? 205 : 255;
        const uint8_t off = colour == 8 ? 127 : 0;
        return (struct rgb){colour & RED ? on : off, colour & GREEN ? on : off,
                            colour & BLUE ? on : off};
    }
    if (colour >= FIRST_GREY) {
        const uint8_t grey = (uint8_t)(8 + 10 * (colour - FIRST_GREY));
        return (struct rgb){grey, grey, grey};
    }
    const int cube = colour - FIRST_CUBE;
    return (struct rgb){cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6)};
}

int grey_nearest(int brightness)
{
    return brightness < 3 ? FIRST_CUBE : imin(FIRST_GREY + (brightness - 3) / 10, 255);
}

static int distance(struct rgb a, struct rgb b, int hue_weight)
{
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    const int tint = (red - green) * (red - green) + (green - blue) * (green - blue) +
                     (blue - red) * (blue - red);
    return red * red + green * green + blue * blue + hue_weight * tint;
}

static uint8_t colour_nearest(struct rgb rgb, int hue_weight)
{
    int best = FIRST_CUBE + 1;
    for (int colour = best; colour < 256; colour++)
        if (distance(rgb_of_colour(colour), rgb, hue_weight) <
            distance(rgb_of_colour(best), rgb, hue_weight))
            best = colour;
    return (uint8_t)best;
}

static struct rgb blend(struct rgb rgb, float scale, float white)
{
    return (struct rgb){(uint8_t)iround(mix((float)rgb.red * scale, 255, white)),
                        (uint8_t)iround(mix((float)rgb.green * scale, 255, white)),
                        (uint8_t)iround(mix((float)rgb.blue * scale, 255, white))};
}

/* A colour too dark to see is made brighter, and then paler. Darker colours stay darker. */
static struct rgb lifted(struct rgb rgb)
{
    const int brightness = rgb_brightness(rgb);
    const int most = imax(rgb.red, imax(rgb.green, rgb.blue));
    if (brightness >= DARKEST)
        return rgb;
    const float wanted = mix(DARKEST * 0.72F, DARKEST, (float)brightness / DARKEST);
    const float scale = fminf(wanted / fmaxf((float)brightness, 1), 215.0F / (float)imax(most, 1));
    const float reached = (float)brightness * fmaxf(scale, 1);
    return blend(rgb, fmaxf(scale, 1), fmaxf(wanted - reached, 0) / (255 - reached));
}

static struct hue_row row_for(struct rgb rgb)
{
    static const float scales[SHADE_COUNT] = {0.5F, 0.62F, 0.75F, 0.88F, 1, 1, 1, 1, 1};
    static const float whites[SHADE_COUNT] = {0, 0, 0, 0, 0, 0.14F, 0.32F, 0.58F, 1};
    const int most = imax(rgb.red, imax(rgb.green, rgb.blue));
    const int least = imin(rgb.red, imin(rgb.green, rgb.blue));
    const bool grey = (most - least) * 12 <= most;
    const float turn = atan2f(sqrtf(3) * (float)(rgb.green - rgb.blue),
                              (float)(2 * rgb.red - rgb.green - rgb.blue));
    const int half = (most + least) / 2;
    struct hue_row row = {"", grey ? -1 : (iround(turn / TAU * 360) + 360) % 360, .glow = rgb};
    row.basic = grey ? WHITE
                     : (uint8_t)((rgb.red > half) * RED | (rgb.green > half) * GREEN |
                                 (rgb.blue > half) * BLUE);
    /* The other shades must keep the hue, even at some cost in brightness. */
    for (int shade = 0; shade < SHADE_COUNT; shade++)
        row.ramp[shade] =
            colour_nearest(blend(rgb, scales[shade], whites[shade]), shade != SHADE_FULL);
    return row;
}

uint8_t hue_of_colour(struct rgb rgb)
{
    rgb = lifted(rgb);
    int best = NAMED_HUES;
    for (int hue = NAMED_HUES; hue < row_count; hue++)
        if (distance(rows[hue].glow, rgb, 0) < distance(rows[best].glow, rgb, 0))
            best = hue;
    if (row_count < MAX_HUES &&
        (row_count == NAMED_HUES || distance(rows[best].glow, rgb, 0) > 0)) {
        best = row_count++;
        rows[best] = row_for(rgb);
    }
    return (uint8_t)best;
}
