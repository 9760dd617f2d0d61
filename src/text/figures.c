/*
 * Blocks, braille and letters fill parts of their own cell. Line characters are strokes, whose ends
 * reach out to the strokes next door: in a font, `_` stops half a cell short of the `|` it means to
 * meet.
 */
#include "text/figures.h"

#include <stdlib.h>

#include "base/memory.h"

/* A path is pairs of digits, x from 0 to 4 and y from 0 to 8: quarters of a cell's width. */
enum { ACROSS = 4, DOWN = 8 };

/* Squared distances, in those units, over which an end joins another stroke. */
enum { CLOSE = 5, STRETCH = 16 };

static const float stroke_radius = 1.5F;

static const struct stroke {
    const wchar_t *characters;
    const char *path;
} strokes[] = {
    {L"_", "0848"},        {L"|", "202428"},     {L"/╱", "082440"},    {L"\\╲", "002448"},
    {L"-~", "0444"},       {L"=", "0343450503"}, {L"({", "30131538"},  {L")}", "10333518"},
    {L"<", "400448"},      {L">", "004408"},     {L"[", "40202848"},   {L"]", "00202808"},
    {L"'\"´", "2022"},     {L"`", "2032"},       {L",", "2628"},       {L".", "2728"},
    {L"^", "042044"},      {L"¯‾", "0040"},      {L"+", "0444242028"}, {L"Vv", "002840"},
    {L"X╳", "0048244008"},
};

/* For each box-drawing character, a hex digit of its arms: 1 left, 2 right, 4 up and 8 down. */
static const char box_arms[] = "33cc33cc33ccaaaa999966665555eeeeeeeeddddddddbbbbbbbb77777777ffff"
                               "ffffffffffff33cc3caaa999666555eeedddbbb777fffa956000142814283c3c";

static const char *const arm_paths[] = {
    "",     "0424",   "2444",   "0444",     "2024",   "042420",   "442420",   "04442420",
    "2428", "042428", "442428", "04442428", "202428", "20282404", "20282444", "0444242028"};

struct point {
    int x, y;
};

static bool is_by_a_slash(const struct sheet *sheet, int at)
{
    for (int i = 0; i < 9; i++) {
        const wchar_t near = sheet->cells[at + (i / 3 - 1) * sheet->cols + i % 3 - 1].character;
        if (near == L'/' || near == L'\\')
            return true;
    }
    return false;
}

/* Empty if the cell is no stroke. */
static const char *path_of(const struct sheet *sheet, int at)
{
    const wchar_t character = sheet->cells[at].character;
    /* figlet makes the points of W and X from letters, but other art is filled with them. */
    if (!character || (wcschr(L"VvX", character) && !is_by_a_slash(sheet, at)))
        return "";
    for (int i = 0; i < COUNT(strokes); i++)
        if (wcschr(strokes[i].characters, character))
            return strokes[i].path;
    if (character < L'─' || character > L'╿')
        return "";
    const char digit = box_arms[character - L'─'];
    return arm_paths[digit <= '9' ? digit - '0' : digit - 'a' + 10];
}

/* Whether a character that is no stroke covers a place in its cell, given in eighths. */
static bool covers(wchar_t character, int x, int y)
{
    static const uint8_t braille[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    /* From U+2596: 1 upper left, 2 upper right, 4 lower left and 8 lower right. */
    static const uint8_t quadrants[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    if (character >= L'⠁' && character <= L'⣿')
        return character & braille[y / 2][x / 4];
    if (character >= L'▁' && character <= L'█')
        return 7 - y <= (int)(character - L'▁');
    if (character >= L'▉' && character <= L'▏')
        return x <= (int)(L'▏' - character);
    if (character >= L'▖' && character <= L'▟')
        return quadrants[character - L'▖'] >> (y / 4 * 2 + x / 4) & 1;
    switch (character) {
    case L'▀':
        return y < 4;
    case L'▐':
        return x >= 4;
    case L'▔':
        return y == 0;
    case L'▕':
        return x == 7;
    default:
        return character > L' ';
    }
}

static void fill_cell(const struct sheet *sheet, int at, bool stroke, struct raster *raster)
{
    const struct art_cell *cell = &sheet->cells[at];
    const int width = raster->width / sheet->cols;
    const int height = 2 * width;
    const int corner = at / sheet->cols * height * raster->width + at % sheet->cols * width;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            /* Counted from the nearer side, so that an eighth block shows in the smallest cell. */
            const int across = 2 * x < width ? x * 8 / width : 7 - (width - 1 - x) * 8 / width;
            const int down = y < width ? y * 8 / height : 7 - (height - 1 - y) * 8 / height;
            raster->pixels[corner + y * raster->width + x] =
                !stroke && covers(cell->character, across, down) ? cell->fore : cell->back;
        }
}

struct pen {
    struct raster *raster;
    float scale; /* pixels to a unit */
    uint32_t colour;
};

static void draw_line(const struct pen *pen, struct point from, struct point to)
{
    const float dx = (float)(to.x - from.x);
    const float dy = (float)(to.y - from.y);
    const float length = dx * dx + dy * dy;
    const int left = ifloor(((float)imin(from.x, to.x) - stroke_radius) * pen->scale);
    const int right = ifloor(((float)imax(from.x, to.x) + stroke_radius) * pen->scale);
    const int top = ifloor(((float)imin(from.y, to.y) - stroke_radius) * pen->scale);
    const int bottom = ifloor(((float)imax(from.y, to.y) + stroke_radius) * pen->scale);
    for (int y = top; y <= bottom && length > 0; y++)
        for (int x = left; x <= right; x++) {
            float off_x = ((float)x + 0.5F) / pen->scale - (float)from.x;
            float off_y = ((float)y + 0.5F) / pen->scale - (float)from.y;
            const float share = fclamp((off_x * dx + off_y * dy) / length, 0, 1);
            off_x -= share * dx;
            off_y -= share * dy;
            if (off_x * off_x + off_y * off_y <= stroke_radius * stroke_radius)
                pen->raster->pixels[y * pen->raster->width + x] = pen->colour;
        }
}

static struct point point_of(const struct sheet *sheet, int at, const char *digits)
{
    return (struct point){at % sheet->cols * ACROSS + digits[0] - '0',
                          at / sheet->cols * DOWN + digits[1] - '0'};
}

/* Joins an end to each point that is close. Failing that, `_` stretches along its own line. */
static void join(const struct sheet *sheet, const char **paths, int at, struct point end,
                 const struct pen *pen)
{
    struct point far = end;
    bool joined = false;
    for (int i = 0; i < 9; i++) {
        const int near = at + (i / 3 - 1) * sheet->cols + i % 3 - 1;
        for (const char *path = paths[near]; near != at && *path; path += 2) {
            const struct point to = point_of(sheet, near, path);
            const int distance = (to.x - end.x) * (to.x - end.x) + (to.y - end.y) * (to.y - end.y);
            if (distance <= CLOSE) {
                draw_line(pen, end, to);
                joined = true;
            } else if (distance <= STRETCH && to.y == end.y) {
                far = to;
            }
        }
    }
    if (!joined && sheet->cells[at].character == L'_')
        draw_line(pen, end, far);
}

void figures_draw(const struct sheet *sheet, struct raster *raster)
{
    const int count = sheet->cols * sheet->rows;
    const char **paths = (const char **)memory_take(count, sizeof *paths);
    for (int at = 0; at < count; at++) {
        paths[at] = path_of(sheet, at);
        fill_cell(sheet, at, *paths[at], raster);
    }
    struct pen pen = {raster, (float)raster->width / (float)(sheet->cols * ACROSS), NO_INK};
    for (int at = 0; at < count; at++) {
        const char *path = paths[at];
        if (!*path)
            continue;
        pen.colour = sheet->cells[at].fore;
        join(sheet, paths, at, point_of(sheet, at, path), &pen);
        for (; path[2]; path += 2)
            draw_line(&pen, point_of(sheet, at, path), point_of(sheet, at, path + 2));
        join(sheet, paths, at, point_of(sheet, at, path), &pen);
    }
    free((void *)paths);
}
