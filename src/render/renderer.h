/* From light to a frame: the grid, the glow, the scenery, and last the limit on flashes. No I/O. */
#pragma once

#include "base/settings.h"
#include "render/frame.h"
#include "render/scenery.h"

struct view {
    struct window window;
    enum glyphs glyphs;
    enum scene scene;
    enum depth depth;
    enum paint paint;
};

struct renderer;

struct renderer *renderer_create(uint64_t seed, const struct settings *settings);
void renderer_destroy(struct renderer *renderer);

/* Starts a dark picture, and returns the stage that the view leaves for the fireworks. */
struct stage renderer_set_view(struct renderer *renderer, const struct view *view);

void renderer_deposit(struct renderer *renderer, int64_t step, const struct streak *streaks,
                      int count);

/*
 * The picture at the last step deposited, to be shown at a time in seconds. Without `repaint` it
 * may keep the last frame's backgrounds, scenery and fading trails, which is much cheaper.
 */
struct frame *renderer_draw(struct renderer *renderer, const struct sky_state *sky, double now,
                            bool repaint);
