/* From light to a frame: the grid, then the scenery behind it, as glyphs and inks. No I/O. */
#pragma once

#include "render/frame.h"
#include "render/scenery.h"

struct view {
    int cols, rows;
    float aspect;
    enum glyphs glyphs;
    enum scene scene;
};

enum shading {
    SHADING_RICH,
    SHADING_PLAIN, /* fewer shades, to save bytes */
    SHADING_SOFT,  /* dimmer ones, so that solid glyphs at speed do not flash */
};

struct renderer;

struct renderer *renderer_create(uint64_t seed);
void renderer_destroy(struct renderer *renderer);

/* Starts a dark picture, and returns the stage that the view leaves for the fireworks. */
struct stage renderer_set_view(struct renderer *renderer, const struct view *view);

void renderer_deposit(struct renderer *renderer, int64_t step, const struct streak *streaks,
                      int count);

/* The picture at the last step deposited. */
struct frame *renderer_draw(struct renderer *renderer, const struct head *heads, int count,
                            struct glow glow, enum shading shading);
