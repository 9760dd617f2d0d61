#include "app/print.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/engine.h"
#include "export/text.h"
#include "term/screen.h"
#include "term/truecolor.h"
#include "term/tty.h"

enum { SEARCHED = 9 * STEPS_PER_SECOND, SAMPLE_STEPS = 6 };

/* Bursts that have opened cover many cells, with few dots in each. Where they tangle, hues
 * alternate. */
static int bloom(const struct frame *frame)
{
    int sum = 0;
    BITSET_EACH (walk, &frame->lit) {
        const struct tile tile = frame->tiles[walk.member];
        const struct tile left = frame->tiles[imax(walk.member - 1, 0)];
        const bool dense = tile.glyph >> 8 == 0x28 && dots_in(tile.glyph & 0xffU) > 4;
        if (tile.weight != WEIGHT_BACKDROP && tile.weight != WEIGHT_HELD)
            sum += dense                                ? -2
                   : left.glyph && left.hue != tile.hue ? -8
                                                        : imin(tile.shade, SHADE_FULL);
    }
    return sum;
}

/* The fullest step near the start, or while the first words can be read. */
static int64_t fullest_step(const struct setup *setup, struct window window)
{
    if (setup->options.countdown > 0)
        return STEPS_PER_SECOND / 2;
    const struct cue *first = script_first(&setup->script);
    const int64_t start = steps_in(setup->options.start * setup->options.style.speed);
    const int64_t from =
        first && first->at > start && !setup->script.repeat_count && !setup->turn_count ? first->at
                                                                                        : start;
    struct engine engine;
    int64_t best = from;
    int most = INT32_MIN;
    bool seen_words = false;
    engine_start(&engine, setup, (struct display){window, DEPTH_256, PAINT_NONE});
    engine_seek(&engine, from);
    for (int64_t step = from + 1; step < from + SEARCHED; step++) {
        engine_step_offline(&engine);
        const bool words = show_has_legible_words(engine.show);
        if (seen_words && !words)
            break;
        if (step % SAMPLE_STEPS && words == seen_words)
            continue;
        const int sum = bloom(engine_draw(&engine, (double)step, true));
        if (sum > most || words != seen_words) {
            most = sum;
            best = step;
        }
        seen_words = words;
    }
    engine_stop(&engine);
    return best;
}

int64_t print_moment(const struct setup *setup, struct window window)
{
    const struct options *options = &setup->options;
    if (options->print_at < 0 || !options_is_set(options, "print"))
        return fullest_step(setup, window);
    return steps_in(options->print_at * options->style.speed);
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
    const int64_t step = print_moment(setup, window);

    struct engine engine;
    engine_start(&engine, setup, display);
    engine_seek(&engine, step);
    export_text(engine_draw(&engine, 0, true));
    engine_stop(&engine);
}

/* A show that ends is played from its last cue, to find when its light has faded. */
double print_length(const struct setup *setup)
{
    const struct script *script = &setup->script;
    const double limit = setup->options.duration > 0 ? setup->options.duration : INFINITY;
    if (!script_ends(script) || setup->then_director)
        return limit;
    int64_t last = script->count ? script->cues[script->count - 1].at : 0;
    for (int i = 0; i < script->repeat_count; i++)
        last = script->repeats[i].until > last ? script->repeats[i].until : last;
    struct setup *uncounted = memcpy(memory_take(1, sizeof *setup), setup, sizeof *setup);
    struct engine engine;
    uncounted->options.countdown = 0;
    uncounted->options.screensaver = false;
    engine_start(&engine, uncounted,
                 (struct display){{80, 24, DEFAULT_ASPECT}, DEPTH_NONE, PAINT_NONE});
    engine_seek(&engine, last);
    while (!show_is_over(engine.show) && sim_now(engine.sim) < engine.settings.deadline)
        engine_step(&engine);
    const double length =
        (double)sim_now(engine.sim) / STEPS_PER_SECOND / setup->options.style.speed;
    engine_stop(&engine);
    free(uncounted);
    return fmin(length, limit);
}

void print_summary(const struct setup *setup)
{
    const int cues = setup->script.count + setup->script.repeat_count;
    const double length = print_length(setup);
    char time[TIME_TEXT_SIZE];
    printf("%d cue%s; ", cues, cues == 1 ? "" : "s");
    printf(isfinite(length) ? "it lasts %s\n" : "it goes on until stopped\n",
           format_time(isfinite(length) ? length : 0, time));
}
