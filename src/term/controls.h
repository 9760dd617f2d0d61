/* Every sequence that curses has no call for, and what it takes to undo them. */
#pragma once

#include "render/frame.h"
#include "term/input.h"
#include "term/screen.h"

/* Start from zero, with the first group set. */
struct controls {
    const struct screen_traits *traits;
    bool talkative; /* it may ask questions, and set modes */
    bool mouse, marks_pastes;

    enum { SKY_UNASKED, SKY_ASKED, SKY_TRYING_SET, SKY_TRYING_RESET, SKY_KNOWN } sky;
    double asked_at;
    struct rgb own, shown; /* the terminal's background, and what we have made it */
    char own_name[INPUT_TEXT_SIZE];
    bool sets, resets; /* what trying them showed */
};

/* These add to the tty's output. */
void controls_greet(struct controls *controls);
void controls_begin_frame(const struct controls *controls);
void controls_end_frame(const struct controls *controls);
void controls_ping(void);

/* Lights the terminal's own background, asking for it first. With no frame, it puts it back. */
void controls_light_sky(struct controls *controls, const struct frame *frame, double now);
void controls_hear_colour(struct controls *controls, const struct input_event *reply, double now);

/* For a reply that comes after the farewell, when nothing more may be sent. */
void controls_dismiss_colour(struct controls *controls);

static inline bool controls_await_colour(const struct controls *controls)
{
    return controls->sky != SKY_UNASKED && controls->sky != SKY_KNOWN;
}
