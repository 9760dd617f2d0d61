/* A logo as a grid of stars that fits the window. */
#pragma once

#include "show/lettering.h"

struct emblem {
    int across, down;  /* stars */
    int width, height; /* dots in each */
};

struct emblem emblem_fit(const struct words *words, const struct stage *stage);

/* The hue of a star, or ANY_HUE where the logo has no ink. */
int emblem_hue(const struct words *words, struct emblem emblem, int x, int y);
