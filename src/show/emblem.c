#include "show/emblem.h"

enum { MOST_STARS = 7000 }; /* so that the pool has room for the shells behind it */

#define LEAST_INK 0.36F /* under a half, so that thin strokes stay whole */

struct emblem emblem_fit(const struct words *words, const struct stage *stage)
{
    const struct logo *logo = words->logo;
    const float dot_shape =
        stage->aspect * DOTS_ACROSS / DOTS_DOWN; /* a dot's height over its width */
    const float shape = (float)logo->width / (float)logo->height * dot_shape;
    const float room =
        fminf(words->room.y, 2.5F * words->largest) * (float)(stage->ground * DOTS_DOWN);
    const float down = fminf(room, fminf(words->room.x, 3.2F * words->largest) *
                                       (float)(stage->cols * DOTS_ACROSS) / shape);
    const int coarseness = (int)ceilf(sqrtf(down * down * shape / MOST_STARS));
    struct emblem emblem = {.width = imax(coarseness, stage->grain_x),
                            .height = imax(coarseness, stage->grain_y)};
    emblem.across = imax((int)(down * shape) / emblem.width, 1);
    emblem.down = imax((int)down / emblem.height, 1);
    return emblem;
}

int emblem_hue(const struct words *words, struct emblem emblem, int x, int y)
{
    const struct logo *logo = words->logo;
    const int left = x * logo->width / emblem.across;
    const int top = y * logo->height / emblem.down;
    const int width = imax((x + 1) * logo->width / emblem.across - left, 1);
    const int height = imax((y + 1) * logo->height / emblem.down - top, 1);
    int tally[MAX_LOGO_COLOURS + 1] = {0};
    for (int i = 0; i < width * height; i++)
        tally[logo->pixels[(top + i / width) * logo->width + left + i % width]]++;
    if ((float)tally[0] > (1 - LEAST_INK) * (float)(width * height))
        return ANY_HUE;
    if (logo->colour_count == 0)
        return words->hues[2 * y >= emblem.down];
    int best = 1;
    for (int ink = 2; ink <= logo->colour_count; ink++)
        best = tally[ink] > tally[best] ? ink : best;
    return hue_of_colour(rgb_unpacked(logo->colours[best - 1]));
}
