#include "app/loop.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "app/keys.h"
#include "show/sequences.h"

/* Seconds. */
#define LONGEST_CATCH_UP 2.0 /* after a longer gap, a sleep or a stop, it just carries on */
#define GLOW_GAP 0.058       /* a little under the time between repaints of the backgrounds */
#define HINT_TIME 4.0
#define BAD_LINE_TIME 5.0
#define SLEEP_CHECK                                                                                \
    1.0 /* a timer stands still while the machine sleeps, but the wall clock does not */
#define SHORT_SHOW 15.0

enum { LIVE_READS = 2 }; /* a frame: the most that a flood can cost */

static struct display display_of(const struct terminal *terminal)
{
    return (struct display){terminal_window(terminal), terminal_depth(terminal),
                            terminal_paint(terminal)};
}

static void report_bad_line(struct loop *loop, const struct fault *fault)
{
    if (loop->bad_lines++ == 0)
        loop->first_bad_line = *fault;
    hud_say(&loop->hud, BAD_LINE_TIME, "%s", fault->text);
}

static bool add_live_cue(void *context, struct cue cue, struct fault *fault)
{
    struct loop *loop = context;
    (void)fault;
    show_add_cue(loop->engine.show, cue);
    return true;
}

static bool set_live(void *context, const char *name, const char *value, struct fault *fault)
{
    struct loop *loop = context;
    if (strcasecmp(name, "message") == 0)
        return fault_set(fault, "a live show cannot set message; use a text cue");
    const bool good = options_set_named(&loop->setup->options, name, value, SOURCE_SHOW, fault);
    engine_set_style(&loop->engine, &loop->setup->options);
    return good;
}

static void read_live_cues(struct loop *loop)
{
    struct setup *setup = loop->setup;
    struct fault fault;
    loop->reader.now = show_script_time(loop->engine.show);
    for (int reads = 0; reads < LIVE_READS; reads++) {
        const bool ready = !setup->lines.ended && lines_wait(&setup->lines, 0);
        if (ready && !lines_fill(&setup->lines, &fault))
            report_bad_line(loop, &fault);
        while (!lines_drain(&setup->lines, reader_line, &loop->reader, &fault))
            report_bad_line(loop, &fault);
        if (!ready)
            break;
    }
    if (setup->lines.ended)
        show_end_cues(loop->engine.show);
}

static void advance(struct loop *loop, double now)
{
    struct engine *engine = &loop->engine;
    const double elapsed = now - loop->stepped_at;
    loop->stepped_at = now;
    /* Reaching zero ends a pause. */
    if (loop->paused && wall_clock() >= show_zero(engine->show))
        loop->paused = false;
    if (!loop->paused && elapsed < LONGEST_CATCH_UP)
        loop->steps_owed += elapsed * loop->setup->options.style.speed * STEPS_PER_SECOND;
    if (loop->setup->live)
        read_live_cues(loop);
    for (; loop->steps_owed >= 1; loop->steps_owed--, loop->stale = true)
        engine_step(engine);
    if (isfinite(loop->ends_at))
        engine_close_in(engine, loop->ends_at - now);
    /* Two steps bring a burst that is due now into sight. */
    if (!loop->paused && show_tell_time(engine->show, wall_clock()))
        for (int step = 0; step < 2; step++, loop->steps_owed--, loop->stale = true)
            engine_step(engine);
}

static void draw(struct loop *loop, double now)
{
    if (!loop->stale || !terminal_is_ready(loop->terminal, now))
        return;
    hud_compose(&loop->hud, terminal_window(loop->terminal), loop->paused, now);
    /* Backgrounds cost more than glyphs, and change more slowly. */
    const struct allowance *glow = terminal_glow(loop->terminal);
    const bool repaint = loop->paused || now - loop->painted_at > GLOW_GAP * glow->coarseness;
    loop->painted_at = repaint ? now : loop->painted_at;
    struct frame *frame = engine_draw(&loop->engine, now, repaint);
    engine_overlay(&loop->engine, frame, loop->hud.captions, loop->hud.count);
    loop->stale = !terminal_draw(loop->terminal, frame, loop->paused, now);
    loop->engine.settings.detail = terminal_detail(loop->terminal);
    loop->engine.settings.glow = glow->share;
}

static void play_frame(struct loop *loop, double now)
{
    const double period = 1 / loop->setup->options.fps;
    /* A frame that is on time takes its planned time, so that each has the same number of steps. */
    const bool on_time = now >= loop->next_frame && now - loop->next_frame < period;
    const double planned = on_time ? loop->next_frame : now;
    loop->next_frame = planned + period;
    engine_set_view(&loop->engine, &loop->setup->options, display_of(loop->terminal));
    if (loop->hud.line_until > 0 && now >= loop->hud.line_until) {
        loop->hud.line_until = 0;
        loop->stale = true;
    }
    if (wall_clock() - loop->ends_on_wall > now - loop->ends_at + SLEEP_CHECK)
        loop->ends_at = now + loop->ends_on_wall - wall_clock();
    advance(loop, planned);
    draw(loop, now);
    loop->over |= now >= fmin(loop->ends_at, loop->quits_at) || show_is_over(loop->engine.show);
}

static double next_wake(const struct loop *loop)
{
    const struct show *show = loop->engine.show;
    double wake = fmin(loop->ends_at, loop->quits_at);
    if (isfinite(loop->ends_at))
        wake = fmin(wake, steady_clock() + SLEEP_CHECK);
    if (!loop->paused || loop->stale)
        wake = fmin(wake, loop->next_frame);
    if (loop->hud.line_until > 0)
        wake = fmin(wake, loop->hud.line_until);
    if (isfinite(show_zero(show))) {
        const double left = (loop->paused ? show_zero(show) : show_next_tick(show)) - wall_clock();
        wake = fmin(wake, steady_clock() + fmin(left, SLEEP_CHECK));
    }
    return wake;
}

static void click(struct loop *loop, struct event event)
{
    const struct stage *stage = sim_stage(loop->engine.sim);
    const float x = ((float)event.col + 0.5F) / (float)stage->cols;
    const float y = 1 - ((float)event.row + 0.5F) / (float)stage->ground;
    show_launch(loop->engine.show, -1, fclamp(x, 0, 1), fclamp(y, 0, 1));
}

static void handle(struct loop *loop, struct event event)
{
    const struct options *options = &loop->setup->options;
    const bool was_paused = loop->paused;
    if (event.kind == EVENT_END || (event.kind == EVENT_KEY && options->screensaver))
        loop->over = true;
    else if (event.kind == EVENT_KEY)
        keys_press(loop, event.key, steady_clock());
    else if (event.kind == EVENT_CLICK && options->mouse)
        click(loop, event);
    if (was_paused && !loop->paused)
        loop->stepped_at = loop->next_frame = steady_clock();
    loop->stale |= event.kind != EVENT_TIMEOUT;
}

static void play(struct loop *loop)
{
    const struct options *options = &loop->setup->options;
    engine_start(&loop->engine, loop->setup, display_of(loop->terminal));
    loop->next_frame = loop->stepped_at = steady_clock();
    loop->ends_at = options->duration > 0 ? loop->next_frame + options->duration : INFINITY;
    loop->ends_on_wall = wall_clock() + loop->ends_at - loop->next_frame;
    loop->quits_at = INFINITY;
    loop->steps_owed = 0.5;
    loop->stale = true;
    const char *hint = terminal_hint(loop->terminal);
    if (hint)
        hud_say(&loop->hud, fmin(HINT_TIME, (loop->ends_at - loop->next_frame) / 2), "%s", hint);
    while (!loop->over) {
        const double wake = next_wake(loop);
        const struct event event = terminal_wait(loop->terminal, wake);
        handle(loop, event);
        const double now = steady_clock();
        if (!loop->over && now >= wake)
            play_frame(loop, now);
    }
    engine_stop(&loop->engine);
}

static enum keyboard keyboard_for(const struct setup *setup)
{
    const struct options *options = &setup->options;
    const bool timed = options->duration > 0;
    if (!options->keys)
        return KEYBOARD_UNREAD;
    if (options->screensaver)
        return KEYBOARD_ANY_KEY;
    if (options_is_set(options, "keys"))
        return KEYBOARD_COMMANDS;
    if (timed && options->duration <= SHORT_SHOW && options->countdown == 0)
        return KEYBOARD_UNREAD;
    const bool ends =
        timed || setup->live || (!script_is_empty(&setup->script) && !setup->script.repeat_count);
    return ends ? KEYBOARD_IF_IDLE : KEYBOARD_COMMANDS;
}

bool loop_run(struct setup *setup, struct fault *fault)
{
    const struct options *options = &setup->options;
    const struct size most = options->size.cols ? options->size : (struct size){MAX_COLS, MAX_ROWS};
    struct terminal *terminal =
        terminal_open(&(struct terminal_setup){(enum depth)options->colors, most.cols, most.rows,
                                               options->bandwidth, options->mouse, options->passive,
                                               keyboard_for(setup), options->duration},
                      fault);
    if (!terminal)
        return false;
    struct loop *loop = memory_take(1, sizeof *loop);
    loop->setup = setup;
    loop->terminal = terminal;
    loop->reader = (struct reader){set_live, add_live_cue, loop, &sequence_names, .live = true};
    play(loop);
    const bool good = terminal_close(terminal, isfinite(loop->quits_at), fault);
    if (loop->bad_lines)
        fprintf(stderr,
                loop->bad_lines > 1 ? "fireworks: %s (the first of %" PRId64 " bad lines)\n"
                                    : "fireworks: %s\n",
                loop->first_bad_line.text, loop->bad_lines);
    free(loop);
    return good;
}
