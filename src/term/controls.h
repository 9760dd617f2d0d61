/* Every sequence that curses has no call for, and what it takes to undo them. */
#pragma once

#include "term/screen.h"

struct controls {
    const struct screen_traits *traits;
    bool talkative; /* it may ask questions, and set modes */
    bool mouse, marks_pastes;
};

/* These add to the tty's output. */
void controls_greet(const struct controls *controls);
void controls_begin_frame(const struct controls *controls);
void controls_end_frame(const struct controls *controls);
void controls_ping(void);
void controls_ask_name(void);
void controls_ring(void);
