#include "app/print.h"

#include <unistd.h>

#include "app/engine.h"
#include "export/text.h"
#include "term/screen.h"
#include "term/truecolor.h"
#include "term/tty.h"

enum { LONGEST_LIGHT = 75 * STEPS_PER_SECOND }; /* of anything in the sky, words included */
enum { SEARCHED = 8 * STEPS_PER_SECOND, SAMPLE_STEPS = 6 };

static void step_on(struct engine *engine, const struct options *options, double start)
{
    show_tell_time(engine->show,
                   start + (double)sim_now(engine->sim) / STEPS_PER_SECOND / options->style.speed);
    engine_step(engine);
}

static int brightness(const struct frame *frame)
{
    int sum = 0;
    BITSET_EACH (walk, &frame->lit) {
        const struct tile tile = frame->tiles[walk.member];
        sum += tile.weight == WEIGHT_BACKDROP ? 0 : imin(tile.shade, SHADE_FULL);
    }
    return sum;
}

/* The brightest step near the start, or the first at which any words can be read. */
static int64_t fullest_step(const struct setup *setup, struct display display, double start)
{
    if (setup->options.countdown > 0)
        return STEPS_PER_SECOND / 2;
    const struct cue *first = script_first(&setup->script);
    const int64_t from =
        first && !setup->script.repeat_count && !setup->options.messages.count ? first->at : 0;
    struct engine engine;
    int64_t best = 0;
    int most = -1;
    engine_start(&engine, setup, display);
    while (sim_now(engine.sim) < from + SEARCHED && !show_has_legible_words(engine.show)) {
        engine.settings.unseen = from - sim_now(engine.sim) > LONGEST_LIGHT;
        step_on(&engine, &setup->options, start);
        const bool sampled = sim_now(engine.sim) >= from && sim_now(engine.sim) % SAMPLE_STEPS == 0;
        const int sum =
            sampled ? brightness(engine_draw(&engine, seconds_in(sim_now(engine.sim)), false)) : -1;
        if (sum > most || show_has_legible_words(engine.show)) {
            most = sum;
            best = sim_now(engine.sim);
        }
    }
    engine_stop(&engine);
    return best;
}

static struct display display_for(const struct options *options, struct window window,
                                  bool on_terminal)
{
    enum depth depth = (enum depth)options->colors;
    if (depth == DEPTH_AUTO && on_terminal) {
        depth = screen_depth(&(struct fault){""});
        if (depth == DEPTH_256 && truecolor_detect() == TRUECOLOR_YES)
            depth = DEPTH_24BIT;
    }
    if (depth == DEPTH_AUTO)
        depth = DEPTH_NONE;
    return (struct display){window, depth,
                            options->sky == SKY_NIGHT ? frame_paint_for(depth) : PAINT_NONE};
}

void print_show(const struct setup *setup)
{
    const struct options *options = &setup->options;
    const bool on_terminal = isatty(STDOUT_FILENO);
    struct window window = tty_window();
    /* One row is left for the prompt. */
    window = (struct window){imin(window.cols, MAX_COLS),
                             iclamp(window.rows - on_terminal, 1, MAX_ROWS), window.aspect};
    if (options->size.cols)
        window = (struct window){options->size.cols, options->size.rows, window.aspect};
    const struct display display = display_for(options, window, on_terminal);
    const double start = wall_clock();
    const int64_t step = options->print_at < 0 ? fullest_step(setup, display, start)
                                               : steps_in(options->print_at * options->style.speed);

    struct engine engine;
    engine_start(&engine, setup, display);
    while (sim_now(engine.sim) < step) {
        engine.settings.unseen = step - sim_now(engine.sim) > LONGEST_LIGHT;
        step_on(&engine, options, start);
    }
    export_text(engine_draw(&engine, 0, true));
    engine_stop(&engine);
}
