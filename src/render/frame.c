#include "render/frame.h"

#include <stdlib.h>

void frame_resize(struct frame *frame, int cols, int rows)
{
    frame->cols = cols;
    frame->rows = rows;
    MEMORY_RENEW(frame->tiles, cols * rows);
    MEMORY_RENEW(frame->backgrounds, cols * rows);
    bitset_resize(&frame->lit, cols * rows);
    bitset_resize(&frame->changed, cols * rows);
    if (!frame->captions)
        frame->captions = memory_take(MAX_CAPTIONS, sizeof *frame->captions);
    frame->caption_count = 0;
}

void frame_free(struct frame *frame)
{
    free(frame->tiles);
    free(frame->backgrounds);
    free(frame->lit.words);
    free(frame->changed.words);
    free(frame->captions);
}

void frame_clear(struct frame *frame)
{
    BITSET_EACH (walk, &frame->lit)
        frame->tiles[walk.member] = (struct tile){0};
    bitset_clear(&frame->lit);
    frame->caption_count = 0;
}

void frame_keep(struct frame *frame)
{
    bitset_clear(&frame->changed);
    while (frame->caption_count > 0) {
        const struct caption *caption = &frame->captions[--frame->caption_count];
        for (int col = caption->col; col < caption->col + caption->cluster.width; col++)
            frame_erase(frame, caption->row * frame->cols + col);
    }
}

static void remove_caption(struct frame *frame, int index)
{
    for (int i = 0; frame->tiles[index].glyph == GLYPH_CAPTION && i < frame->caption_count; i++) {
        const int first = frame->captions[i].row * frame->cols + frame->captions[i].col;
        const int last = first + frame->captions[i].cluster.width - 1;
        if (index == first || index == last) {
            frame->tiles[first] = frame->tiles[last] = (struct tile){0};
            frame->captions[i] = frame->captions[--frame->caption_count];
        }
    }
}

void frame_caption(struct frame *frame, const struct caption *caption)
{
    const int first = caption->row * frame->cols + caption->col;
    const int last = first + caption->cluster.width - 1;
    if (caption->row < 0 || caption->row >= frame->rows || caption->col < 0 ||
        caption->col + caption->cluster.width > frame->cols || frame->caption_count == MAX_CAPTIONS)
        return;
    remove_caption(frame, first);
    remove_caption(frame, last);
    frame->captions[frame->caption_count++] = *caption;
    for (int index = first; index <= last; index++)
        frame_put(
            frame, index,
            (struct tile){GLYPH_CAPTION, caption->hue, shade_of(caption->level), WEIGHT_HELD});
}

const struct caption *frame_caption_at(const struct frame *frame, int col, int row)
{
    for (const struct caption *caption = frame->captions;
         caption < frame->captions + frame->caption_count; caption++)
        if (caption->col == col && caption->row == row)
            return caption;
    return NULL;
}
