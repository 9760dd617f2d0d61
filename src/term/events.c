#include <errno.h>
#include <sys/select.h>
#include <unistd.h>

#include "term/session.h"
#include "term/signals.h"

/* Seconds of silence. */
#define LONE_ESCAPE 0.15
#define BROKEN_SEQUENCE 0.6
#define KEY_IS_OVER 0.06
#define PASTE_IS_OVER 0.35
#define LATE_COLOUR 0.6 /* a relay may pass the question on, and answer the status itself */

enum { KEYS_IN_A_PASTE = 6 }; /* more than a person types before a screensaver has gone */

enum readiness { READY_TIMEOUT, READY_INPUT, READY_SIGNAL };

/* Not poll, which macOS does not offer for terminals. A hang-up shows as input that reads as none.
 */
static enum readiness wait_until(double until)
{
    const double seconds = fmax(until - tty_clock(), 0);
    const double whole = floor(seconds);
    fd_set ready;
    FD_ZERO(&ready);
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
    const struct input_event event = input_feed(&terminal->input, byte);
    if (event.kind == INPUT_STATUS)
        pacer_hear(&terminal->pacer, terminal->byte_at);
    if (event.kind == INPUT_COLOUR && terminal->leaving)
        controls_dismiss_colour(&terminal->controls);
    else if (event.kind == INPUT_COLOUR)
        controls_hear_colour(&terminal->controls, &event, terminal->byte_at);
    terminal->clicked |= event.kind == INPUT_CLICK;
    if (event.kind == INPUT_KEY) {
        terminal->keys = imin(terminal->keys + 1, KEYS_IN_A_PASTE);
        terminal->typed_at = terminal->byte_at;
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
    const ssize_t count = read(tty_input(), bytes, terminal->setup.any_key ? sizeof bytes : 1);
    struct input_event first = {.kind = INPUT_NONE};
    terminal->gone |= count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    terminal->byte_at = tty_clock();
    for (ssize_t i = 0; i < count; i++) {
        const struct input_event event = feed(terminal, bytes[i]);
        if (first.kind == INPUT_NONE && (event.kind == INPUT_KEY || event.kind == INPUT_CLICK))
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

static double swallow_deadline(const struct terminal *terminal)
{
    double until = pacer_awaits(&terminal->pacer);
    if (controls_await_colour(&terminal->controls))
        until = fmax(until, terminal->controls.asked_at + LATE_COLOUR);
    if (terminal->input.state != IN_GROUND)
        until = fmax(until, sequence_deadline(terminal));
    return terminal->setup.any_key
               ? fmax(until, terminal->typed_at +
                                 (terminal->keys == KEYS_IN_A_PASTE ? PASTE_IS_OVER : KEY_IS_OVER))
               : until;
}

void events_swallow(struct terminal *terminal)
{
    const double start = tty_clock();
    /* A fatal signal has set an alarm for a second from now. */
    const double latest = start + (signals_fatal()           ? 0.9
                                   : terminal->setup.any_key ? LONGEST_SWALLOW
                                                             : 2);
    while (!terminal->gone) {
        const double until = fmin(swallow_deadline(terminal), latest);
        const bool owed = until > tty_clock() || (terminal->setup.any_key && until < latest);
        const enum readiness readiness = owed ? wait_until(until) : READY_TIMEOUT;
        if (readiness == READY_TIMEOUT)
            break;
        if (readiness == READY_INPUT)
            read_input(terminal);
    }
    terminal->input = (struct input){0};
}

/* Returns whether the screen has to be painted anew. */
static bool heed_signals(struct terminal *terminal)
{
    bool refit = signals_take(SIGNAL_RESIZE);
    if (signals_take(SIGNAL_SUSPEND)) {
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

struct event terminal_wait(struct terminal *terminal, double until)
{
    for (;;) {
        if (signals_fatal() || terminal->gone)
            return (struct event){.kind = EVENT_END};
        if (heed_signals(terminal))
            return (struct event){.kind = EVENT_REPAINT};
        const double give_up = sequence_deadline(terminal);
        const enum readiness readiness = wait_until(fmin(until, give_up));
        struct input_event event = {.kind = INPUT_NONE};
        if (readiness == READY_INPUT)
            event = read_input(terminal);
        else if (readiness == READY_TIMEOUT && give_up < until)
            event = input_give_up(&terminal->input);
        else if (readiness == READY_TIMEOUT)
            return (struct event){.kind = EVENT_TIMEOUT};
        if (event.kind == INPUT_KEY || event.kind == INPUT_CLICK)
            return (struct event){event.kind == INPUT_KEY ? EVENT_KEY : EVENT_CLICK, event.key,
                                  event.col, event.row};
    }
}
