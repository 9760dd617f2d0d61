/* What the files of the scenery share. */
#pragma once

#include "base/rng.h"
#include "render/frame.h"
#include "render/grid.h"

struct backdrop {
    struct stage stage;
    int64_t seed;
    struct light *lights; /* a later one covers an earlier one in the same cell */
    int count;
};

static inline void backdrop_add(struct backdrop *backdrop, int index, int dots, int hue, int level)
{
    backdrop->lights[backdrop->count++] =
        (struct light){index, (uint8_t)dots, (uint8_t)hue, (uint8_t)level, WEIGHT_BACKDROP};
}

/* One cell of a building. */
struct brick {
    int index, col;
    uint8_t dots;
    bool window;
};

struct city {
    int64_t built_for; /* how far it had drifted */
    int *skyline;
    struct brick *bricks;
    int brick_count;
};

void city_resize(struct city *city, const struct stage *stage);
void city_free(struct city *city);
void city_draw(struct city *city, struct backdrop *backdrop, int64_t step, struct glow glow);

enum { LAKE_SQUEEZE = DOTS_DOWN }; /* a row of sky is reflected in one row of dots */

struct lake {
    struct light *cells; /* of the water, all dark between frames */
    struct bitset lit;
    int *ripples; /* dots of sideways shift, for each row of dots */
};

void lake_resize(struct lake *lake, const struct stage *stage);
void lake_free(struct lake *lake);
void lake_draw(struct lake *lake, struct backdrop *backdrop, int64_t step,
               const struct light *fireworks, int count);
