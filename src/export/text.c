#include "export/text.h"

#include <stdio.h>

enum { DARKEST_INK = 60, LIGHTEST_INK = 170 };

static const struct pen no_pen = {-1, false};

static void put_colours(const struct frame *frame, struct pen pen, struct rgb background)
{
    fputs(pen.bold ? "\033[0;1" : "\033[0", stdout);
    if (pen.colour >= 16)
        printf(";38;5;%d", pen.colour);
    else if (pen.colour >= 0)
        printf(";%d", pen.colour + (pen.colour >= 8 ? 82 : 30));
    if (frame->paint == PAINT_EXACT)
        printf(";48;2;%d;%d;%d", background.red, background.green, background.blue);
    else if (frame->paint == PAINT_GREYS)
        printf(";48;5;%d", grey_nearest(background.green));
    else if (frame->paint == PAINT_BLACK)
        fputs(";40", stdout);
    putchar('m');
}

/* With no sky painted the theme may be light or dark, so only middling shades will do. */
static struct pen pen_for(const struct frame *frame, struct tile tile)
{
    const uint8_t *ramp = hues[tile.hue].ramp;
    int shade = tile.shade;
    if (frame->paint != PAINT_NONE)
        return frame_pen(tile.hue, shade, frame->depth);
    if (frame->depth > DEPTH_256)
        return hues[tile.hue].angle < 0 ? no_pen : frame_pen(tile.hue, SHADE_DIM, frame->depth);
    while (shade < SHADE_PALE && rgb_brightness(rgb_of_colour(ramp[shade])) < DARKEST_INK)
        shade++;
    while (shade > SHADE_EMBER && rgb_brightness(rgb_of_colour(ramp[shade])) > LIGHTEST_INK)
        shade--;
    return frame_pen(tile.hue, shade, frame->depth);
}

static void put_row(const struct frame *frame, int row)
{
    struct pen pen = no_pen;
    uint32_t painted = UINT32_MAX;
    for (int col = 0; col < frame->cols; col++) {
        const struct tile tile = frame->tiles[row * frame->cols + col];
        const struct rgb background = frame->backgrounds[row * frame->cols + col];
        const uint32_t wanted = frame->paint == PAINT_NONE ? UINT32_MAX : rgb_packed(background);
        const struct pen next =
            frame->depth == DEPTH_NONE || !tile.glyph ? pen : pen_for(frame, tile);
        if (next.colour != pen.colour || next.bold != pen.bold || wanted != painted)
            put_colours(frame, next, background);
        pen = next;
        painted = wanted;
        const struct caption *caption =
            tile.glyph == GLYPH_CAPTION ? frame_caption_at(frame, col, row) : NULL;
        if (caption)
            printf("%ls", caption->cluster.text);
        else if (tile.glyph != GLYPH_CAPTION)
            printf("%lc", (wint_t)(tile.glyph ? tile.glyph : L' '));
    }
    puts(pen.colour >= 0 || frame->paint != PAINT_NONE ? "\033[0m" : "");
}

void export_text(const struct frame *frame)
{
    for (int row = 0; row < frame->rows; row++)
        put_row(frame, row);
}
