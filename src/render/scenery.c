#include "render/scenery.h"

#include <stdlib.h>

#include "render/backdrop.h"
#include "render/frame.h"

static const char *const scenes[] = {"none", "stars", "city", "lake"};
const struct names scene_names = NAMES("scene", scenes, false);

enum { CELLS_PER_STAR = 130, STAR_DRIFT_STEPS = 9 * STEPS_PER_SECOND, TWINKLE_STEPS = 150 };

struct scenery {
    enum scene scene;
    struct backdrop backdrop;
    int star_count;
    int64_t stars_drawn; /* the step */
    struct city city;
    struct lake lake;
};

int scenery_ground(enum scene scene, int rows)
{
    return scene == SCENE_LAKE ? rows - rows / (LAKE_SQUEEZE + 1) : rows;
}

struct scenery *scenery_create(uint64_t seed)
{
    struct scenery *scenery = memory_take(1, sizeof *scenery);
    scenery->backdrop.seed = (int64_t)(seed >> 24);
    return scenery;
}

void scenery_destroy(struct scenery *scenery)
{
    city_free(&scenery->city);
    lake_free(&scenery->lake);
    free(scenery->backdrop.lights);
    free(scenery);
}

void scenery_set(struct scenery *scenery, enum scene scene, const struct stage *stage)
{
    struct backdrop *backdrop = &scenery->backdrop;
    scenery->scene = scene;
    scenery->stars_drawn = -NEVER;
    backdrop->stage = *stage;
    backdrop->lights =
        memory_replace(backdrop->lights, 2 * stage->cols * stage->rows, sizeof *backdrop->lights);
    if (scene == SCENE_CITY)
        city_resize(&scenery->city, stage);
    if (scene == SCENE_LAKE)
        lake_resize(&scenery->lake, stage);
}

/* Each star creeps west at its own moment, and is back at another height once it has set. */
static void draw_stars(struct backdrop *backdrop, int64_t step)
{
    const struct stage *stage = &backdrop->stage;
    const int across = stage->cols * DOTS_ACROSS;
    for (int star = 0; star < stage->cols * stage->ground / CELLS_PER_STAR; star++) {
        const uint32_t seed = rng_hash(backdrop->seed, star);
        const int64_t travelled = (step + seed) / STAR_DRIFT_STEPS + seed % 65521;
        const int x = across - 1 - (int)(travelled % across);
        const int y = (int)(rng_hash(seed, travelled / across) %
                            (uint32_t)(stage->ground * DOTS_DOWN * 3 / 4));
        const bool twinkles = rng_hash(seed, (step + seed) / TWINKLE_STEPS) % 5 == 0;
        const int level = (seed % 4 ? LEVEL_DIM : LEVEL_MID) + twinkles * 44;
        backdrop_add(backdrop, y / DOTS_DOWN * stage->cols + x / DOTS_ACROSS, 1 << dot_number(x, y),
                     HUE_SMOKE, level);
    }
}

int scenery_draw(struct scenery *scenery, int64_t step, struct glow glow,
                 const struct light *fireworks, int count, const struct light **lights)
{
    struct backdrop *backdrop = &scenery->backdrop;
    *lights = backdrop->lights;
    if (scenery->scene == SCENE_NONE)
        return 0;
    /* The stars come first in the list, and keep for half a second. */
    const int64_t moment = step - step % (STEPS_PER_SECOND / 2);
    if (moment != scenery->stars_drawn) {
        backdrop->count = 0;
        draw_stars(backdrop, moment);
        scenery->star_count = backdrop->count;
        scenery->stars_drawn = moment;
    }
    backdrop->count = scenery->star_count;
    if (scenery->scene == SCENE_CITY)
        city_draw(&scenery->city, backdrop, step, glow);
    if (scenery->scene == SCENE_LAKE)
        lake_draw(&scenery->lake, backdrop, step, fireworks, count);
    return backdrop->count;
}

const int *scenery_skyline(const struct scenery *scenery)
{
    return scenery->scene == SCENE_CITY ? scenery->city.skyline : NULL;
}
