/* A frame as pixels: round dots, blocks and letters, on backgrounds that are smoothed between
 * cells. */
#pragma once

#include "render/frame.h"
#include "text/unifont.h"

struct pixels {
    int cell_width, cell_height;
    int width, height;
    struct rgb *image; /* row by row */
    const struct unifont *font;
    struct stamp *stamps; /* of the glyphs drawn so far */
    int *blend;           /* scratch, for one row of cells */
};

/* A cell is twice as high as it is wide, and at most 8 wide. The font may be NULL. */
void pixels_start(struct pixels *pixels, int cols, int rows, int cell_width,
                  const struct unifont *font);
void pixels_stop(struct pixels *pixels);
void pixels_draw(struct pixels *pixels, const struct frame *frame);
