/* The shape of one glyph in pixels. */
#pragma once

#include "text/unifont.h"

enum { STAMP_SIDE = 16 };

/* How much of each pixel it covers, from 0 to 255. It may be two cells wide. */
struct stamp {
    wchar_t character; /* or 0 while it is unused */
    uint8_t cover[STAMP_SIDE][STAMP_SIDE];
};

void stamp_make(struct stamp *stamp, const struct cluster *cluster, int cell_width,
                const struct unifont *font);
