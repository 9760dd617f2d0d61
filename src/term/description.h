/*
 * Our own terminfo description, for terminals that follow xterm and have 256 colours. It is how
 * curses comes to draw 256-colour glyphs on 24-bit backgrounds, and to leave out what has not
 * changed.
 */
#pragma once

#include "base/basics.h"

#define DESCRIPTION_NAME "fireworks"

/* Colour numbers that it adds. Those of pair 0 send nothing, and so keep whatever is set. */
enum { KEEP_FOREGROUND = 7, KEEP_BACKGROUND = 0, OWN_BACKGROUND = 1, EXACT_COLOUR = 1 << 24 };

/* A program for tiparm that makes it forget the colours and the row that it last sent. */
#define DESCRIPTION_RESET "%{0}%PF%{0}%PB%{0}%PR"

/* The value for TERMINFO, given the real terminal's smcup and rmcup. Valid until the next call. */
const char *description_encode(const char *enter, const char *leave);
