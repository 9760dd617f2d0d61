#include "render/field.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void field_resize(struct field *field, int cols, int rows)
{
    field->cols = cols;
    field->rows = rows;
    MEMORY_RENEW(field->samples, cols * rows);
    MEMORY_RENEW(field->spare, cols * rows);
}

void field_free(struct field *field)
{
    free(field->samples);
    free(field->spare);
}

void field_clear(struct field *field)
{
    memset(field->samples, 0, (size_t)field->cols * (size_t)field->rows * sizeof(colour));
}

void field_blur(struct field *field, int passes)
{
    const int cols = field->cols;
    for (int pass = 0; pass < passes; pass++) {
        for (int row = 0; row < field->rows; row++) {
            const colour *in = &field->samples[(size_t)row * (size_t)cols];
            for (int col = 0; col < cols; col++)
                field->spare[row * cols + col] =
                    in[imax(col - 1, 0)] + 2 * in[col] + in[imin(col + 1, cols - 1)];
        }
        for (int row = 0; row < field->rows; row++) {
            const int above = imax(row - 1, 0) * cols;
            const int below = imin(row + 1, field->rows - 1) * cols;
            for (int col = 0; col < cols; col++)
                field->samples[row * cols + col] =
                    (field->spare[above + col] + 2 * field->spare[row * cols + col] +
                     field->spare[below + col]) /
                    16;
        }
    }
}

void field_enlarge_row(const struct field *field, int across, int down, int row, colour *out,
                       int count)
{
    const float y = fclamp(((float)row + 0.5F) / (float)down - 0.5F, 0, (float)field->rows - 1);
    const int top = (int)y * field->cols;
    const int bottom = imin((int)y + 1, field->rows - 1) * field->cols;
    const float lower = y - (float)(int)y;
    colour left = field->samples[top] + (field->samples[bottom] - field->samples[top]) * lower;
    int col = 0;
    for (; col < across / 2 && col < count; col++)
        out[col] = left;
    for (int sample = 1; col < count; sample++) {
        const int next = imin(sample, field->cols - 1);
        const colour upper = field->samples[top + next];
        const colour right = upper + (field->samples[bottom + next] - upper) * lower;
        const colour slope = (right - left) / (float)across;
        colour value = across % 2 ? left : left + slope / 2;
        for (const int end = imin(col + across, count); col < end; col++, value += slope)
            out[col] = value;
        left = right;
    }
}
