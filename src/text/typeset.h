/* Chooses a font and a size for some text, and breaks it into lines and pages. All in dots. */
#pragma once

#include "base/text.h"
#include "text/font.h"
#include "text/unifont.h"

enum face { FACE_SPACE, FACE_BREAK, FACE_STROKES, FACE_BITMAP, FACE_TERMINAL };

/* One character, ready to be set. */
struct glyph {
    struct cluster cluster;
    enum face face;
    uint8_t level; /* of direction: odd runs right to left */
    struct letter letter;
    struct bitmap bitmap;
};

/* A line with no glyphs is the gap that a blank line leaves. */
struct line {
    int first, end; /* glyphs */
    int width;
};

/* The room that there is. */
struct fit {
    int width, height;
    int largest; /* height of a capital */
    int most_pages;
};

struct metrics {
    int cap;              /* zero if all is in the terminal's characters */
    int pixel_x, pixel_y; /* dots in one star of a stroked letter */
    int nib_x, nib_y;     /* pixels */
    int bitmap_pixel;     /* dots in one star of a bitmap, each way */
    int gap;              /* between letters */
    int above, below;     /* of the baseline */
    int leading;
};

struct typeset {
    struct glyph glyphs[MAX_MESSAGE];
    int glyph_count;
    struct line lines[MAX_MESSAGE];
    int line_count, lines_per_page;
    struct metrics metrics;
};

/* Whether the built-in font alone falls short of this text. */
bool typeset_needs_font(const wchar_t *text);

void typeset_text(struct typeset *set, const wchar_t *text, const struct unifont *font,
                  const struct stage *stage, struct fit fit);

/* The width of a glyph with the gap after it. */
int typeset_advance(const struct typeset *set, const struct glyph *glyph);

static inline int typeset_pages(const struct typeset *set)
{
    return imax((set->line_count + set->lines_per_page - 1) / set->lines_per_page, 1);
}

/* The lines to show of the page that starts at a line. A gap that ends the page is left off. */
int typeset_page_length(const struct typeset *set, int first);

/* arabic.c: gives letters their joined forms, in place. Returns the count, which ligatures lower.
 */
int arabic_join(struct glyph *glyphs, int count);

/* rtl.c: the level of each character. A paragraph has one direction, however it is wrapped. */
void rtl_levels(const wchar_t *text, uint8_t levels[MAX_MESSAGE]);

/* Turns round the brackets and the like that run right to left. */
void rtl_mirror(struct glyph *glyphs, int count);

/* Puts one line in the order that it is drawn, from the left. */
void rtl_reorder(struct glyph *glyphs, int count);
