/* Text as a terminal would place and colour it. Every escape sequence but SGR is dropped. */
#pragma once

#include <wchar.h>

#include "text/raster.h"

struct art_cell {
    wchar_t character;   /* any blank is a space */
    uint32_t fore, back; /* as a raster's pixels */
};

/* Start it with `next` and `end` alone. */
struct ansi {
    const char *next, *end;
    int col, row, width; /* of the last character, in cells */
    uint32_t fore, back; /* NO_INK is the default */
    bool reversed;
    bool broken; /* it stopped at bytes that are not text */
};

/* Reads the next character that takes up room, and returns false if there is none. */
bool ansi_next(struct ansi *ansi, struct art_cell *cell);
