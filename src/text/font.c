#include "text/font.h"

#include <stdlib.h>
#include <string.h>

#include "text/font_data.h"

enum { FIRST_MARK_BELOW = 0x316, DOTLESS_I = 0x131 };

/* Reads a path a stroke at a time. A straight one goes `by` NAN. */
struct tracer {
    const char *path;
    struct vec from, by, to;
};

static float next_number(const char **path)
{
    char *end = NULL;
    const float number = strtof(*path, &end);
    *path = end;
    return number;
}

static struct vec next_point(const char **path)
{
    const float x = next_number(path);
    return (struct vec){x, next_number(path)};
}

/* Moves on to the path's next line or curve. */
static bool next_stroke(struct tracer *tracer)
{
    for (; *tracer->path == 'M'; tracer->to = next_point(&tracer->path))
        tracer->path++;
    if (!*tracer->path)
        return false;
    const char command = *tracer->path++;
    tracer->from = tracer->to;
    if (command == 'Q')
        tracer->by = next_point(&tracer->path);
    if (command != 'V')
        tracer->to.x = next_number(&tracer->path);
    if (command != 'H')
        tracer->to.y = next_number(&tracer->path);
    if (command != 'Q')
        tracer->by = (struct vec){NAN, NAN};
    return true;
}

static const char *path_of(wchar_t character)
{
    const struct stroke_row *row = font_strokes;
    while (row->character && row->character != character)
        row++;
    return row->path;
}

bool font_find(const struct cluster *cluster, struct letter *letter)
{
    wchar_t bare = cluster->text[0];
    const wchar_t mark = cluster->text[1];
    const struct accent_row *accent = font_accents;
    while (accent->mark && (mark ? accent->mark != mark : !wcschr(accent->accented, bare)))
        accent++;
    if (mark && (!accent->mark || cluster->text[2]))
        return false;
    if (accent->mark && !mark)
        bare = (wchar_t)accent->bare[wcschr(accent->accented, bare) - accent->accented];
    const bool above = accent->mark && accent->mark < FIRST_MARK_BELOW;
    *letter =
        (struct letter){path_of(above && bare == L'i' ? DOTLESS_I : bare), accent->path, 0, 0};
    if (!letter->path)
        return false;
    if (above && !wcschr(L"acegimnopqrsuvwxyzæø", bare))
        letter->mark_rise = FONT_ASCENT - 0.4F;
    for (struct tracer tracer = {.path = letter->path}; next_stroke(&tracer);)
        letter->width = fmaxf(letter->width, fmaxf(tracer.from.x, tracer.to.x));
    return true;
}

static void press(struct canvas *canvas, struct vec at, struct vec nib)
{
    const int left = CANVAS_MARGIN + iround(at.x);
    const int top = CANVAS_MARGIN + iround(at.y);
    for (int y = imax(top, 0); y < imin(top + (int)nib.y, CANVAS_SIZE); y++)
        for (int x = imax(left, 0); x < imin(left + (int)nib.x, CANVAS_SIZE); x++)
            canvas->inked[y][x] = true;
}

/* Ends fall on whole pixels, which keeps stems crisp and of one weight. */
static struct vec snapped(struct vec point, struct vec shift, struct vec scale)
{
    return (struct vec){roundf((point.x + shift.x) * scale.x),
                        roundf((point.y + shift.y) * scale.y)};
}

static void draw_path(const char *path, struct vec shift, struct vec scale, struct vec nib,
                      struct canvas *canvas)
{
    for (struct tracer tracer = {.path = path}; next_stroke(&tracer);) {
        const struct vec from = snapped(tracer.from, shift, scale);
        const struct vec to = snapped(tracer.to, shift, scale);
        const bool curved = !isnan(tracer.by.x);
        const struct vec by = curved ? snapped(tracer.by, shift, scale)
                                     : (struct vec){(from.x + to.x) / 2, (from.y + to.y) / 2};
        /* A line takes one press a pixel, so that it is no thicker on a slant. */
        const float first = fmaxf(fabsf(by.x - from.x), fabsf(by.y - from.y));
        const float second = fmaxf(fabsf(to.x - by.x), fabsf(to.y - by.y));
        const int presses = imax(iround(2 * fmaxf(first, second)), 1);
        for (int i = 0; i <= presses; i++) {
            const float t = (float)i / (float)presses;
            press(canvas,
                  (struct vec){mix(mix(from.x, by.x, t), mix(by.x, to.x, t), t),
                               mix(mix(from.y, by.y, t), mix(by.y, to.y, t), t)},
                  nib);
        }
    }
}

void font_draw(const struct letter *letter, struct vec scale, struct vec nib, struct canvas *canvas)
{
    memset(canvas, 0, sizeof *canvas);
    draw_path(letter->path, (struct vec){0, 0}, scale, nib, canvas);
    if (letter->mark)
        draw_path(letter->mark, (struct vec){letter->width / 2, -letter->mark_rise}, scale, nib,
                  canvas);
}
