#include "app/engine.h"

#include <stdlib.h>

#include "base/rng.h"

enum { RUN_UP = 75 * STEPS_PER_SECOND }; /* the longest that anything stays up, words included */
enum { STEP_WORK = 5, MOST_WORK = 12000000 }; /* in rockets and stars moved: about 0.3 s */

static struct view view_of(const struct engine *engine)
{
    const struct options *options = &engine->options;
    const struct display *display = &engine->display;
    return (struct view){display->window, (enum glyphs)options->glyphs, (enum scene)options->scene,
                         display->depth, options->sky == SKY_OFF ? PAINT_NONE : display->paint};
}

static void set_from_cue(void *context, const char *name, const char *value)
{
    struct engine *engine = context;
    options_change(&engine->options, name, value, &(struct fault){""});
    engine_refresh(engine);
}

void engine_start(struct engine *engine, const struct setup *setup, struct display display)
{
    const struct options *options = &setup->options;
    const struct show_config config = {.script = &setup->script,
                                       .messages = setup->turns,
                                       .message_count = setup->turn_count,
                                       .closing = options->closing,
                                       .label = options->label,
                                       .font = setup->font,
                                       .zero = options->countdown,
                                       .names_zero = !options->record,
                                       .live = setup->live,
                                       .one_page = options->print_at < 0,
                                       .then_director = setup->then_director,
                                       .endless = options->screensaver,
                                       .set = set_from_cue,
                                       .context = engine};
    struct rng seeds = {options->seed};
    engine->options = *options;
    engine->display = display;
    engine->settings = (struct settings){options->style, .detail = 1, .glow = 1, .deadline = NEVER};
    engine->ascii_only = setup->charset == CHARSET_ASCII;
    engine->view = view_of(engine);
    engine->renderer = renderer_create(rng_next(&seeds), &engine->settings);
    const struct stage stage = renderer_set_view(engine->renderer, &engine->view);
    engine->sim = sim_create(rng_next(&seeds), &stage, &engine->settings);
    engine->show = show_create(engine->sim, rng_next(&seeds), &engine->settings, &config);
    if (options->duration > 0)
        engine_close_in(engine, options_length(options, options->now));
}

void engine_stop(struct engine *engine)
{
    show_destroy(engine->show);
    sim_destroy(engine->sim);
    renderer_destroy(engine->renderer);
}

void engine_refresh(struct engine *engine)
{
    const struct style *style = &engine->options.style;
    const struct style old_style = engine->settings.style;
    engine->settings.style = *style;
    if (style->shells != old_style.shells || style->calm != old_style.calm ||
        style->palette.count != old_style.palette.count ||
        memcmp(style->palette.hues, old_style.palette.hues, sizeof style->palette.hues) != 0)
        show_restyle(engine->show);
    const struct view view = view_of(engine);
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

static double own_time(const struct engine *engine)
{
    /* Half a step on, so that rounding cannot decide which step a second begins in. */
    return engine->options.now +
           ((double)sim_now(engine->sim) + 0.5) / STEPS_PER_SECOND / engine->options.style.speed;
}

void engine_step_offline(struct engine *engine)
{
    show_tell_time(engine->show, own_time(engine), false);
    engine_step(engine);
}

void engine_seek(struct engine *engine, int64_t step)
{
    engine->settings.seen_from = step;
    for (int64_t work = 0; sim_now(engine->sim) < step; work += STEP_WORK + sim_load(engine->sim)) {
        const bool near = step - sim_now(engine->sim) <= RUN_UP;
        if (!near && work > MOST_WORK)
            show_skip_to(engine->show, step - RUN_UP);
        /* Numerals that no one will see are not worth spelling. */
        if (near || own_time(engine) > show_zero(engine->show) - LAST_SECONDS)
            engine_step_offline(engine);
        else
            engine_step(engine);
    }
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
    for (enum text_slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
        const struct caption *captions = NULL;
        const int caption_count = show_captions(engine->show, slot, &captions);
        engine_overlay(engine, frame, captions, caption_count);
    }
    return frame;
}
