/* Buildings or hills on the ground, which hide what is behind them. */
#pragma once

#include "render/scenery.h"

enum land { LAND_NONE, LAND_CITY, LAND_HILLS };

/* One column. Heights are in eighths of a row. */
struct column {
    int height, far_height, mast;
    uint32_t seed;    /* of its building, or 0 */
    uint8_t walls;    /* a mask of dots, where it is the building's first column or last */
    int64_t position; /* along the endless land */
};

struct skyline {
    enum land land;
    int64_t built_for; /* how far it had drifted */
    struct column *columns;
    struct frame
        band; /* its glyphs, which seldom change, and a blank for each cell that it only hides */
    int64_t drawn_for; /* the second */
};

void skyline_resize(struct skyline *skyline, enum land land, const struct stage *stage);
void skyline_free(struct skyline *skyline);
void skyline_draw(struct skyline *skyline, const struct backdrop *backdrop);
