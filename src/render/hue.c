#include "render/hue.h"

#include <math.h>
#include <stdlib.h>

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/*
 * Dots cover little of a cell, so every ramp starts brighter than would suit solid colour. Dark
 * yellows go through brown, since the nearest match is olive. Avoid 52 as a dusk: WCAG counts it as
 * a red flash.
 */
const struct hue_row hues[HUE_COUNT] = {
    [HUE_RED] = {"red", 0, {88, 160, 196, 196, 203, 231}, RED, 53},
    [HUE_ORANGE] = {"orange", 25, {88, 130, 166, 208, 215, 231}, RED, 236},
    [HUE_GOLD] = {"gold", 43, {94, 130, 172, 214, 221, 231}, YELLOW, 236},
    [HUE_YELLOW] = {"yellow", 60, {94, 136, 220, 226, 228, 231}, YELLOW, 236},
    [HUE_LIME] = {"lime", 85, {28, 70, 112, 154, 191, 231}, GREEN, 22},
    [HUE_GREEN] = {"green", 125, {22, 28, 40, 46, 83, 231}, GREEN, 22},
    [HUE_TEAL] = {"teal", 160, {23, 29, 42, 49, 86, 231}, CYAN, 23},
    [HUE_CYAN] = {"cyan", 183, {24, 31, 44, 51, 123, 231}, CYAN, 23},
    [HUE_AZURE] = {"azure", 203, {25, 32, 39, 45, 117, 231}, CYAN, 17},
    [HUE_BLUE] = {"blue", 228, {20, 26, 27, 33, 75, 231}, BLUE, 17},
    [HUE_VIOLET] = {"violet", 272, {55, 92, 129, 135, 177, 231}, MAGENTA, 17},
    [HUE_MAGENTA] = {"magenta", 302, {90, 127, 164, 201, 207, 231}, MAGENTA, 53},
    [HUE_PINK] = {"pink", 332, {89, 161, 198, 205, 212, 231}, MAGENTA, 53},
    [HUE_WHITE] = {"white", -1, {240, 245, 250, 255, 231, 231}, WHITE, 236},
    [HUE_SMOKE] = {"smoke", -1, {237, 239, 60, 103, 146, 189}, BLUE, 234},
};

enum { FIRST_CUBE = 16, FIRST_GREY = 232 };

static uint8_t cube_level(int step)
{
    return (uint8_t)(step ? 55 + 40 * step : 0);
}

struct rgb rgb_of_colour(int colour)
{
    if (colour >= FIRST_GREY) {
        const uint8_t grey = (uint8_t)(8 + 10 * (colour - FIRST_GREY));
        return (struct rgb){grey, grey, grey};
    }
    const int cube = colour - FIRST_CUBE;
    return (struct rgb){cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6)};
}

static float linear(uint8_t channel)
{
    const float share = (float)channel / 255;
    return share <= 0.04045F ? share / 12.92F : powf((share + 0.055F) / 1.055F, 2.4F);
}

float rgb_luminance(struct rgb rgb)
{
    return 0.2126F * linear(rgb.red) + 0.7152F * linear(rgb.green) + 0.0722F * linear(rgb.blue);
}

/* By angle, since brightness belongs to the burn: navy is blue, not grey. */
enum hue hue_nearest(struct rgb rgb)
{
    const int most = imax(rgb.red, imax(rgb.green, rgb.blue));
    const int least = imin(rgb.red, imin(rgb.green, rgb.blue));
    if ((most - least) * 6 <= most)
        return HUE_WHITE;
    const float turn = atan2f(sqrtf(3) * (float)(rgb.green - rgb.blue),
                              (float)(2 * rgb.red - rgb.green - rgb.blue));
    const int angle = iround(turn / TAU * 360) + 360;
    enum hue best = HUE_RED;
    int least_gap = 360;
    for (enum hue hue = HUE_RED; hue < HUE_WHITE; hue++) {
        const int gap = abs((angle - hues[hue].angle + 540) % 360 - 180);
        if (gap < least_gap) {
            least_gap = gap;
            best = hue;
        }
    }
    return best;
}
