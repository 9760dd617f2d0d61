/* A cell's light as a character: braille, half blocks or ASCII, all from the same dots. */
#pragma once

#include "render/frame.h"
#include "render/grid.h"

/* GLYPH_BLANK where these glyphs are better off without so faint a light. */
uint16_t glyph_of(enum glyphs glyphs, const struct light *light);

/* Sets the smallest mark that these glyphs can make. */
void glyph_grain(enum glyphs glyphs, struct stage *stage);
