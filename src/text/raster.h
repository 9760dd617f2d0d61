/* A picture in full colour and at full size, on its way to being a logo. */
#pragma once

#include "base/basics.h"

enum { NO_INK = 0, INK = 1 << 24, WHITE_INK = INK | 0xffffff };

enum { KEPT_SIDE = 512 }; /* the most pixels that a logo keeps, either way */

struct raster {
    int width, height;
    uint32_t *pixels; /* row by row: NO_INK, or INK with 0xrrggbb */
};
