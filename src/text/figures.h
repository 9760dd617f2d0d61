/* The shape that each character of text art draws. */
#pragma once

#include "text/ansi.h"

/* Its outermost cells are all zero. */
struct sheet {
    int cols, rows;
    struct art_cell *cells;
};

/* The raster has a whole number of pixels to a cell, and twice as many down as across. */
void figures_draw(const struct sheet *sheet, struct raster *raster);
