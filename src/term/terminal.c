#include <errno.h>
#include <stdlib.h>

#include "term/session.h"
#include "term/signals.h"

#define MODEST_CAP 75e3   /* bytes a second: 600 kbit/s, which leaves room on a 1 Mbit/s link */
#define FADING_GAP 0.16   /* seconds between redraws of what is only fading */
#define FRAME_OVERHEAD 50 /* bytes */
#define GRACE 3.0         /* seconds for output that is stuck */

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

/* screen gives its blanker $STY, but no $WINDOW. A reply would wake it, and it drops our farewell.
 */
static bool is_blanker(void)
{
    return is_set("STY") && !is_set("WINDOW");
}

enum keyboard terminal_keyboard(const struct terminal *terminal)
{
    return is_blanker() ? KEYBOARD_ANY_KEY : terminal->setup.keyboard;
}

static void start_pacer(struct terminal *terminal)
{
    const bool remote = is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY");
    const double given = terminal->setup.bandwidth;
    const double blind = given > 0 ? given : remote ? MODEST_CAP : INFINITY;
    /* Multiplexers answer for themselves, so their replies cannot see the link behind them. */
    const bool relayed = is_set("TMUX") || is_set("STY") || is_set("ZELLIJ");
    pacer_start(&terminal->pacer, given > 0 || relayed ? blind : INFINITY, blind, steady_clock());
}

static void flush(struct terminal *terminal)
{
    if (pacer_send(&terminal->pacer, tty_gathered(), terminal->controls.talkative, steady_clock()))
        controls_ping();
    terminal->gone |= !tty_flush();
}

void terminal_repaint(struct terminal *terminal)
{
    screen_clear();
    damage_forget(terminal->damage);
    terminal->repainted = true;
}

/* Where we use part of the window, curses gets a spare column and row, so it never counts on an
 * edge. */
static struct window measure(struct terminal *terminal)
{
    struct window whole = terminal->whole = tty_window();
    /* A strip leaves the last line of output in sight. */
    if (terminal->setup.in_strip)
        whole.rows = iclamp(whole.rows - 1, 1, terminal->setup.most_rows);
    terminal->window = (struct window){imin(whole.cols, terminal->setup.most_cols),
                                       imin(whole.rows, terminal->setup.most_rows), whole.aspect};
    whole.cols = imin(whole.cols, terminal->window.cols + 1);
    whole.rows = imin(whole.rows, terminal->window.rows + 1);
    return whole;
}

void session_fit(struct terminal *terminal)
{
    const struct window size = measure(terminal);
    screen_resize(size.cols, size.rows);
    damage_resize(terminal->damage, terminal->window.cols, terminal->window.rows);
    terminal->repainted = true;
}

bool session_enter(struct terminal *terminal)
{
    struct terminal_setup *setup = &terminal->setup;
    /* Each SIGCONT in the background interrupts the wait for the foreground. */
    while (!signals_fatal() && !(terminal->entered = tty_take(&setup->keyboard)) && errno == EINTR)
        if (signals_take(SIGNAL_SUSPEND))
            signals_stop();
    signals_take(SIGNAL_CONTINUE);
    terminal->gone |= !terminal->entered;
    terminal->leaving = false;
    start_pacer(terminal);
    if (!terminal->entered)
        return false;
    struct controls *controls = &terminal->controls;
    controls->talkative = controls->traits->ansi && !setup->passive && !is_blanker() &&
                          setup->keyboard != KEYBOARD_UNREAD;
    controls->mouse = controls->talkative && setup->mouse && !setup->in_strip;
    /* A screensaver may run under a line editor, whose paste mode is not ours to turn off. */
    controls->marks_pastes = controls->talkative && setup->keyboard != KEYBOARD_ANY_KEY;
    if (setup->in_strip) {
        measure(terminal);
        controls_make_room(terminal->whole.cols, terminal->window.rows);
    }
    controls_greet(controls);
    /* Its reply, if it gives one, comes before that to the first query. */
    if (controls->talkative && terminal->truecolor == TRUECOLOR_UNKNOWN)
        controls_ask_name();
    /* The first query goes ahead of any picture, so that it times the bare round trip. */
    flush(terminal);
    return true;
}

void session_ask(struct terminal *terminal)
{
    controls_ping();
    pacer_ask(&terminal->pacer, steady_clock());
    terminal->gone |= !tty_flush();
}

void session_leave(struct terminal *terminal)
{
    if (!terminal->entered)
        return;
    const struct pacer *pacer = &terminal->pacer;
    terminal->leaving = true;
    tty_add_farewell();
    /* The reply to one last query comes after any other reply, and after any click. */
    if (pacer->state != LINK_UNKNOWN && (terminal->clicked || pacer->owed) && tty_is_foreground())
        session_ask(terminal);
    terminal->gone |= !tty_flush();
    tty_set_farewell("");
    signals_allow_time();
    events_swallow(terminal);
    tty_give_back();
    terminal->entered = false;
}

void terminal_allow(double seconds)
{
    signals_leave_within(isfinite(seconds) ? fmax(seconds, 0) + GRACE : 0);
}

void terminal_ring(struct terminal *terminal)
{
    controls_ring();
    flush(terminal);
}

bool terminal_check(struct fault *fault)
{
    return tty_open(fault) && screen_depth(fault) != DEPTH_AUTO;
}

struct terminal *terminal_open(const struct terminal_setup *setup, struct fault *fault)
{
    if (!signals_install(fault))
        return NULL;
    struct terminal *terminal = memory_take(1, sizeof *terminal);
    terminal->setup = *setup;
    const struct window size = measure(terminal);
    const struct screen_traits *traits =
        screen_open(setup->depth, setup->in_strip, size.cols, size.rows, fault);
    if (!traits) {
        free(terminal);
        return NULL;
    }
    terminal->controls.traits = traits;
    terminal->damage = damage_create();
    terminal->allowance = (struct allowance){.share = 1, .coarseness = 1};
    terminal->truecolor = setup->depth == DEPTH_24BIT ? TRUECOLOR_YES
                          : setup->depth == DEPTH_AUTO && traits->paint == PAINT_EXACT
                              ? truecolor_detect()
                              : TRUECOLOR_NO;
    terminal->bytes_per_cell = 16;
    memory_before_failure(tty_rescue);
    /* Entering may wait for another show to end. */
    terminal_allow(setup->duration);
    session_enter(terminal);
    session_fit(terminal); /* it may have waited in the background, where no resize is signalled */
    return terminal;
}

bool terminal_close(struct terminal *terminal, bool asked, struct fault *fault)
{
    const bool gone = terminal->gone;
    terminal->mid_line &= !asked && signals_interrupts() == 0;
    signals_leave_within(GRACE);
    session_leave(terminal);
    screen_close();
    damage_destroy(terminal->damage);
    free(terminal);
    return !gone || fault_set(fault, "the terminal has gone");
}

struct window terminal_window(const struct terminal *terminal)
{
    return terminal->window;
}

bool terminal_is_ready(struct terminal *terminal, double now)
{
    terminal->budget = pacer_budget(&terminal->pacer, now);
    return terminal->entered && terminal->budget > FRAME_OVERHEAD;
}

float terminal_detail(const struct terminal *terminal)
{
    return pacer_detail(&terminal->pacer);
}

const struct allowance *terminal_glow(const struct terminal *terminal)
{
    return &terminal->allowance;
}

enum depth terminal_depth(const struct terminal *terminal)
{
    return terminal_paint(terminal) == PAINT_EXACT ? DEPTH_24BIT : terminal->controls.traits->depth;
}

enum paint terminal_paint(const struct terminal *terminal)
{
    const enum paint best = terminal->controls.traits->paint;
    return best == PAINT_EXACT && terminal->truecolor != TRUECOLOR_YES ? PAINT_GREYS : best;
}

bool terminal_draw(struct terminal *terminal, const struct frame *frame, bool exact, double now)
{
    struct pacer *pacer = &terminal->pacer;
    allowance_update(&terminal->allowance, frame, pacer_rate(pacer), pacer_detail(pacer), now);
    const bool whole = terminal->repainted || exact;
    const double most = fmin((terminal->budget - FRAME_OVERHEAD) / terminal->bytes_per_cell + 1,
                             MAX_COLS * MAX_ROWS);
    const int turns = whole || now - terminal->painted_at > FADING_GAP * 0.7 ? 1 : 2;
    terminal->painted_at = frame->repainted ? now : terminal->painted_at;
    const struct change_list list =
        damage_list(terminal->damage, frame,
                    (struct change_limits){(int)most, turns, terminal->allowance.coarseness});
    screen_put(frame, list.changes, list.count);
    size_t bytes = 0;
    const char *update = list.count || whole ? screen_update(&bytes) : "";
    if (bytes) {
        controls_begin_frame(&terminal->controls);
        tty_add(update, bytes);
        controls_end_frame(&terminal->controls);
    }
    if (list.chosen > 20 && !whole)
        terminal->bytes_per_cell += ((double)bytes / list.chosen - terminal->bytes_per_cell) / 8;
    /* A frame that left out only some glow counts as limited, but not as short of stars. */
    pacer_drawn(pacer, list.complete ? 1 : 0.99 * (list.stars_sent + 1) / (list.stars_wanted + 1),
                now);
    if (tty_gathered())
        flush(terminal);
    terminal->repainted = false;
    return list.complete;
}
