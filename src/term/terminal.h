/* The terminal as the loop sees it: frames go in, events come out, and it is always left as found.
 */
#pragma once

#include "base/fault.h"
#include "link/allowance.h"
#include "term/input.h"
#include "term/tty.h"

struct terminal_setup {
    enum depth depth;
    int most_cols, most_rows;
    bool in_strip;    /* of that many rows under the cursor; a resize then ends it */
    double bandwidth; /* bytes a second, or 0 */
    bool mouse, passive;
    enum keyboard keyboard;
    double duration; /* it exits 0 soon after this long, even if output is stuck; or infinity */
};

enum event_kind {
    EVENT_TIMEOUT,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_DRAG,
    EVENT_REPAINT, /* the screen is blank, and may have another size */
    EVENT_END,     /* a fatal signal came, or the terminal has gone */
};

struct event {
    enum event_kind kind;
    int key, col, row;
};

struct terminal;

/* Whether there is a terminal that can show the picture. This leaves it untouched. */
bool terminal_check(struct fault *fault);

/* NULL on a fault, with the terminal untouched. */
struct terminal *terminal_open(const struct terminal_setup *setup, struct fault *fault);

/*
 * Restores it. The caller should then raise any fatal signal again. Returns false if it had gone.
 * Unless the user asked to quit, the rest of a line that is being typed is swallowed, or it would
 * run alone.
 */
bool terminal_close(struct terminal *terminal, bool asked, struct fault *fault);

struct window terminal_window(const struct terminal *terminal);

/* What keys do, now that it is known whether any were waiting. */
enum keyboard terminal_keyboard(const struct terminal *terminal);

/* Waits for an event, or until a time on steady_clock, which may be infinite. It handles Ctrl-Z. */
struct event terminal_wait(struct terminal *terminal, double until);

/* Whether the link has room for a frame now. */
bool terminal_is_ready(struct terminal *terminal, double now);

/* The colours that it has, which may grow once it has told its name, and the best backgrounds. */
enum depth terminal_depth(const struct terminal *terminal);
enum paint terminal_paint(const struct terminal *terminal);

/* `exact` is for a picture that will stand still. Returns false if some of it has yet to be sent.
 */
bool terminal_draw(struct terminal *terminal, const struct frame *frame, bool exact, double now);

void terminal_ring(struct terminal *terminal);

/* Sets the duration anew, from now. */
void terminal_allow(double seconds);

void terminal_repaint(struct terminal *terminal);

/* From 0 to 1: how much of the show the link is carrying. */
float terminal_detail(const struct terminal *terminal);

const struct allowance *terminal_glow(const struct terminal *terminal);
