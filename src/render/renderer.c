#include "render/renderer.h"

#include <stdlib.h>

#include "render/glow.h"
#include "render/glyphs.h"
#include "render/limiter.h"

#define PLAIN_BELOW 0.6F /* the detail under which shades are given up, to save bytes */
#define CALM_GLOW 0.7F

enum { NO_HAZE = 10, GREYEST = 58 }; /* the light at which a haze starts, and what it tends to */

struct renderer {
    const struct settings *settings;
    struct view view;
    struct stage stage;
    int64_t seed, step;
    bool must_repaint;
    struct grid *grid;
    struct glow *glow;
    struct scenery *scenery;
    struct limiter *limiter;
    struct frame frame;
    uint8_t brightness[256]; /* of each colour */
};

struct renderer *renderer_create(uint64_t seed, const struct settings *settings)
{
    struct renderer *renderer = memory_take(1, sizeof *renderer);
    renderer->settings = settings;
    renderer->seed = (int64_t)(seed >> 24);
    renderer->grid = grid_create();
    renderer->glow = glow_create();
    renderer->scenery = scenery_create();
    renderer->limiter = limiter_create();
    for (int i = 0; i < COUNT(renderer->brightness); i++)
        renderer->brightness[i] = (uint8_t)rgb_brightness(rgb_of_colour(i));
    return renderer;
}

void renderer_destroy(struct renderer *renderer)
{
    grid_destroy(renderer->grid);
    glow_destroy(renderer->glow);
    scenery_destroy(renderer->scenery);
    limiter_destroy(renderer->limiter);
    frame_free(&renderer->frame);
    free(renderer);
}

struct stage renderer_set_view(struct renderer *renderer, const struct view *view)
{
    const struct window window = view->window;
    struct stage *stage = &renderer->stage;
    *stage = (struct stage){.cols = window.cols,
                            .rows = window.rows,
                            .ground = scenery_ground(view->scene, window.rows),
                            .aspect = window.aspect};
    glyph_grain(view->glyphs, stage);
    renderer->view = *view;
    renderer->must_repaint = true;
    grid_resize(renderer->grid, stage);
    glow_resize(renderer->glow, stage);
    scenery_set(renderer->scenery, view->scene, stage);
    frame_resize(&renderer->frame, window.cols, window.rows);
    renderer->frame.depth = view->depth;
    renderer->frame.paint = view->paint;
    return *stage;
}

void renderer_deposit(struct renderer *renderer, int64_t step, const struct streak *streaks,
                      int count)
{
    renderer->step = step;
    grid_deposit(renderer->grid, step, streaks, count);
}

static void paint_sky(struct renderer *renderer, const struct backdrop *backdrop)
{
    const struct settings *settings = renderer->settings;
    /* In a small window rays are closer together, and so give more light. */
    const float size = fclamp(0.42F + stage_unit(&renderer->stage) / 64, 0.6F, 1);
    const float strength = size * (float)settings->style.glow * settings->glow *
                           (settings->style.calm ? CALM_GLOW : 1);
    glow_paint(renderer->glow,
               &(struct glow_input){renderer->step, backdrop->lights, backdrop->light_count,
                                    backdrop->sky, strength, scenery_horizon(renderer->view.scene),
                                    renderer->view.paint == PAINT_EXACT},
               renderer->frame.backgrounds);
}

/* Coloured light is weighed by its strongest channel too, or red and blue would give no haze. */
static void turn_to_greys(struct frame *frame)
{
    for (int i = 0; i < frame->cols * frame->rows; i++) {
        const struct rgb rgb = frame->backgrounds[i];
        const int most = imax(rgb.red, imax(rgb.green, rgb.blue));
        const int light = (rgb_brightness(rgb) + most) / 2;
        const int over = imax(light - NO_HAZE, 0) * 3 / 2;
        const int grey = frame->tiles[i].weight == WEIGHT_HELD ? light * 7 / 8
                                                               : over * GREYEST / (GREYEST + over);
        frame->backgrounds[i] = rgb_of_colour(grey_nearest(most ? 3 + grey : 0));
    }
}

/* A dot must be brighter than the glow behind it, and a head much brighter. */
static uint8_t lifted(const struct renderer *renderer, const struct light *light, uint8_t shade)
{
    const bool head = light->weight == WEIGHT_HEAD;
    const int least = rgb_brightness(renderer->frame.backgrounds[light->index]) * (head ? 5 : 2);
    while (shade < (head ? SHADE_PALEST : SHADE_PALE) &&
           renderer->brightness[hues[light->hue].ramp[shade]] < least)
        shade++;
    return shade;
}

/* With no coloured glow behind them, pale dots and letters must show their hue themselves. */
static uint8_t deepened(const struct frame *frame, const struct light *light, uint8_t shade)
{
    if (light->weight == WEIGHT_HELD && shade < SHADE_HOT)
        return frame->paint == PAINT_GREYS ? SHADE_PALE : SHADE_LIGHT;
    return (uint8_t)(shade - (shade > SHADE_FULL && frame->depth <= DEPTH_256));
}

static void put_lights(struct renderer *renderer, const struct light *lights, int count)
{
    static const uint8_t plain[SHADE_COUNT] = {SHADE_DIM,  SHADE_DIM,  SHADE_DIM,
                                               SHADE_FULL, SHADE_FULL, SHADE_FULL,
                                               SHADE_PALE, SHADE_PALE, SHADE_PALE};
    struct frame *frame = &renderer->frame;
    const bool saves = renderer->settings->detail < PLAIN_BELOW;
    for (const struct light *light = lights; light < lights + count; light++) {
        if (!frame->repainted && light->weight != WEIGHT_HELD &&
            scenery_hides(renderer->scenery, light->index))
            continue;
        if (!light->dots) {
            frame_erase(frame, light->index);
            continue;
        }
        uint8_t shade = saves ? plain[shade_of(light->level)] : shade_of(light->level);
        shade = frame->paint == PAINT_EXACT ? lifted(renderer, light, shade)
                                            : deepened(frame, light, shade);
        frame_put(frame, light->index,
                  (struct tile){glyph_of(renderer->view.glyphs, light), light->hue, shade,
                                light->weight});
    }
}

static void draw_all(struct renderer *renderer, const struct backdrop *backdrop)
{
    struct frame *frame = &renderer->frame;
    frame_clear(frame);
    if (frame->paint >= PAINT_GREYS)
        paint_sky(renderer, backdrop);
    put_lights(renderer, backdrop->lights, backdrop->light_count);
    scenery_draw(renderer->scenery, backdrop);
    if (frame->paint == PAINT_GREYS)
        turn_to_greys(frame);
}

struct frame *renderer_draw(struct renderer *renderer, const struct sky_state *sky, double now,
                            bool repaint)
{
    struct frame *frame = &renderer->frame;
    struct backdrop backdrop = {frame,          &renderer->stage, renderer->view.glyphs,
                                renderer->seed, renderer->step,   .sky = sky};
    frame->repainted = repaint || renderer->must_repaint;
    backdrop.light_count = grid_read(renderer->grid, sky, frame->repainted, &backdrop.lights);
    if (frame->repainted) {
        draw_all(renderer, &backdrop);
    } else {
        frame_keep(frame);
        put_lights(renderer, backdrop.lights, backdrop.light_count);
    }
    const bool blocks = backdrop.glyphs == GLYPHS_BLOCKS || backdrop.glyphs == GLYPHS_CONSOLE;
    renderer->must_repaint =
        limiter_apply(renderer->limiter, frame, now, renderer->settings->style.calm, blocks);
    return frame;
}
