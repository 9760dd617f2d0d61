#include "render/scenery.h"

#include <stdlib.h>

#include "base/rng.h"
#include "render/glyphs.h"
#include "render/skyline.h"
#include "render/water.h"

static const struct {
    const char *name;
    enum land land;
    bool stars, water;
    float horizon;
} scenes[] = {
    [SCENE_NONE] = {"none", LAND_NONE, false, false, 0},
    [SCENE_STARS] = {"stars", LAND_NONE, true, false, 0.35F},
    [SCENE_CITY] = {"city", LAND_CITY, true, false, 1},
    [SCENE_LAKE] = {"lake", LAND_HILLS, true, true, 0.85F},
    [SCENE_HARBOUR] = {"harbour", LAND_CITY, true, true, 1},
};

static const char *const aliases[] = {"harbor", "harbour", NULL};
const struct names scene_names = ALIASED_NAMES("scene", scenes, aliases);

enum { CELLS_PER_STAR = 130, STAR_DRIFT_STEPS = 9 * STEPS_PER_SECOND, TWINKLE_STEPS = 150 };

struct scenery {
    enum scene scene;
    struct skyline skyline;
    struct water water;
};

int scenery_ground(enum scene scene, int rows)
{
    return scenes[scene].water ? rows - rows / 6 : rows;
}

float scenery_horizon(enum scene scene)
{
    return scenes[scene].horizon;
}

struct scenery *scenery_create(void)
{
    return memory_take(1, sizeof(struct scenery));
}

void scenery_destroy(struct scenery *scenery)
{
    skyline_free(&scenery->skyline);
    water_free(&scenery->water);
    free(scenery);
}

void scenery_set(struct scenery *scenery, enum scene scene, const struct stage *stage)
{
    scenery->scene = scene;
    skyline_resize(&scenery->skyline, scenes[scene].land, stage);
    water_resize(&scenery->water, stage);
}

/* Each star creeps west at its own moment, and is back at another height once it has set. */
static void draw_stars(const struct scenery *scenery, const struct backdrop *backdrop)
{
    const struct stage *stage = backdrop->stage;
    const int across = stage->cols * DOTS_ACROSS;
    const int count = scenes[scenery->scene].stars * stage->cols * stage->ground / CELLS_PER_STAR;
    for (int star = 0; star < count; star++) {
        const uint32_t seed = rng_hash(backdrop->seed, star);
        const int64_t travelled = (backdrop->step + seed) / STAR_DRIFT_STEPS + seed % 65521;
        const int x = across - 1 - (int)(travelled % across);
        const int y = (int)(rng_hash(seed, travelled / across) %
                            (uint32_t)(stage->ground * DOTS_DOWN * 3 / 4));
        const bool twinkles = rng_hash(seed, (backdrop->step + seed) / TWINKLE_STEPS) % 5 == 0;
        const int level = (seed % 4 ? LEVEL_DIM : LEVEL_MID) + twinkles * 44;
        const int index = y / DOTS_DOWN * stage->cols + x / DOTS_ACROSS;
        if (!bitset_has(&backdrop->frame->lit, index))
            glyph_put(backdrop->frame, backdrop->glyphs,
                      &(struct light){index, (uint8_t)(1 << dot_number(x, y)), HUE_SMOKE,
                                      (uint8_t)level, WEIGHT_BACKDROP, 0, 0, 0});
    }
}

void scenery_draw(struct scenery *scenery, const struct backdrop *backdrop)
{
    draw_stars(scenery, backdrop);
    skyline_draw(&scenery->skyline, backdrop);
    water_draw(&scenery->water, backdrop);
}

bool scenery_hides(const struct scenery *scenery, int index)
{
    return bitset_has(&scenery->skyline.band.lit, index);
}
