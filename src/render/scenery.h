/* The backdrop. All of it drifts, so that nothing stays on the same cells for long. */
#pragma once

#include "base/names.h"
#include "render/grid.h"

enum scene { SCENE_NONE, SCENE_STARS, SCENE_CITY, SCENE_LAKE };

extern const struct names scene_names;

/* The row at which the sky ends in a window of so many rows. */
int scenery_ground(enum scene scene, int rows);

struct scenery;

struct scenery *scenery_create(uint64_t seed);
void scenery_destroy(struct scenery *scenery);
void scenery_set(struct scenery *scenery, enum scene scene, const struct stage *stage);

/* Lists the backdrop's cells at a step, as the fireworks light it. Valid until the next call. */
int scenery_draw(struct scenery *scenery, int64_t step, struct glow glow,
                 const struct light *fireworks, int count, const struct light **lights);

/* For each column, the first row that buildings hide, or NULL if there are none. */
const int *scenery_skyline(const struct scenery *scenery);
