/* The rows below the ground: the sky upside down, squeezed, and broken into level ripples. */
#pragma once

#include "render/scenery.h"

struct water {
    struct light *glints; /* one for each cell */
    float *crests;        /* for each half of each cell, from 0 in a trough to 1 */
};

void water_resize(struct water *water, const struct stage *stage);
void water_free(struct water *water);
void water_draw(struct water *water, const struct backdrop *backdrop);
