#include "term/controls.h"

#include <stdio.h>

#include "term/tty.h"

#define BEGIN_UPDATE "\033[?2026h"
#define END_UPDATE "\033[?2026l"
#define MARK_PASTES "\033[?2004h"
#define PLAIN_PASTES "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1000l"
#define ASK_STATUS "\033[5n"
#define ASK_BACKGROUND "\033]11;?\a"
#define SET_BACKGROUND "\033]11;%s\a"
#define RESET_BACKGROUND "\033]111\a"
#define WHOLE_SCREEN_SCROLLS "\033[r"
#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"

enum { SEQUENCE_SIZE = 96 };

static bool knows_own_colour(const struct controls *controls)
{
    return controls->sky > SKY_ASKED;
}

static void write_farewell(const struct controls *controls)
{
    const struct screen_traits *traits = controls->traits;
    char sky[SEQUENCE_SIZE] = "";
    char farewell[1024];
    if (knows_own_colour(controls))
        snprintf(sky, sizeof sky,
                 controls->resets ? RESET_BACKGROUND : RESET_BACKGROUND SET_BACKGROUND,
                 controls->own_name);
    /* xterm's cnorm would also stop a blinking cursor. */
    const char *show =
        strcmp(traits->hide_cursor, HIDE_CURSOR) == 0 ? SHOW_CURSOR : traits->show_cursor;
    /* Curses sets the scrolling region to a size that may be out of date. */
    snprintf(farewell, sizeof farewell, "%s%s%s%s%s%s%s", controls->talkative ? END_UPDATE : "",
             controls->marks_pastes ? PLAIN_PASTES : "", controls->mouse ? MOUSE_OFF : "", sky,
             traits->ansi ? WHOLE_SCREEN_SCROLLS : "", traits->farewell, show);
    tty_set_farewell(farewell);
}

void controls_greet(struct controls *controls)
{
    controls->sky = SKY_UNASKED; /* the theme may have changed while we were stopped */
    write_farewell(controls);
    tty_add_text(controls->traits->greeting);
    tty_add_text(controls->traits->hide_cursor);
    if (controls->traits->ansi)
        tty_add_text(WHOLE_SCREEN_SCROLLS);
    if (controls->marks_pastes)
        tty_add_text(MARK_PASTES);
    if (controls->mouse)
        tty_add_text(MOUSE_ON);
}

void controls_begin_frame(const struct controls *controls)
{
    if (controls->talkative)
        tty_add_text(BEGIN_UPDATE);
}

void controls_end_frame(const struct controls *controls)
{
    if (controls->talkative)
        tty_add_text(END_UPDATE);
}

void controls_ping(void)
{
    tty_add_text(ASK_STATUS);
}

static void set_background(struct controls *controls, struct rgb colour)
{
    char name[INPUT_TEXT_SIZE];
    char sequence[SEQUENCE_SIZE];
    const bool own = rgb_packed(colour) == rgb_packed(controls->own);
    snprintf(name, sizeof name, "rgb:%02x/%02x/%02x", colour.red, colour.green, colour.blue);
    snprintf(sequence, sizeof sequence, SET_BACKGROUND, own ? controls->own_name : name);
    tty_add_text(own && controls->resets ? RESET_BACKGROUND : sequence);
    controls->shown = colour;
}

void controls_light_sky(struct controls *controls, const struct frame *frame, double now)
{
    if (frame && controls->sky == SKY_UNASKED && controls->talkative && controls->traits->has_sky) {
        tty_add_text(ASK_BACKGROUND);
        controls->sky = SKY_ASKED;
        controls->asked_at = now;
    }
    if (!knows_own_colour(controls))
        return;
    const struct rgb colour = frame ? frame_sky_rgb(frame, controls->own) : controls->own;
    if (rgb_packed(colour) != rgb_packed(controls->shown))
        set_background(controls, colour);
}

/*
 * A reset is the cleaner way back: under tmux, setting the old colour leaves the pane opaque. But
 * st has no reset, and one would lose a colour that the user's own scripts had set. So we try it,
 * with a colour too close to the old one to be seen.
 */
static void try_reset(struct controls *controls)
{
    struct rgb close = controls->own;
    close.blue ^= 1;
    controls->resets = false;
    write_farewell(controls);
    set_background(controls, close);
    tty_add_text(ASK_BACKGROUND RESET_BACKGROUND ASK_BACKGROUND);
    set_background(controls, controls->own);
}

void controls_hear_colour(struct controls *controls, const struct input_event *reply, double now)
{
    const bool is_own = strcmp(reply->colour_name, controls->own_name) == 0;
    if (!controls_await_colour(controls))
        return;
    controls->sky++;
    if (controls->sky == SKY_TRYING_SET) {
        controls->own = reply->colour;
        memcpy(controls->own_name, reply->colour_name, sizeof controls->own_name);
        controls->asked_at = now;
        try_reset(controls);
    } else if (controls->sky == SKY_TRYING_RESET) {
        controls->sets = !is_own;
    } else {
        controls->resets = controls->sets && is_own;
        write_farewell(controls);
    }
}

void controls_dismiss_colour(struct controls *controls)
{
    controls->sky = controls->sky == SKY_TRYING_SET ? SKY_TRYING_RESET : SKY_KNOWN;
}
