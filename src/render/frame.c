#include "render/frame.h"

#include <stdlib.h>

enum { TILES_IN_A_WORD = 64 };
enum { BRIGHT = 8 }; /* added to one of the 8 colours */

struct pen frame_pen(uint8_t ink, enum depth depth)
{
    const int hue = ink / SHADE_COUNT;
    const int shade = ink % SHADE_COUNT;
    const int basic = hues[shade == SHADE_HOT ? HUE_WHITE : hue].basic;
    const bool bright = shade >= (hue == HUE_SMOKE ? SHADE_PALE : SHADE_MID);
    switch (depth) {
    case DEPTH_16:
        /* Bright black is the only dark grey. */
        if (hues[hue].angle < 0 && shade <= SHADE_DIM)
            return (struct pen){BRIGHT, false};
        return (struct pen){basic + (bright ? BRIGHT : 0), bright};
    case DEPTH_8:
        return (struct pen){basic, bright};
    case DEPTH_NONE:
        return (struct pen){-1, bright};
    default:
        /* Bold thickens the dots, and costs nothing while it never changes. */
        return (struct pen){hues[hue].ramp[shade], true};
    }
}

void frame_resize(struct frame *frame, int cols, int rows)
{
    frame->cols = cols;
    frame->rows = rows;
    frame->tiles =
        memory_replace(frame->tiles, cols * rows + TILES_IN_A_WORD, sizeof *frame->tiles);
    bitset_resize(&frame->lit, cols * rows);
    if (!frame->captions)
        frame->captions = memory_take(MAX_CAPTIONS, sizeof *frame->captions);
    frame->caption_count = 0;
}

void frame_free(struct frame *frame)
{
    free(frame->tiles);
    free(frame->lit.words);
    free(frame->captions);
}

void frame_clear(struct frame *frame)
{
    for (int word = 0; word < frame->lit.word_count; word++)
        if (frame->lit.words[word])
            memset(&frame->tiles[(size_t)word * TILES_IN_A_WORD], 0,
                   TILES_IN_A_WORD * sizeof *frame->tiles);
    bitset_clear(&frame->lit);
    frame->caption_count = 0;
}

void frame_caption(struct frame *frame, const struct caption *caption)
{
    const int first = caption->row * frame->cols + caption->col;
    const int last = first + caption->cluster.width - 1;
    if (caption->row < 0 || caption->row >= frame->rows || caption->col < 0 ||
        caption->col + caption->cluster.width > frame->cols ||
        frame->caption_count == MAX_CAPTIONS || frame->tiles[first].glyph == GLYPH_CAPTION ||
        frame->tiles[last].glyph == GLYPH_CAPTION)
        return;
    frame->captions[frame->caption_count++] = *caption;
    const uint8_t ink = ink_of(caption->hue, (int)shade_of(caption->level));
    for (int index = first; index <= last; index++)
        frame_put(frame, index, (struct tile){GLYPH_CAPTION, ink, WEIGHT_HELD});
}
