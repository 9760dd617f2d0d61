/* A finished picture: what each cell shows, and in what ink. The terminal layer sees only this. */
#pragma once

#include "base/bitset.h"
#include "base/light.h"
#include "render/hue.h"

enum glyphs { GLYPHS_AUTO, GLYPHS_BRAILLE, GLYPHS_BLOCKS, GLYPHS_ASCII };
enum depth { DEPTH_AUTO, DEPTH_256, DEPTH_16, DEPTH_8, DEPTH_NONE };
enum sky { SKY_AUTO, SKY_NIGHT, SKY_OFF };

/* An ink is a hue and a shade. */
enum { INK_COUNT = HUE_COUNT * SHADE_COUNT };

static inline uint8_t ink_of(int hue, int shade)
{
    return (uint8_t)(hue * SHADE_COUNT + shade);
}

/* An ink as a terminal of some depth shows it. The colour is -1 for the terminal's own. */
struct pen {
    int colour;
    bool bold;
};

struct pen frame_pen(uint8_t ink, enum depth depth);

enum { GLYPH_BLANK = 0, GLYPH_CAPTION = 1 };

struct tile {
    uint16_t glyph; /* a code point, or one of the two above */
    uint8_t ink;
    uint8_t weight; /* how much it draws the eye */
};

enum { WEIGHT_BACKDROP, WEIGHT_FADING, WEIGHT_FRESH, WEIGHT_HEAD, WEIGHT_HELD };

enum { MAX_CAPTIONS = 3072 };

struct frame {
    int cols, rows;
    struct tile *tiles; /* row by row */
    struct bitset lit;  /* the tiles that are not blank */
    struct caption *captions;
    int caption_count;
    struct glow glow;
};

void frame_resize(struct frame *frame, int cols, int rows);
void frame_free(struct frame *frame);
void frame_clear(struct frame *frame);

static inline void frame_put(struct frame *frame, int index, struct tile tile)
{
    frame->tiles[index] = tile;
    bitset_add(&frame->lit, index);
}

/* The first caption to claim a cell keeps it. One that is not wholly in the frame is left out. */
void frame_caption(struct frame *frame, const struct caption *caption);

static inline enum shade shade_of(int level)
{
    return (enum shade)((level >= LEVEL_DIM) + (level >= LEVEL_MID) + (level >= LEVEL_FULL) +
                        (level >= LEVEL_PALE) + (level >= LEVEL_HOT));
}

/* The sky in exact colour, over a terminal whose own background is `own`. */
struct rgb frame_sky_rgb(const struct frame *frame, struct rgb own);

/* The sky as one of the terminal's colours. */
int frame_sky_colour(const struct frame *frame, enum depth depth);
