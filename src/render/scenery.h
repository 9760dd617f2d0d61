/* What lies behind and before the fireworks. All of it drifts, so that nothing stays on the same
 * cells for long. */
#pragma once

#include "base/names.h"
#include "render/frame.h"
#include "render/grid.h"

enum scene { SCENE_NONE, SCENE_STARS, SCENE_CITY, SCENE_LAKE, SCENE_HARBOUR };

extern const struct names scene_names;

/* What each part of the scenery draws with. */
struct backdrop {
    struct frame *frame;
    const struct stage *stage;
    enum glyphs glyphs;
    int64_t seed, step;
    const struct light *lights; /* of the fireworks */
    int light_count;
    const struct sky_state *sky;
};

/* The row at which the sky ends in a window of so many rows. */
int scenery_ground(enum scene scene, int rows);

/* How much the lowest sky is lit, from 0 to 1. */
float scenery_horizon(enum scene scene);

struct scenery;

struct scenery *scenery_create(void);
void scenery_destroy(struct scenery *scenery);
void scenery_set(struct scenery *scenery, enum scene scene, const struct stage *stage);

/* Draws round and over the fireworks that are in the frame. */
void scenery_draw(struct scenery *scenery, const struct backdrop *backdrop);

/* Whether it last drew over a cell of the sky. */
bool scenery_hides(const struct scenery *scenery, int index);
