/* A cell's light as a character: braille, half blocks or ASCII, all from the same dots. */
#pragma once

#include "render/frame.h"
#include "render/grid.h"

uint16_t glyph_coarse(enum glyphs glyphs, const struct light *light);

static inline uint16_t glyph_of(enum glyphs glyphs, const struct light *light)
{
    if (glyphs != GLYPHS_BRAILLE)
        return glyph_coarse(glyphs, light);
    /* Braille numbers its dots down each column, with the bottom row added last. */
    const unsigned dots = light->dots;
    const unsigned left = (dots & 1) | (dots >> 1 & 2) | (dots >> 2 & 4);
    const unsigned right = (dots << 2 & 8) | (dots << 1 & 16) | (dots & 32);
    return (uint16_t)(0x2800 | left | right | (dots & 0xc0));
}

/* Sets the smallest mark that these glyphs can make. */
void glyph_grain(enum glyphs glyphs, struct stage *stage);

static inline void glyph_put(struct frame *frame, enum glyphs glyphs, const struct light *light)
{
    frame_put(
        frame, light->index,
        (struct tile){glyph_of(glyphs, light), light->hue, shade_of(light->level), light->weight});
}
