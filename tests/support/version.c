#include "support/version.h"

#include <curses.h>

bool curses_plays_inline(void)
{
    return NCURSES_VERSION_PATCH >= 20180127; /* 6.1 */
}

bool curses_has_glow(void)
{
    return NCURSES_VERSION_PATCH >= 20211021; /* 6.3 */
}
