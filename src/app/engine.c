#include "app/engine.h"

#include <stdlib.h>

#include "base/rng.h"

static struct view view_of(const struct options *options, struct display display)
{
    return (struct view){display.window, (enum glyphs)options->glyphs, (enum scene)options->scene,
                         display.depth, options->sky == SKY_OFF ? PAINT_NONE : display.paint};
}

void engine_start(struct engine *engine, const struct setup *setup, struct display display)
{
    const struct options *options = &setup->options;
    const struct show_config config = {&setup->script,
                                       setup->live,
                                       options->messages.texts + setup->first_message,
                                       options->messages.count - setup->first_message,
                                       setup->font,
                                       options->countdown,
                                       options->clock,
                                       .one_page = options->print_at < 0,
                                       .then_director = setup->then_director,
                                       .endless = options->screensaver};
    struct rng seeds = {options->seed};
    engine->settings = (struct settings){options->style, .detail = 1, .glow = 1, .deadline = NEVER};
    engine->ascii_only = setup->charset == CHARSET_ASCII;
    engine->view = view_of(options, display);
    engine->renderer = renderer_create(rng_next(&seeds), &engine->settings);
    const struct stage stage = renderer_set_view(engine->renderer, &engine->view);
    engine->sim = sim_create(rng_next(&seeds), &stage, &engine->settings);
    engine->show = show_create(engine->sim, rng_next(&seeds), &engine->settings, &config);
    if (options->duration > 0)
        engine_close_in(engine, options->duration);
}

void engine_stop(struct engine *engine)
{
    show_destroy(engine->show);
    sim_destroy(engine->sim);
    renderer_destroy(engine->renderer);
}

void engine_set_style(struct engine *engine, const struct options *options)
{
    engine->settings.style = options->style;
    show_restyle(engine->show);
}

void engine_set_view(struct engine *engine, const struct options *options, struct display display)
{
    const struct view view = view_of(options, display);
    const struct view *old = &engine->view;
    if (view.window.cols == old->window.cols && view.window.rows == old->window.rows &&
        view.window.aspect == old->window.aspect && view.glyphs == old->glyphs &&
        view.scene == old->scene && view.paint == old->paint)
        return;
    engine->view = view;
    const struct stage stage = renderer_set_view(engine->renderer, &view);
    sim_resize(engine->sim, &stage);
    show_restage(engine->show);
}

void engine_close_in(struct engine *engine, double seconds)
{
    const int64_t deadline =
        sim_now(engine->sim) + steps_in(seconds * engine->settings.style.speed);
    /* The clock's jitter must not change the show that a seed gives. */
    if (llabs(deadline - engine->settings.deadline) >
        steps_in(0.1 * engine->settings.style.speed) + 1)
        engine->settings.deadline = deadline;
}

void engine_step(struct engine *engine)
{
    const struct streak *streaks = NULL;
    show_step(engine->show);
    const int count = sim_step(engine->sim, &streaks);
    renderer_deposit(engine->renderer, sim_now(engine->sim), streaks, count);
}

void engine_overlay(const struct engine *engine, struct frame *frame,
                    const struct caption *captions, int count)
{
    for (int i = 0; i < count; i++) {
        struct caption caption = captions[i];
        if (engine->ascii_only && (caption.cluster.text[0] > L'~' || caption.cluster.text[1]))
            caption.cluster = (struct cluster){L"?", 1};
        frame_caption(frame, &caption);
    }
}

struct frame *engine_draw(struct engine *engine, double now, bool repaint)
{
    const struct sky_state sky = sim_look(engine->sim);
    struct frame *frame = renderer_draw(engine->renderer, &sky, now, repaint);
    for (enum text_slot slot = SLOT_NONE + 1; slot < SLOT_COUNT; slot++) {
        const struct caption *captions = NULL;
        const int caption_count = show_captions(engine->show, slot, &captions);
        engine_overlay(engine, frame, captions, caption_count);
    }
    return frame;
}
