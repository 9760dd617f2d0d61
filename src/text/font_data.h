/*
 * The font's strokes, in the path notation of SVG: M moves, L draws lines, H and V draw level and
 * upright ones, and Q draws a curve by way of one point to another.
 */
#pragma once

#include <wchar.h>

struct stroke_row {
    wchar_t character;
    const char *path;
};

/* A combining mark, centred on x = 0 and placed for a small letter, and the letters that bear it.
 */
struct accent_row {
    wchar_t mark;
    const char *path;
    const wchar_t *accented;
    const char *bare;
};

/* Each ends in a row of zeros. */
extern const struct stroke_row font_strokes[];
extern const struct accent_row font_accents[];
