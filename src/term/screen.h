/* Curses, which draws every glyph. It writes to a spool, never to the terminal itself. */
#pragma once

#include "base/fault.h"
#include "link/damage.h"

struct screen_traits {
    enum depth depth; /* DEPTH_256 at the most */
    enum paint paint; /* the best that curses can send */
    bool in_strip;
    bool ansi; /* it will ignore control sequences that it does not know */
    char hide_cursor[64], show_cursor[64];
    char greeting[256],
        farewell[512]; /* what curses sends to start, and to end on a clean screen */
};

/* The colours that TERM has, or DEPTH_AUTO, with a fault, if it cannot show the picture. */
enum depth screen_depth(struct fault *fault);

/* Sends nothing to the terminal. With `in_strip` it draws under the cursor, not on the whole
 * screen. Returns NULL on a fault. */
const struct screen_traits *screen_open(enum depth wanted, bool in_strip, int cols, int rows,
                                        struct fault *fault);
void screen_close(void);

/* Each of these leaves the screen blank, and has the next update repaint it. */
void screen_resize(int cols, int rows);
void screen_clear(void);

void screen_put(const struct frame *frame, const struct change *changes, int count);

/* Works out the bytes for what was put. They are valid until the next call. */
const char *screen_update(size_t *size);
