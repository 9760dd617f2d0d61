#include "support/version.h"

#include <curses.h>

bool curses_is_modern(void)
{
    return NCURSES_VERSION_PATCH >= 20200212;
}
