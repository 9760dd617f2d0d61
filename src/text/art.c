#include "text/art.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "text/figures.h"
#include "text/ink.h"
#include "text/logo.h"

/* A cell is never fewer pixels than braille has dots. */
enum { MAX_COLS = MAX_LOGO_SIDE / 2, MAX_ROWS = MAX_LOGO_SIDE / 4, WIDEST_CELL = 8 };

/* Art that paints its backgrounds uses black for where there is nothing. */
static uint32_t unless_dark(uint32_t colour)
{
    return ink_shows(colour, INK) ? colour : NO_INK;
}

static bool next_inked(struct ansi *ansi, struct art_cell *cell)
{
    while (ansi_next(ansi, cell)) {
        if (cell->back)
            *cell = (struct art_cell){cell->character, unless_dark(cell->fore),
                                      unless_dark(cell->back)};
        if (cell->back || cell->character != L' ')
            return true;
    }
    return false;
}

bool art_decode(const char *bytes, size_t size, struct raster *raster, struct fault *fault)
{
    const struct ansi start = {.next = bytes, .end = bytes + size};
    struct ansi ansi = start;
    struct art_cell cell;
    struct sheet sheet = {0};
    bool has_blocks = false;
    while (next_inked(&ansi, &cell)) {
        sheet.cols = imax(sheet.cols, ansi.col + ansi.width);
        sheet.rows = ansi.row + 1;
        has_blocks |= cell.character == L'█';
        if (sheet.cols > MAX_COLS || sheet.rows > MAX_ROWS)
            return fault_set(fault, "the art is over %d columns or %d lines; shrink it", MAX_COLS,
                             MAX_ROWS);
    }
    if (ansi.broken)
        return fault_set(fault, "this is neither UTF-8 text art nor a PBM, PGM or PPM picture");
    /* An empty cell all round gives strokes room to overhang, and every cell eight neighbours. */
    sheet.cols += 2;
    sheet.rows += 2;
    sheet.cells = memory_take(sheet.cols * sheet.rows, sizeof *sheet.cells);
    for (ansi = start; next_inked(&ansi, &cell);) {
        /* Beside full blocks, light shade is a backdrop or a shadow, and would blot them out. */
        if (has_blocks && cell.character == L'░')
            cell.character = L' ';
        for (int i = 0; i < ansi.width; i++)
            sheet.cells[(ansi.row + 1) * sheet.cols + ansi.col + 1 + i] = cell;
    }
    /* Even, and small enough to need no shrinking if it can be, so that columns stay exact. */
    const int width = iclamp(KEPT_SIDE / imax(sheet.cols, 2 * sheet.rows) / 2 * 2, 2, WIDEST_CELL);
    *raster = (struct raster){.width = sheet.cols * width, .height = sheet.rows * 2 * width};
    raster->pixels = memory_take(raster->width * raster->height, sizeof *raster->pixels);
    figures_draw(&sheet, raster);
    free(sheet.cells);
    return true;
}

static bool is_drawing(wchar_t character)
{
    return (character >= L'─' && character <= L'◿') || (character >= L'⠁' && character <= L'⣿') ||
           wcschr(L"_|/\\-=()<>'`,.#*+@^~[]{}\"$%&¯´‾", character);
}

bool logo_is_art(const char *text)
{
    struct ansi ansi = {.next = text, .end = text + strlen(text)};
    struct art_cell cell;
    int drawing = 0;
    int other = 0;
    int lines = 0;
    int worded_lines = 0;
    int last_row = -1;
    int last_worded_row = -1;
    wchar_t letter = 0; /* the character before, if it was no drawing */
    while (ansi_next(&ansi, &cell)) {
        const bool blank = cell.character == L' ';
        const bool drawn = blank ? cell.back != NO_INK : is_drawing(cell.character);
        const wchar_t before = ansi.col ? letter : 0;
        letter = blank || drawn ? 0 : cell.character;
        if (!drawn && !letter)
            continue;
        drawing += drawn;
        other += !drawn;
        lines += ansi.row != last_row;
        last_row = ansi.row;
        /* Two different letters together make a word, which art would turn into a bar. */
        if (letter && before && letter != before) {
            worded_lines += ansi.row != last_worded_row;
            last_worded_row = ansi.row;
        }
    }
    /* Art may have a caption, but words between rules or in a frame are still words. */
    return !ansi.broken && lines >= 2 && drawing > 2 * other && lines > 5 * worded_lines;
}
