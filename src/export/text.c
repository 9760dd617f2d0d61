#include "export/text.h"

#include <stdio.h>

/* Sets the ink, on the sky if that is painted. */
static void put_pen(struct pen pen, int sky)
{
    fputs(pen.bold ? "\033[0;1" : "\033[0", stdout);
    if (pen.colour >= 0)
        printf(pen.colour >= 16 ? ";38;5;%d" : ";%d", pen.colour + (pen.colour >= 16  ? 0
                                                                    : pen.colour >= 8 ? 82
                                                                                      : 30));
    if (sky >= 0)
        printf(sky ? ";48;5;%d" : ";4%d", sky);
    putchar('m');
}

static const struct caption *caption_at(const struct frame *frame, int col, int row)
{
    for (const struct caption *caption = frame->captions;
         caption < frame->captions + frame->caption_count; caption++)
        if (caption->col == col && caption->row == row)
            return caption;
    return NULL;
}

static void put_row(const struct frame *frame, int row, enum depth depth, int sky)
{
    const struct tile *tiles = &frame->tiles[(size_t)row * (size_t)frame->cols];
    const struct pen none = {-1, false};
    struct pen pen = none;
    if (sky >= 0)
        put_pen(pen, sky);
    for (int col = 0; col < frame->cols; col++) {
        const struct pen next =
            depth == DEPTH_NONE || !tiles[col].glyph ? pen : frame_pen(tiles[col].ink, depth);
        if (next.colour != pen.colour || next.bold != pen.bold)
            put_pen(next, sky);
        pen = next;
        const struct caption *caption =
            tiles[col].glyph == GLYPH_CAPTION ? caption_at(frame, col, row) : NULL;
        if (caption)
            printf("%ls", caption->cluster.text);
        else if (tiles[col].glyph != GLYPH_CAPTION)
            printf("%lc", (wint_t)(tiles[col].glyph ? tiles[col].glyph : L' '));
    }
    if (pen.colour >= 0 || sky >= 0)
        put_pen(none, -1);
    putchar('\n');
}

void export_text(const struct frame *frame, enum depth depth, int sky)
{
    for (int row = 0; row < frame->rows; row++)
        put_row(frame, row, depth, sky);
}
