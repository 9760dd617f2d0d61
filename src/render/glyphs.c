#include "render/glyphs.h"

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };
enum { MIDDLE_DOT = 0xb7 };

/* A half block is four dots' worth of solid colour, so only strong light earns one. */
static uint16_t block(const struct light *light)
{
    const int top = dots_in(light->dots & UPPER_DOTS);
    const int bottom = dots_in(light->dots & LOWER_DOTS);
    if (light->weight != WEIGHT_HELD &&
        (light->level < LEVEL_MID || (top + bottom < 2 && light->weight < WEIGHT_HEAD)))
        return MIDDLE_DOT;
    if (top >= 2 && bottom >= 2)
        return FULL_BLOCK;
    return top > bottom ? UPPER_HALF : LOWER_HALF;
}

static uint16_t whole_block(const struct light *light)
{
    const bool strong =
        light->level >= LEVEL_FULL && (light->weight == WEIGHT_HEAD || dots_in(light->dots) > 3);
    return strong || light->weight == WEIGHT_HELD ? FULL_BLOCK : MIDDLE_DOT;
}

/* The stroke that lies most like the dots. */
static uint16_t stroke(unsigned dots)
{
    const int rows = dots_in((dots | dots >> 1) & LEFT_DOTS);
    if (rows == 1)
        return dots_in(dots) == 2 ? (dots & 0xc0 ? '_' : '-') : dots & UPPER_DOTS ? '\'' : '.';
    if (!(dots & LEFT_DOTS) || !(dots & RIGHT_DOTS))
        return rows > 2 ? '|' : ':';
    /* Which column's dots lie lower, on average. */
    int depth[DOTS_ACROSS] = {0};
    for (int dot = 0; dot < DOTS_ACROSS * DOTS_DOWN; dot++)
        depth[dot % DOTS_ACROSS] += (int)(dots >> dot & 1) * (dot / DOTS_ACROSS);
    const int slope = depth[1] * dots_in(dots & LEFT_DOTS) - depth[0] * dots_in(dots & RIGHT_DOTS);
    return slope > 0 ? '\\' : slope < 0 ? '/' : ':';
}

static uint16_t ascii(const struct light *light)
{
    if (light->weight == WEIGHT_HELD)
        return '#';
    if (light->weight == WEIGHT_HEAD && light->level >= LEVEL_FULL)
        return dots_in(light->dots) > 5 ? '@' : dots_in(light->dots) > 1 ? '*' : '+';
    if (light->level < LEVEL_DIM && light->weight != WEIGHT_BACKDROP)
        return '.';
    return stroke(light->dots);
}

uint16_t glyph_coarse(enum glyphs glyphs, const struct light *light)
{
    return glyphs == GLYPHS_ASCII    ? ascii(light)
           : glyphs == GLYPHS_BLOCKS ? block(light)
                                     : whole_block(light);
}

void glyph_grain(enum glyphs glyphs, struct stage *stage)
{
    stage->grain_x = glyphs == GLYPHS_BRAILLE ? 1 : DOTS_ACROSS;
    stage->grain_y = glyphs == GLYPHS_BRAILLE  ? 1
                     : glyphs == GLYPHS_BLOCKS ? DOTS_DOWN / 2
                                               : DOTS_DOWN;
}
