#include "app/loop.h"

#include <stdlib.h>

#include "app/keys.h"

/* Seconds. */
#define LONGEST_CATCH_UP 2.0 /* after a longer gap, a sleep or a stop, it just carries on */
#define GLOW_GAP 0.075       /* a little under the time between repaints of the backgrounds */
#define SLEEP_CHECK 1.0      /* a timer may stand still while the machine sleeps */
#define SHORT_SHOW 15.0

#define DRAG_GAP 0.16F /* units between the shells that a drag lays */

static struct display display_of(const struct terminal *terminal)
{
    return (struct display){terminal_window(terminal), terminal_depth(terminal),
                            terminal_paint(terminal)};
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
        loop->steps_owed += elapsed * engine->options.style.speed * STEPS_PER_SECOND;
    if (loop->setup->live)
        live_read(&loop->live);
    for (; loop->steps_owed >= 1; loop->steps_owed--, loop->stale = true)
        engine_step(engine);
    if (isfinite(loop->ends_at))
        engine_close_in(engine, loop->ends_at - now);
    const bool was_counting = isfinite(show_zero(engine->show));
    const enum tick tick = show_tell_time(engine->show, wall_clock(), loop->paused);
    loop->stale |= tick != TICK_NONE;
    if (tick == TICK_ZERO && engine->options.bell)
        terminal_ring(loop->terminal);
    /* Two steps bring a burst that is due now into sight. */
    for (int step = 0; tick && was_counting && !loop->paused && step < 2; step++) {
        engine_step(engine);
        loop->steps_owed--;
    }
}

static void draw(struct loop *loop, double now)
{
    if (!loop->stale || !terminal_is_ready(loop->terminal, now))
        return;
    hud_compose(&loop->hud, loop->engine.show, terminal_window(loop->terminal), loop->paused, now);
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
    loop->engine.display = display_of(loop->terminal);
    engine_refresh(&loop->engine);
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
    if (isfinite(show_next_tick(show)))
        wake =
            fmin(wake, steady_clock() + fmin(show_next_tick(show) - wall_clock(),
                                             isfinite(show_zero(show)) ? SLEEP_CHECK : INFINITY));
    return wake;
}

static void click(struct loop *loop, struct event event)
{
    const struct stage *stage = sim_stage(loop->engine.sim);
    const float x = ((float)event.col + 0.5F) / (float)stage->cols;
    const float y = 1 - ((float)event.row + 0.5F) / (float)stage->ground;
    const struct vec moved = {(float)(event.col - loop->laid.col) / stage->aspect,
                              (float)(event.row - loop->laid.row)};
    if (event.kind == EVENT_DRAG && hypotf(moved.x, moved.y) < DRAG_GAP * stage_unit(stage))
        return;
    loop->laid = event;
    show_launch(loop->engine.show, -1, event.kind == EVENT_DRAG, fclamp(x, 0, 1), fclamp(y, 0, 1));
}

static void handle(struct loop *loop, struct event event)
{
    const struct options *options = &loop->setup->options;
    const bool was_paused = loop->paused;
    if (event.kind == EVENT_END || (event.kind == EVENT_KEY && options->screensaver))
        loop->over = true;
    else if (event.kind == EVENT_KEY)
        keys_press(loop, event.key, steady_clock());
    else if ((event.kind == EVENT_CLICK || event.kind == EVENT_DRAG) && options->mouse)
        click(loop, event);
    if (was_paused && !loop->paused)
        loop->stepped_at = loop->next_frame = steady_clock();
    loop->stale |= event.kind != EVENT_TIMEOUT;
}

/* Returns the show's time there, by the clock. */
static double go_to(struct loop *loop, int64_t step)
{
    const struct options *options = &loop->engine.options;
    engine_seek(&loop->engine, step);
    const double seconds = (double)step / STEPS_PER_SECOND / options->style.speed;
    loop->next_frame = loop->stepped_at = steady_clock();
    loop->ends_at = loop->next_frame + options_length(options, wall_clock()) - seconds;
    loop->ends_on_wall = wall_clock() + loop->ends_at - loop->next_frame;
    terminal_allow(loop->ends_at - loop->next_frame);
    return seconds;
}

double loop_seek(struct loop *loop, double seconds)
{
    struct engine *engine = &loop->engine;
    const int64_t step =
        sim_now(engine->sim) + llround(seconds * engine->options.style.speed * STEPS_PER_SECOND);
    if (loop->setup->live || engine->options.countdown > 0)
        return -1;
    if (seconds < 0) {
        engine_stop(engine);
        engine_start(engine, loop->setup, display_of(loop->terminal));
        engine->options = loop->chosen;
        if (loop->manual)
            show_toggle_automatic(engine->show);
        engine_refresh(engine);
    }
    return go_to(loop, step > 0 ? step : 0);
}

static void play(struct loop *loop)
{
    const struct options *options = &loop->setup->options;
    engine_start(&loop->engine, loop->setup, display_of(loop->terminal));
    loop->chosen = *options;
    go_to(loop, steps_in(options->start * options->style.speed));
    loop->quits_at = INFINITY;
    loop->steps_owed = 0.5;
    loop->stale = true;
    hud_hint(&loop->hud, terminal_keyboard(loop->terminal), loop->ends_at - loop->next_frame);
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
    if (options->strip_rows > 0 ||
        (timed && options->duration <= SHORT_SHOW && options->countdown == 0))
        return KEYBOARD_UNREAD;
    return setup_ends(setup) ? KEYBOARD_IF_IDLE : KEYBOARD_COMMANDS;
}

bool loop_run(struct setup *setup, struct fault *fault)
{
    const struct options *options = &setup->options;
    struct size most = options->size.cols ? options->size : (struct size){MAX_COLS, MAX_ROWS};
    if (options->strip_rows > 0)
        most.rows = imin((int)options->strip_rows, most.rows);
    struct terminal *terminal = terminal_open(
        &(struct terminal_setup){(enum depth)options->colors, most.cols, most.rows,
                                 options->strip_rows > 0, options->bandwidth, options->mouse,
                                 options->passive, keyboard_for(setup),
                                 options_length(options, options->now)},
        fault);
    if (!terminal)
        return false;
    struct loop *loop = memory_take(1, sizeof *loop);
    loop->setup = setup;
    loop->terminal = terminal;
    live_start(&loop->live, setup, &loop->engine, &loop->hud);
    play(loop);
    const bool good = terminal_close(terminal, isfinite(loop->quits_at), fault);
    live_report(&loop->live);
    free(loop);
    return good;
}
