#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "term/session.h"
#include "term/signals.h"

/* Seconds of silence. */
#define LONE_ESCAPE 0.15
#define BROKEN_SEQUENCE 0.6
#define KEY_IS_OVER 0.06
#define PASTE_IS_OVER 0.35
#define LINE_IS_OVER 2.5
#define ASK_AGAIN 2.0

#define LONGEST_SWALLOW 5.0 /* seconds, of a paste or a key held down */

enum { KEYS_IN_A_PASTE = 6 }; /* more than a person types before a screensaver has gone */

enum readiness { READY_TIMEOUT, READY_INPUT, READY_SIGNAL };

/* Not poll, which macOS does not offer for terminals. A hang-up shows as input that reads as none.
 */
static enum readiness wait_until(const struct terminal *terminal, double until)
{
    const double seconds = fmax(until - steady_clock(), 0);
    const double whole = floor(seconds);
    fd_set ready;
    FD_ZERO(&ready);
    if (terminal->setup.keyboard != KEYBOARD_UNREAD)
        FD_SET(tty_input(), &ready);
    FD_SET(signals_fd(), &ready);
    struct timespec timeout = {0};
    if (isfinite(until))
        timeout = (struct timespec){(time_t)whole, (long)((seconds - whole) * 1e9)};
    const int count = pselect(imax(tty_input(), signals_fd()) + 1, &ready, NULL, NULL,
                              isfinite(until) ? &timeout : NULL, NULL);
    if (count > 0 && FD_ISSET(signals_fd(), &ready))
        signals_drain();
    else if (count >= 0)
        return count ? READY_INPUT : READY_TIMEOUT;
    return READY_SIGNAL;
}

static struct input_event feed(struct terminal *terminal, uint8_t byte)
{
    const int signal = terminal->setup.keyboard == KEYBOARD_ANY_KEY && !terminal->leaving
                           ? 0
                           : tty_signal_for(byte);
    /* While it waits to leave, a screensaver takes Ctrl-C as the request to wait no longer. */
    if (signal && terminal->setup.keyboard == KEYBOARD_ANY_KEY)
        terminal->impatient |= signal == SIGINT;
    else if (signal)
        signals_press(signal);
    if (signal)
        return (struct input_event){.kind = INPUT_NONE};
    const struct input_event event = input_feed(&terminal->input, byte);
    if (event.kind == INPUT_STATUS)
        pacer_hear(&terminal->pacer, terminal->byte_at);
    if (event.kind == INPUT_NAME && terminal->truecolor == TRUECOLOR_UNKNOWN)
        terminal->truecolor = truecolor_named(event.name) ? TRUECOLOR_YES : TRUECOLOR_NO;
    terminal->clicked |= event.kind == INPUT_CLICK;
    if (event.kind == INPUT_KEY) {
        terminal->keys = imin(terminal->keys + 1, KEYS_IN_A_PASTE);
        terminal->typed_at = terminal->byte_at;
        terminal->mid_line =
            event.key < KEY_UNNAMED ? event.key >= ' ' || event.key == '\t' : terminal->mid_line;
    }
    return event;
}

/*
 * Returns the first key or click in what it reads. It takes a byte at a time, so that what is
 * typed after the key that quits stays there for the shell, unless all of it is to be swallowed.
 */
static struct input_event read_input(struct terminal *terminal)
{
    uint8_t bytes[4096];
    const ssize_t count =
        read(tty_input(), bytes, terminal->setup.keyboard == KEYBOARD_ANY_KEY ? sizeof bytes : 1);
    struct input_event first = {.kind = INPUT_NONE};
    terminal->gone |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    terminal->byte_at = steady_clock();
    for (ssize_t i = 0; i < count; i++) {
        const struct input_event event = feed(terminal, bytes[i]);
        if (first.kind == INPUT_NONE && input_is_the_users(event.kind))
            first = event;
    }
    return first;
}

/* When a sequence that has begun is given up on. */
static double sequence_deadline(const struct terminal *terminal)
{
    if (terminal->input.state == IN_GROUND)
        return INFINITY;
    /* While a reply is due, an escape is more likely its start, and its rest will soon say. */
    const bool reply_due = terminal->pacer.state == LINK_PACED && terminal->pacer.count > 0;
    return terminal->byte_at +
           (terminal->input.state == IN_ESCAPE && !reply_due ? LONE_ESCAPE : BROKEN_SEQUENCE);
}

static double swallow_deadline(const struct terminal *terminal, double start)
{
    double until = terminal->input.state == IN_GROUND ? 0 : sequence_deadline(terminal);
    if (terminal->setup.keyboard == KEYBOARD_ANY_KEY)
        until =
            fmin(fmax(until, terminal->typed_at +
                                 (terminal->keys == KEYS_IN_A_PASTE ? PASTE_IS_OVER : KEY_IS_OVER)),
                 start + LONGEST_SWALLOW);
    else if (terminal->mid_line)
        until = fmax(until, terminal->typed_at + LINE_IS_OVER);
    until = fmax(until, pacer_awaits(&terminal->pacer));
    /* Any other fatal signal has set an alarm for a second from now. */
    return signals_fatal() && signals_fatal() != SIGINT ? fmin(until, start + 0.9) : until;
}

void events_swallow(struct terminal *terminal)
{
    const double start = steady_clock();
    while (!terminal->gone && !terminal->impatient && signals_interrupts() < 2 &&
           tty_is_foreground()) {
        const double until = swallow_deadline(terminal, start);
        if (until <= steady_clock())
            break;
        /* A query can be lost, as when a session is detached. */
        const double again = terminal->pacer.pinged_at + terminal->pacer.trip + ASK_AGAIN;
        const enum readiness readiness = wait_until(terminal, isfinite(until) ? until : again);
        if (readiness == READY_INPUT)
            read_input(terminal);
        else if (readiness == READY_TIMEOUT && !isfinite(until))
            session_ask(terminal);
        signals_allow_time();
    }
    terminal->input = (struct input){0};
}

/* Returns whether the screen has to be painted anew. */
static bool heed_signals(struct terminal *terminal)
{
    bool refit = signals_take(SIGNAL_RESIZE);
    if (signals_take(SIGNAL_SUSPEND)) {
        terminal->mid_line = false;
        session_leave(terminal);
        signals_stop();
        refit = session_enter(terminal);
    } else if (signals_take(SIGNAL_CONTINUE)) {
        tty_retake();
        refit = true;
    }
    if (refit)
        session_fit(terminal);
    return refit;
}

/* Text that reflows takes a strip with it, so there is no drawing on. */
static bool was_resized(const struct terminal *terminal)
{
    if (!signals_take(SIGNAL_RESIZE))
        return false;
    const struct window now = tty_window();
    return now.cols != terminal->whole.cols || now.rows != terminal->whole.rows;
}

struct event terminal_wait(struct terminal *terminal, double until)
{
    for (;;) {
        terminal->gone |= terminal->setup.keyboard == KEYBOARD_UNREAD && tty_is_gone();
        if (signals_fatal() || terminal->gone ||
            (terminal->setup.in_strip && was_resized(terminal)))
            return (struct event){.kind = EVENT_END};
        if (heed_signals(terminal))
            return (struct event){.kind = EVENT_REPAINT};
        const double give_up = sequence_deadline(terminal);
        const enum readiness readiness = wait_until(terminal, fmin(until, give_up));
        struct input_event event = {.kind = INPUT_NONE};
        if (readiness == READY_INPUT)
            event = read_input(terminal);
        else if (readiness == READY_TIMEOUT && give_up < until)
            event = input_give_up(&terminal->input);
        else if (readiness == READY_TIMEOUT)
            return (struct event){.kind = EVENT_TIMEOUT};
        if (input_is_the_users(event.kind))
            return (struct event){event.kind == INPUT_KEY     ? EVENT_KEY
                                  : event.kind == INPUT_CLICK ? EVENT_CLICK
                                                              : EVENT_DRAG,
                                  event.key, event.col, event.row};
    }
}
