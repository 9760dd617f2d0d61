/* What the ncurses that this was built with can do. */
#pragma once

#include <stdbool.h>

/* Before 6.1 there is no glow and no strip. */
bool curses_is_modern(void);
