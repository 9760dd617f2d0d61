#include "render/renderer.h"

#include <stdlib.h>

#include "render/glyphs.h"

struct renderer {
    enum glyphs glyphs;
    int64_t step;
    struct grid *grid;
    struct scenery *scenery;
    struct frame frame;
};

struct renderer *renderer_create(uint64_t seed)
{
    struct renderer *renderer = memory_take(1, sizeof *renderer);
    renderer->grid = grid_create();
    renderer->scenery = scenery_create(seed);
    return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
    grid_destroy(renderer->grid);
    scenery_destroy(renderer->scenery);
    frame_free(&renderer->frame);
    free(renderer);
}

struct stage renderer_set_view(struct renderer *renderer, const struct view *view)
{
    struct stage stage = {.cols = view->cols,
                          .rows = view->rows,
                          .ground = scenery_ground(view->scene, view->rows),
                          .aspect = view->aspect};
    glyph_grain(view->glyphs, &stage);
    renderer->glyphs = view->glyphs;
    grid_resize(renderer->grid, &stage);
    scenery_set(renderer->scenery, view->scene, &stage);
    frame_resize(&renderer->frame, view->cols, view->rows);
    return stage;
}

void renderer_deposit(struct renderer *renderer, int64_t step, const struct streak *streaks,
                      int count)
{
    renderer->step = step;
    grid_deposit(renderer->grid, step, streaks, count);
}

static bool is_behind_buildings(const struct light *light, const int *skyline, int cols)
{
    return light->weight != WEIGHT_BACKDROP && light->weight != WEIGHT_HELD &&
           light->index / cols >= skyline[light->index % cols];
}

static void put_lights(struct renderer *renderer, const struct light *lights, int count,
                       enum shading shading)
{
    static const uint8_t shades[][SHADE_COUNT] = {
        {SHADE_EMBER, SHADE_DIM, SHADE_MID, SHADE_FULL, SHADE_PALE, SHADE_HOT},
        {SHADE_DIM, SHADE_DIM, SHADE_FULL, SHADE_FULL, SHADE_FULL, SHADE_HOT},
        {SHADE_EMBER, SHADE_EMBER, SHADE_DIM, SHADE_DIM, SHADE_DIM, SHADE_MID}};
    struct frame frame = renderer->frame; /* a copy, which stays in registers */
    const enum glyphs glyphs = renderer->glyphs;
    const int *skyline = scenery_skyline(renderer->scenery);
    for (const struct light *light = lights; light < lights + count; light++)
        if (!skyline || !is_behind_buildings(light, skyline, frame.cols))
            frame_put(&frame, light->index,
                      (struct tile){glyph_of(glyphs, light),
                                    ink_of(light->hue, shades[shading][shade_of(light->level)]),
                                    light->weight});
}

struct frame *renderer_draw(struct renderer *renderer, const struct head *heads, int count,
                            struct glow glow, enum shading shading)
{
    const struct light *fireworks = NULL;
    const struct light *backdrop = NULL;
    const int lit = grid_read(renderer->grid, heads, count, &fireworks);
    const int behind =
        scenery_draw(renderer->scenery, renderer->step, glow, fireworks, lit, &backdrop);
    frame_clear(&renderer->frame);
    put_lights(renderer, backdrop, behind, SHADING_RICH);
    put_lights(renderer, fireworks, lit, shading);
    renderer->frame.glow = glow;
    return &renderer->frame;
}
