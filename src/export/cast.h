/* asciicast v2: a line of JSON, and then one for each piece of output. The caller checks the
 * stream. */
#pragma once

#include <stdio.h>

void cast_begin(FILE *file, int cols, int rows);

/* The bytes are UTF-8, and end in a NUL. */
void cast_add(FILE *file, double seconds, const char *bytes);
