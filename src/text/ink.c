/*
 * Colours are counted in bins of five bits a channel, and the fullest bins gather those near them
 * into groups. A group that covers no area, and lies between two other colours, is an anti-aliased
 * edge. The rest are the main colours.
 */
#include "text/ink.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

enum { BINS = 1 << 15, MAX_GROUPS = 64 };

/* Distances in RGB, where black to white is 442. */
enum { SAME = 16, ALIKE = 40, CLEAR = 64 };

struct bin {
    uint32_t colour; /* exact: the one that most of its pixels have, if there is one */
    int lead;        /* of that colour over the others, in Boyer and Moore's majority vote */
    int count;
    int solid; /* pixels that match the four round them */
};

static int channel(uint32_t colour, int index)
{
    return (int)(colour >> 8 * index & 0xff);
}

/* The dot product of the steps from `origin` to `a` and to `b`. */
static int dot(uint32_t origin, uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += (channel(a, i) - channel(origin, i)) * (channel(b, i) - channel(origin, i));
    return sum;
}

static bool within(uint32_t a, uint32_t b, int distance)
{
    return a == b || dot(a, b, b) <= distance * distance;
}

/* How far a colour is from the nearest blend of `a` and `b`. */
static float blend_distance(uint32_t colour, uint32_t a, uint32_t b)
{
    const float length = (float)imax(dot(a, b, b), 1);
    const float along = (float)dot(a, b, colour);
    const float share = fclamp(along / length, 0, 1);
    return sqrtf(fmaxf((float)dot(a, colour, colour) - share * (2 * along - share * length), 0));
}

static int bin_of(uint32_t colour)
{
    return (int)((colour >> 9 & 0x7c00) | (colour >> 6 & 0x3e0) | (colour >> 3 & 0x1f));
}

static void tally(struct bin *bins, uint32_t colour, bool solid)
{
    struct bin *bin = &bins[bin_of(colour)];
    if (bin->lead == 0)
        bin->colour = colour;
    /* Solid pixels outvote the edges, of which a thin shape has more. */
    bin->lead = imax(bin->lead + (bin->colour == colour ? 1 + 8 * solid : -1), 0);
    bin->count++;
    bin->solid += solid;
}

static int by_weight(const void *first, const void *second)
{
    const struct bin *a = first;
    const struct bin *b = second;
    const int lead = b->count - a->count + 8 * (b->solid - a->solid);
    return lead ? lead : (int)a->colour - (int)b->colour;
}

/* Fills `groups`, the weightiest first, and returns how many there are. */
static int gather(const struct bin *bins, struct bin groups[MAX_GROUPS])
{
    struct bin *sorted = memory_take(BINS, sizeof *sorted);
    int used = 0;
    int count = 0;
    for (int i = 0; i < BINS; i++)
        if (bins[i].count)
            sorted[used++] = bins[i];
    qsort(sorted, (size_t)used, sizeof *sorted, by_weight);
    for (const struct bin *bin = sorted; bin < sorted + used; bin++) {
        int group = 0;
        while (group < count && !within(groups[group].colour, bin->colour, ALIKE))
            group++;
        if (group < count) {
            groups[group].count += bin->count;
            groups[group].solid += bin->solid;
        } else if (count < MAX_GROUPS) {
            groups[count++] = *bin;
        }
    }
    free(sorted);
    qsort(groups, (size_t)count, sizeof *groups, by_weight);
    return count;
}

bool ink_shows(uint32_t colour, uint32_t background)
{
    return !within(colour, background, CLEAR);
}

uint32_t ink_clear_background(struct raster *raster)
{
    struct bin *bins = memory_take(BINS, sizeof *bins);
    struct bin groups[MAX_GROUPS] = {0};
    int border = 0;
    for (int y = 0; y < raster->height; y++) {
        const int step = y == 0 || y == raster->height - 1 ? 1 : imax(raster->width - 1, 1);
        for (int x = 0; x < raster->width; x += step, border++)
            tally(bins, raster->pixels[y * raster->width + x], false);
    }
    gather(bins, groups);
    free(bins);
    const uint32_t background = groups[0].count * 2 > border ? groups[0].colour : INK;
    for (int i = 0; i < raster->width * raster->height; i++)
        if (!ink_shows(raster->pixels[i], background))
            raster->pixels[i] = NO_INK;
    return background;
}

static bool is_solid(const struct raster *raster, int x, int y)
{
    const uint32_t *pixel = &raster->pixels[y * raster->width + x];
    const int steps[] = {-(x > 0), x<raster->width - 1, y> 0 ? -raster->width : 0,
                         y < raster->height - 1 ? raster->width : 0};
    for (int i = 0; i < COUNT(steps); i++)
        if (!pixel[steps[i]] || !within(*pixel, pixel[steps[i]], SAME))
            return false;
    return true;
}

static bool is_blend(const struct bin *groups, int count, int group, uint32_t background)
{
    for (int a = 0; a < count; a++)
        for (int b = a; b < count; b++)
            if (a != group && b != group && groups[a].count && groups[b].count &&
                blend_distance(groups[group].colour, groups[a].colour,
                               a == b ? background : groups[b].colour) < ALIKE)
                return true;
    return false;
}

static void choose_colours(const struct bin *bins, uint32_t background, struct logo *logo)
{
    struct bin groups[MAX_GROUPS];
    const int count = gather(bins, groups);
    int total = 0;
    for (int i = 0; i < count; i++)
        total += groups[i].count;
    /* Specks go first, so that no colour is taken for a blend with one. */
    for (int i = 1; i < count && background; i++)
        if (groups[i].count < total / (groups[i].solid ? 2000 : 200))
            groups[i].count = 0;
    for (int i = count - 1; i >= 0 && background; i--)
        if (groups[i].solid * 5 < groups[i].count && is_blend(groups, count, i, background))
            groups[i].count = 0;
    for (int i = 0; i < count && logo->colour_count < MAX_LOGO_COLOURS; i++)
        if (groups[i].count)
            logo->colours[logo->colour_count++] = groups[i].colour & 0xffffff;
}

/* Going by blends keeps the pink edge of red on white from joining a yellow elsewhere. */
static uint8_t nearest_colour(const struct logo *logo, uint32_t colour, uint32_t background)
{
    int nearest = 0;
    float least = INFINITY;
    for (int a = 0; a < logo->colour_count; a++) {
        const uint32_t own = logo->colours[a];
        const float distance = sqrtf((float)dot(own, colour, colour));
        float off = background ? blend_distance(colour, own, background) : distance;
        for (int b = 0; b < logo->colour_count && background; b++)
            off = fminf(off, blend_distance(colour, own, logo->colours[b]));
        if (off + distance / 4 < least) {
            least = off + distance / 4;
            nearest = a;
        }
    }
    return (uint8_t)(nearest + 1);
}

static bool is_grey(uint32_t colour)
{
    return blend_distance(colour, INK, WHITE_INK) < SAME;
}

void ink_reduce(struct raster *raster, uint32_t background, struct logo *logo)
{
    struct bin *bins = memory_take(BINS, sizeof *bins);
    uint8_t *values = memory_take(BINS, sizeof *values);
    uint32_t *pixels = raster->pixels;
    for (int y = 0, i = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++, i++)
            if (pixels[i])
                tally(bins, pixels[i], background && is_solid(raster, x, y));
    choose_colours(bins, background, logo);
    for (int i = 0; i < BINS; i++)
        if (bins[i].count)
            values[i] = nearest_colour(logo, bins[i].colour, background);
    for (int i = 0; i < raster->width * raster->height; i++)
        if (pixels[i])
            pixels[i] = values[bin_of(pixels[i])];
    if (logo->colour_count == 1 && is_grey(logo->colours[0]))
        logo->colour_count = 0;
    free(values);
    free(bins);
}
