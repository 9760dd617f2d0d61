/* The intensity and hue of every cell, decaying into trails. */
#pragma once

#include "base/light.h"

/* What a cell shows. */
struct light {
    int index; /* row * cols + col */
    uint8_t dots, hue, level;
    uint8_t weight; /* a WEIGHT_ from frame.h */
    uint8_t shine;  /* of the heads in it */
    uint16_t col, row;
};

struct grid;

struct grid *grid_create(void);
void grid_destroy(struct grid *grid);

/* Empties the grid. Nothing is lit below the stage's ground. */
void grid_resize(struct grid *grid, const struct stage *stage);

/* Moves on to a step, and leaves its streaks. */
void grid_deposit(struct grid *grid, int64_t step, const struct streak *streaks, int count);

/*
 * Lays heads over the trails and lists the lit cells in order, until the next call. Without `all`
 * it leaves out those that are only fading. One that has just gone out is listed too, with no dots.
 */
int grid_read(struct grid *grid, const struct sky_state *sky, bool all,
              const struct light **lights);
