/*
 * Our own terminfo description, for terminals that follow xterm. It is how curses comes to draw
 * 256-colour glyphs on 24-bit backgrounds, and to leave out a colour that has not changed.
 */
#pragma once

#include "render/frame.h"

#define DESCRIPTION_NAME "fireworks"

/* A program for tparm that makes it forget the colours and the row that it last sent. Its parameter
 * must be 0 when curses starts, and 1 when it draws. */
#define DESCRIPTION_RESET "%{0}%PP%{0}%PR%p1%PS"

/* From the cursor down. At the top left corner, tmux would first copy the screen to its history. */
#define ERASE_STRIP "\033[2K\033[2G\033[J\r"

struct description {
    const char *enter, *leave; /* the real terminal's smcup and rmcup */
    bool in_strip; /* rows count from where the cursor was, and it is kept there between frames */
    bool basic;    /* ordinary pairs and bold, in place of pairs that hold their colours */
};

/* The value for TERMINFO. Valid until the next call. */
const char *description_encode(struct description wanted);

/* The pair that stands for these colours. Odd values of red and blue are rounded down. */
int description_pair(int front, enum paint paint, struct rgb back);
