#include "term/controls.h"

#include <stdio.h>

#include "term/tty.h"

#define BEGIN_UPDATE "\033[?2026h"
#define END_UPDATE "\033[?2026l"
#define MARK_PASTES "\033[?2004h"
#define PLAIN_PASTES "\033[?2004l"
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define ASK_STATUS "\033[5n"
#define ASK_NAME "\033[>q"
#define OWN_COLOURS "\033[39;49m"
#define PLAIN_TEXT "\033[m"
#define WHOLE_SCREEN_SCROLLS "\033[r"
#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"

static void write_farewell(const struct controls *controls)
{
    const struct screen_traits *traits = controls->traits;
    char farewell[1024];
    /* xterm's cnorm would also stop a blinking cursor. */
    const char *show =
        strcmp(traits->hide_cursor, HIDE_CURSOR) == 0 ? SHOW_CURSOR : traits->show_cursor;
    /* Curses sets the scrolling region to a size that may be out of date. */
    snprintf(farewell, sizeof farewell, "%s%s%s%s%s%s%s", controls->talkative ? END_UPDATE : "",
             controls->marks_pastes ? PLAIN_PASTES : "", controls->mouse ? MOUSE_OFF : "",
             traits->ansi && !traits->in_strip ? WHOLE_SCREEN_SCROLLS : "", traits->farewell,
             traits->ansi ? PLAIN_TEXT : "", show);
    tty_set_farewell(farewell);
}

void controls_make_room(int cols, int rows)
{
    char up[32];
    /* A row of spaces wraps only if the cursor is after some text, which must stay. */
    for (int col = 0; col < cols; col++)
        tty_add_text(" ");
    tty_add_text("\r");
    for (int row = 1; row < rows; row++)
        tty_add_text("\n");
    snprintf(up, sizeof up, "\033[%dA", rows - 1);
    tty_add_text(rows > 1 ? up : "");
}

void controls_greet(const struct controls *controls)
{
    write_farewell(controls);
    tty_add_text(controls->traits->greeting);
    tty_add_text(controls->traits->hide_cursor);
    if (controls->traits->ansi && !controls->traits->in_strip)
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
    /* A window that grows may fill its new cells with the colours that are set. */
    if (controls->traits->in_strip)
        tty_add_text(OWN_COLOURS);
    if (controls->talkative)
        tty_add_text(END_UPDATE);
}

void controls_ping(void)
{
    tty_add_text(ASK_STATUS);
}

void controls_ask_name(void)
{
    tty_add_text(ASK_NAME);
}

void controls_ring(void)
{
    tty_add_text("\a");
}
