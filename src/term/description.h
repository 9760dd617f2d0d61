/*
 * Our own terminfo description, for terminals that follow xterm. It is how
 * curses comes to draw 256-colour glyphs on 24-bit backgrounds, and to leave out what has not
 * changed.
 */
#pragma once

#include "base/basics.h"

#define DESCRIPTION_NAME "fireworks"

/* Colour numbers that it adds. The default colours send nothing, and so keep whatever is set. */
enum { OWN_BACKGROUND = 1, EXACT_COLOUR = 1 << 24 };

/* A program for tiparm that makes it forget the colours and the row that it last sent. */
#define DESCRIPTION_RESET "%{0}%PF%{0}%PB%{0}%PR"

/* From the cursor down. At the top left corner, tmux would first copy the screen to its history. */
#define ERASE_STRIP "\033[2K\033[2G\033[J\r"

struct description {
    const char *enter, *leave; /* the real terminal's smcup and rmcup */
    bool in_strip; /* rows count from where the cursor was, and it is kept there between frames */
    bool basic;    /* plain ANSI colours and bold, in place of all the above */
};

/* The value for TERMINFO. Valid until the next call. */
const char *description_encode(struct description wanted);
