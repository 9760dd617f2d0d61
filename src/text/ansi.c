#include "text/ansi.h"

#include <string.h>
#include <wctype.h>

enum { ESCAPE = 0x1b, TAB_STOP = 8, MAX_CODES = 32, BYTE_ORDER_MARK = 0xfeff };

static uint32_t rgb(int red, int green, int blue)
{
    return (uint32_t)(INK | imin(red, 255) << 16 | imin(green, 255) << 8 | imin(blue, 255));
}

static int cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

/* xterm's 256 colours. */
static uint32_t indexed(int index)
{
    static const uint32_t first[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                     0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                     0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    const int cube = index - 16;
    const int grey = 8 + 10 * (index - 232);
    if (index < 16)
        return INK | first[index];
    if (index < 232)
        return rgb(cube_level(cube / 36), cube_level(cube / 6 % 6), cube_level(cube % 6));
    return rgb(grey, grey, grey);
}

/* Acts on one code, and returns how many numbers it took. */
static int apply_code(struct ansi *ansi, const int *codes, int count)
{
    const int code = codes[0];
    const int tens = code / 10;
    const int units = code % 10;
    uint32_t *colour = tens == 3 || tens == 9    ? &ansi->fore
                       : tens == 4 || tens == 10 ? &ansi->back
                                                 : &(uint32_t){0};
    if (code == 38 || code == 48 || code == 58) {
        const int taken = count > 1 && codes[1] == 5 ? 3 : 5;
        if (taken <= count)
            *colour = taken == 3 ? indexed(codes[2]) : rgb(codes[2], codes[3], codes[4]);
        return taken;
    }
    *colour = units < 8 ? indexed(units + (tens >= 9 ? 8 : 0)) : NO_INK;
    if (code == 0)
        ansi->fore = ansi->back = NO_INK;
    if (code == 0 || code == 7 || code == 27)
        ansi->reversed = code == 7;
    return 1;
}

static void apply_sgr(struct ansi *ansi, const char *text, const char *end)
{
    int codes[MAX_CODES] = {0};
    int count = 1;
    for (; text < end; text++) {
        if (*text >= '0' && *text <= '9')
            codes[count - 1] = imin(codes[count - 1] * 10 + *text - '0', 999);
        else if ((*text != ';' && *text != ':') || count == MAX_CODES)
            return;
        else if (*text == ';' || text[-1] != ':') /* 38:2::R:G:B has an empty field */
            count++;
    }
    for (int i = 0; i < count;)
        i += apply_code(ansi, codes + i, count - i);
}

static void skip_range(struct ansi *ansi, char low, char high)
{
    while (ansi->next < ansi->end && *ansi->next >= low && *ansi->next <= high)
        ansi->next++;
}

/* Reads what follows an escape. A line end stops a sequence that was left open. */
static void read_escape(struct ansi *ansi)
{
    const char *start = ansi->next;
    if (start < ansi->end && *start && strchr("]PX^_", *start)) {
        /* A string: its terminator is then dropped as a control or a sequence of its own. */
        while (ansi->next < ansi->end && !strchr("\a\033\n", *ansi->next))
            ansi->next++;
        return;
    }
    const bool csi = start < ansi->end && *start == '[';
    ansi->next += csi;
    skip_range(ansi, ' ', csi ? '?' : '/');
    if (ansi->next == ansi->end || *ansi->next < '0' || *ansi->next > '~')
        return;
    if (csi && *ansi->next == 'm')
        apply_sgr(ansi, start + 1, ansi->next);
    ansi->next++;
}

/* The cells that a character takes. One too new for the C library to know takes one. */
static int room_for(wchar_t character, int col)
{
    if (character == L'\t')
        return TAB_STOP - col % TAB_STOP;
    if (iswcntrl((wint_t)character) || character == BYTE_ORDER_MARK)
        return 0;
    const int width = wcwidth(character);
    return width < 0 ? 1 : width;
}

static struct art_cell cell_for(const struct ansi *ansi, wchar_t character)
{
    const uint32_t fore = ansi->fore ? ansi->fore : WHITE_INK;
    /* iswspace() leaves out the no-break spaces and the empty braille pattern. */
    if (iswspace((wint_t)character) || wcschr(L"\u00a0\u2007\u202f\u2800", character))
        character = L' ';
    return ansi->reversed ? (struct art_cell){character, ansi->back, fore}
                          : (struct art_cell){character, fore, ansi->back};
}

bool ansi_next(struct ansi *ansi, struct art_cell *cell)
{
    ansi->col += ansi->width;
    while (ansi->next < ansi->end) {
        wchar_t character = 0;
        const size_t left = (size_t)(ansi->end - ansi->next);
        const size_t size = mbrtowc(&character, ansi->next, left, &(mbstate_t){0});
        ansi->broken = size == 0 || size > left;
        if (ansi->broken)
            return false;
        ansi->next += size;
        if (character == ESCAPE)
            read_escape(ansi);
        if (character == L'\n' ||
            (character == L'\r' && ansi->next < ansi->end && *ansi->next != '\n')) {
            ansi->col = 0;
            ansi->row++;
        }
        ansi->width = room_for(character, ansi->col);
        if (ansi->width) {
            *cell = cell_for(ansi, character);
            return true;
        }
    }
    return false;
}
