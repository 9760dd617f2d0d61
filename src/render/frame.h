/* A finished picture: what each cell shows, in what colour, on what background. The terminal layer
 * sees only this. */
#pragma once

#include "base/bitset.h"
#include "base/light.h"
#include "render/hue.h"

/* The last is for the Linux console, whose fonts have whole blocks but no half ones. */
enum glyphs { GLYPHS_AUTO, GLYPHS_BRAILLE, GLYPHS_BLOCKS, GLYPHS_ASCII, GLYPHS_CONSOLE };
enum depth { DEPTH_AUTO, DEPTH_24BIT, DEPTH_256, DEPTH_16, DEPTH_8, DEPTH_NONE };
enum sky { SKY_AUTO, SKY_NIGHT, SKY_OFF };

/* What the cells' backgrounds can be. */
enum paint { PAINT_NONE, PAINT_BLACK, PAINT_GREYS, PAINT_EXACT };

static inline enum paint frame_paint_for(enum depth depth)
{
    return depth == DEPTH_24BIT  ? PAINT_EXACT
           : depth == DEPTH_256  ? PAINT_GREYS
           : depth == DEPTH_NONE ? PAINT_NONE
                                 : PAINT_BLACK;
}

enum { GLYPH_BLANK = 0, GLYPH_CAPTION = 1 };

struct tile {
    uint16_t glyph; /* a code point, or one of the two above */
    uint8_t hue, shade;
    uint8_t weight; /* how much it draws the eye */
};

/* A shade of a hue as a terminal of some depth shows it. The colour is -1 for the terminal's own.
 */
struct pen {
    int16_t colour;
    bool bold;
};

enum { WEIGHT_BACKDROP, WEIGHT_FADING, WEIGHT_FRESH, WEIGHT_HEAD, WEIGHT_HELD };

enum { MAX_CAPTIONS = 3072 };

struct frame {
    int cols, rows;
    struct tile *tiles; /* row by row */
    struct bitset lit;  /* the tiles that are not blank */
    struct bitset
        changed; /* and, unless it is repainted, all that may differ from the last frame */
    struct caption *captions;
    int caption_count;
    enum depth depth;
    enum paint paint;
    struct rgb *backgrounds; /* row by row, unless nothing is painted */
    bool repainted; /* all is new, these too; or else only heads and the newest light are */
};

enum { BRIGHT = 8 }; /* added to one of the 8 colours */

static inline struct pen frame_pen(int hue, int shade, enum depth depth)
{
    /* Bold thickens the dots, and costs nothing while it never changes. */
    if (depth <= DEPTH_256)
        return (struct pen){hues[hue].ramp[shade], true};
    const uint8_t basic = hues[shade == SHADE_HOT ? HUE_WHITE : hue].basic;
    const bool bright = shade >= (hue == HUE_SMOKE ? SHADE_LIGHT : SHADE_MID);
    if (depth != DEPTH_16)
        return (struct pen){(int16_t)(depth == DEPTH_8 ? basic : -1), bright};
    /* Bright black is the only dark grey. */
    if (hues[hue].angle < 0 && shade <= SHADE_DIM)
        return (struct pen){BRIGHT, false};
    return (struct pen){(int16_t)(basic + (bright ? BRIGHT : 0)), bright};
}

/* The colour of a tile's glyph, as xterm would show it on a dark theme. */
static inline int frame_colour(const struct frame *frame, struct tile tile)
{
    const struct pen pen = frame_pen(tile.hue, tile.shade, frame->depth);
    return pen.colour < 0 ? 2 * BRIGHT - 1
                          : pen.colour + BRIGHT * (pen.colour < BRIGHT && pen.bold);
}

void frame_resize(struct frame *frame, int cols, int rows);
void frame_free(struct frame *frame);

/* Each starts the next frame: blank, or as the last one was, less its captions. */
void frame_clear(struct frame *frame);
void frame_keep(struct frame *frame);

static inline void frame_put(struct frame *frame, int index, struct tile tile)
{
    frame->tiles[index] = tile;
    bitset_add(&frame->lit, index);
    bitset_add(&frame->changed, index);
}

static inline void frame_erase(struct frame *frame, int index)
{
    frame->tiles[index] = (struct tile){0};
    bitset_remove(&frame->lit, index);
    bitset_add(&frame->changed, index);
}

/* A caption takes the place of any that it overlaps. One that is not wholly in the frame is left
 * out. */
void frame_caption(struct frame *frame, const struct caption *caption);

/* The one that starts in a cell, or NULL. */
const struct caption *frame_caption_at(const struct frame *frame, int col, int row);

static inline uint8_t shade_of(int level)
{
    return (uint8_t)((level >= LEVEL_DARK) + (level >= LEVEL_DIM) + (level >= LEVEL_MID) +
                     (level >= LEVEL_FULL) + (level >= LEVEL_LIGHT) + (level >= LEVEL_PALE) +
                     (level >= LEVEL_PALEST) + (level >= LEVEL_HOT));
}
