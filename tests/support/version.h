/* What the ncurses of this build can do. */
#pragma once

#include <stdbool.h>

bool curses_plays_inline(void);
bool curses_has_glow(void);
