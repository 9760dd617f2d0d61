/* The terminal as the loop sees it: frames go in, events come out, and it is always left as found.
 */
#pragma once

#include "base/fault.h"
#include "render/frame.h"
#include "term/input.h"
#include "term/tty.h"

struct terminal_setup {
    enum depth depth;
    int most_cols, most_rows;
    double bandwidth; /* bytes a second, or 0 */
    bool mouse, passive;
    bool any_key; /* every key is the caller's, and the one that ends it is swallowed whole */
};

enum event_kind {
    EVENT_TIMEOUT,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_REPAINT, /* the screen is blank, and may have another size */
    EVENT_END,     /* a fatal signal came, or the terminal has gone */
};

struct event {
    enum event_kind kind;
    int key, col, row;
};

struct terminal;

/* NULL on a fault, with the terminal untouched. */
struct terminal *terminal_open(const struct terminal_setup *setup, struct fault *fault);

/* Restores it, then dies of any fatal signal that came. Returns false if it had gone. */
bool terminal_close(struct terminal *terminal, struct fault *fault);

/* Makes sure of leaving in about so many seconds, even if output is stuck. */
void terminal_leave_within(double seconds);

struct window terminal_window(const struct terminal *terminal);

/* False under screen's blanker, which keeps the keys for itself. */
bool terminal_hears_keys(void);

/* Waits for an event, or until a time on tty_clock, which may be infinite. It handles Ctrl-Z. */
struct event terminal_wait(struct terminal *terminal, double until);

/* Whether the link has room for a frame now. */
bool terminal_is_ready(struct terminal *terminal, double now);

/* `exact` is for a picture that will stand still. Returns false if some of it has yet to be sent.
 */
bool terminal_draw(struct terminal *terminal, const struct frame *frame, enum sky sky, bool exact,
                   double now);

void terminal_repaint(struct terminal *terminal);

/* From 0 to 1: how much of the show the link is carrying. */
float terminal_detail(const struct terminal *terminal);
