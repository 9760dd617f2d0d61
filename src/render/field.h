/* A coarse picture of light, which can be blurred and read between its samples. */
#pragma once

#include "base/basics.h"

/* Red, green and blue, where 1 is one step of 255, and a fourth number that is free. */
typedef float colour __attribute__((vector_size(16)));

struct field {
    int cols, rows;
    colour *samples, *spare;
};

void field_resize(struct field *field, int cols, int rows);
void field_free(struct field *field);
void field_clear(struct field *field);

/* Two passes spread a sample by about one sample each way. Light does not leak out at the edges. */
void field_blur(struct field *field, int passes);

/* Writes one row of a picture with `across` and `down` times as many samples, from `count` of them.
 */
void field_enlarge_row(const struct field *field, int across, int down, int row, colour *out,
                       int count);
