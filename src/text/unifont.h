/* A GNU Unifont .hex file: one glyph a line, as a code point, a colon and 16 rows of hex digits. */
#pragma once

#include "base/fault.h"
#include "base/light.h"

enum { BITMAP_ROWS = 16, BITMAP_BASELINE = 14 };

struct bitmap {
    int width;                  /* 8 or 16 */
    uint16_t rows[BITMAP_ROWS]; /* the top bit is leftmost */
};

struct unifont;

/* Checks the whole file, but keeps only where each glyph is. NULL on a fault. */
struct unifont *unifont_open(const char *path, struct fault *fault);

/* The copy that a system package installed, or NULL. */
struct unifont *unifont_open_installed(void);

void unifont_close(struct unifont *font);

/* A character with its marks over it. False if the font, which may be NULL, lacks any of them. */
bool unifont_find(const struct unifont *font, const struct cluster *cluster, struct bitmap *bitmap);
