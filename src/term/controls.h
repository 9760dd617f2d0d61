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

/* Scrolls if it must, to leave the cursor at the top left of so many free rows. */
void controls_make_room(int cols, int rows);
