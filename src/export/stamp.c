#include "export/stamp.h"

#include <string.h>

#include "text/font.h"

enum { BRAILLE = 0x2800, UPPER_HALF = 0x2580, FULL_BLOCK = 0x2588, MIDDLE_DOT = 0xb7, FINE = 4 };

#define DOT_RADIUS 0.31F /* as a share of the distance between dots */

static void add_dot(struct stamp *stamp, float x, float y, float radius)
{
    /* One so small has no room to be round, and soft edges would use up a GIF's colours. */
    if (radius < 1) {
        for (int i = 0; i < 4; i++)
            stamp->cover[(int)y - i / 2][(int)x - i % 2] = 255;
        return;
    }
    for (int row = 0; row < STAMP_SIDE; row++) {
        for (int col = 0; col < STAMP_SIDE; col++) {
            const float inside =
                radius + 0.5F - hypotf((float)col + 0.5F - x, (float)row + 0.5F - y);
            stamp->cover[row][col] =
                (uint8_t)imax(stamp->cover[row][col], iround(255 * fclamp(inside, 0, 1)));
        }
    }
}

static void make_braille(struct stamp *stamp, unsigned pattern, float pitch)
{
    static const uint8_t places[][2] = {{0, 0}, {0, 1}, {0, 2}, {1, 0},
                                        {1, 1}, {1, 2}, {0, 3}, {1, 3}};
    for (int dot = 0; dot < COUNT(places); dot++)
        if (pattern >> dot & 1)
            add_dot(stamp, ((float)places[dot][0] + 0.5F) * pitch,
                    ((float)places[dot][1] + 0.5F) * pitch, DOT_RADIUS * pitch);
}

static void make_block(struct stamp *stamp, wchar_t block, int width)
{
    const int height = 2 * width;
    const int top = block == UPPER_HALF ? 0 : height - (int)(block - UPPER_HALF) * height / 8;
    for (int row = top; row < (block == UPPER_HALF ? height / 2 : height); row++)
        memset(stamp->cover[row], 255, (size_t)width);
}

/* Drawn large, and averaged down. */
static void make_letter(struct stamp *stamp, const struct letter *letter, int width, int height)
{
    static struct canvas canvas;
    const float wide = (float)(FINE * width) * 0.62F;
    const struct vec scale = {wide / fmaxf(letter->width, 7),
                              (float)(FINE * height) * 0.56F / FONT_CAP};
    const int left =
        CANVAS_MARGIN - iround(((float)(FINE * width - FINE) - letter->width * scale.x) / 2);
    const int top = CANVAS_MARGIN - FINE * height / 6;
    font_draw(letter, scale, (struct vec){FINE + 1, FINE + 1}, &canvas);
    for (int y = 0; y < FINE * height; y++)
        for (int x = 0; x < FINE * width; x++)
            if (canvas.inked[top + y][left + x])
                stamp->cover[y / FINE][x / FINE] += 255 / (FINE * FINE);
}

static void make_bitmap(struct stamp *stamp, const struct bitmap *bitmap, int width, int height)
{
    for (int y = 0; y < BITMAP_ROWS; y++)
        for (int x = 0; x < bitmap->width; x++)
            if (bitmap->rows[y] << x & 0x8000)
                stamp->cover[y * height / BITMAP_ROWS][x * width / bitmap->width] = 255;
}

void stamp_make(struct stamp *stamp, const struct cluster *cluster, int cell_width,
                const struct unifont *font)
{
    const wchar_t character = cluster->text[0];
    const int width = cell_width * cluster->width;
    struct letter letter;
    struct bitmap bitmap;
    *stamp = (struct stamp){.character = character};
    if (character >> 8 == BRAILLE >> 8)
        make_braille(stamp, (unsigned)character, (float)cell_width / DOTS_ACROSS);
    else if (character >= UPPER_HALF && character <= FULL_BLOCK)
        make_block(stamp, character, cell_width);
    else if (character == MIDDLE_DOT)
        add_dot(stamp, (float)cell_width / 2, (float)cell_width,
                DOT_RADIUS * (float)cell_width / 2);
    else if (character == L' ')
        return;
    else if (!font_find(cluster, &letter) && unifont_find(font, cluster, &bitmap))
        make_bitmap(stamp, &bitmap, width, 2 * cell_width);
    else if (font_find(cluster, &letter) || font_find(&(struct cluster){L"?", 1}, &letter))
        make_letter(stamp, &letter, width, 2 * cell_width);
}
