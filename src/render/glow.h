/* The light that the fireworks give the sky, as a background for each cell. No I/O. */
#pragma once

#include "render/frame.h"
#include "render/grid.h"

struct glow_input {
    int64_t step;
    const struct light *lights;
    int light_count;
    const struct sky_state *sky;
    float strength;
    float horizon; /* how much the lowest sky is lit, from 0 to 1 */
    bool fine;     /* with shine and billows, which are blotches in steps of grey */
};

struct glow;

struct glow *glow_create(void);
void glow_destroy(struct glow *glow);
void glow_resize(struct glow *glow, const struct stage *stage);

/* Fills in every row above the ground. The result depends on nothing but the input. */
void glow_paint(struct glow *glow, const struct glow_input *input, struct rgb *backgrounds);
