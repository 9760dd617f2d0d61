#include "export/pixels.h"

#include <stdlib.h>

#include "export/stamp.h"

enum { STAMPS = 1021, CHANNELS = 3 };

void pixels_start(struct pixels *pixels, int cols, int rows, int cell_width,
                  const struct unifont *font)
{
    *pixels = (struct pixels){cell_width, 2 * cell_width, cols * cell_width, rows * 2 * cell_width,
                              .font = font};
    pixels->image = memory_take(pixels->width * pixels->height, sizeof *pixels->image);
    pixels->stamps = memory_take(STAMPS, sizeof *pixels->stamps);
    pixels->blend = memory_take(cols * CHANNELS, sizeof *pixels->blend);
}

void pixels_stop(struct pixels *pixels)
{
    free(pixels->image);
    free(pixels->stamps);
    free(pixels->blend);
}

/* Silhouettes are pure black, and keep their sharp edges. */
static bool is_black(struct rgb rgb)
{
    return !(rgb.red | rgb.green | rgb.blue);
}

/* Blends each cell of a row with the one above or below, for one line of pixels. */
static void blend_down(const struct pixels *pixels, const struct frame *frame, int y)
{
    const int height = pixels->cell_height;
    const int row = y / height;
    const int offset = 2 * (y % height) + 1 - height; /* from the cell's middle, in half pixels */
    const struct rgb *own = &frame->backgrounds[(size_t)row * (size_t)frame->cols];
    const struct rgb *next =
        &frame->backgrounds[(size_t)iclamp(row + (offset < 0 ? -1 : 1), 0, frame->rows - 1) *
                            (size_t)frame->cols];
    const int share = 128 * abs(offset) / height;
    for (int col = 0; col < frame->cols; col++) {
        const struct rgb other = is_black(own[col]) || is_black(next[col]) ? own[col] : next[col];
        int *out = &pixels->blend[(size_t)col * CHANNELS];
        out[0] = own[col].red * (256 - share) + other.red * share;
        out[1] = own[col].green * (256 - share) + other.green * share;
        out[2] = own[col].blue * (256 - share) + other.blue * share;
    }
}

static void blend_across(const struct pixels *pixels, int cols, struct rgb *out)
{
    const int width = pixels->cell_width;
    int shares[STAMP_SIDE] = {0};
    for (int x = 0; x < width; x++)
        shares[x] = 128 * abs(2 * x + 1 - width) / width;
    for (int col = 0; col < cols; col++) {
        const int *own = &pixels->blend[(size_t)col * CHANNELS];
        for (int side = 0; side < 2; side++) {
            const int *other =
                &pixels->blend[(size_t)iclamp(col + 2 * side - 1, 0, cols - 1) * CHANNELS];
            other = (own[0] | own[1] | own[2]) && (other[0] | other[1] | other[2]) ? other : own;
            for (int x = side * width / 2; x < (side + 1) * width / 2; x++)
                *out++ = (struct rgb){
                    (uint8_t)((own[0] * 256 + (other[0] - own[0]) * shares[x] + 32768) >> 16),
                    (uint8_t)((own[1] * 256 + (other[1] - own[1]) * shares[x] + 32768) >> 16),
                    (uint8_t)((own[2] * 256 + (other[2] - own[2]) * shares[x] + 32768) >> 16)};
        }
    }
}

static uint8_t over(int back, int ink, int cover)
{
    return (uint8_t)((back * (255 - cover) + ink * cover + 127) / 255);
}

static void draw_glyph(struct pixels *pixels, const struct cluster *cluster, int col, int row,
                       struct rgb ink)
{
    struct stamp *stamp = &pixels->stamps[(unsigned)cluster->text[0] % STAMPS];
    if (stamp->character != cluster->text[0] || cluster->text[1])
        stamp_make(stamp, cluster, pixels->cell_width, pixels->font);
    for (int y = 0; y < pixels->cell_height; y++) {
        struct rgb *out = &pixels->image[(row * pixels->cell_height + y) * pixels->width +
                                         col * pixels->cell_width];
        for (int x = 0; x < pixels->cell_width * cluster->width; x++) {
            const int cover = stamp->cover[y][x];
            if (cover)
                out[x] = (struct rgb){over(out[x].red, ink.red, cover),
                                      over(out[x].green, ink.green, cover),
                                      over(out[x].blue, ink.blue, cover)};
        }
    }
    /* One with marks must not stand in for the bare letter. */
    stamp->character = cluster->text[1] ? 0 : stamp->character;
}

void pixels_draw(struct pixels *pixels, const struct frame *frame)
{
    for (int y = 0; y < pixels->height; y++) {
        blend_down(pixels, frame, y);
        blend_across(pixels, frame->cols, &pixels->image[(size_t)y * (size_t)pixels->width]);
    }
    BITSET_EACH (walk, &frame->lit) {
        const struct tile tile = frame->tiles[walk.member];
        const int col = walk.member % frame->cols;
        const int row = walk.member / frame->cols;
        const struct caption *caption =
            tile.glyph == GLYPH_CAPTION ? frame_caption_at(frame, col, row) : NULL;
        if (caption || tile.glyph > GLYPH_CAPTION)
            draw_glyph(pixels, caption ? &caption->cluster : &(struct cluster){{tile.glyph}, 1},
                       col, row, rgb_of_colour(frame_colour(frame, tile)));
    }
}
