/* The pipeline from the show to a frame, with no terminal and no clock. */
#pragma once

#include "cli/setup.h"
#include "show/show.h"

/* What the picture is shown on. */
struct display {
    struct window window;
    enum depth depth;
    enum paint paint; /* the best that it has */
};

struct engine {
    struct options options; /* a copy of the setup's, which keys and cues change; it owns nothing */
    struct display display;
    struct settings settings;
    struct sim *sim;
    struct show *show;
    struct renderer *renderer;
    struct view view;
    bool ascii_only;
};

/* The setup must outlive it, and the engine must not move. */
void engine_start(struct engine *engine, const struct setup *setup, struct display display);
void engine_stop(struct engine *engine);

/* Call after changing `options` or `display`. */
void engine_refresh(struct engine *engine);

/* Has the show close, and be dark, in so many seconds by the wall clock. */
void engine_close_in(struct engine *engine, double seconds);

void engine_step(struct engine *engine);

/* Steps on as the show's own clock tells it the time, for output that has no viewer yet. */
void engine_step_offline(struct engine *engine);

/*
 * Goes on to a later step, quickly. If that is too much work, it jumps most of the way, and the sky
 * is then like the one that playing would give, but not the same.
 */
void engine_seek(struct engine *engine, int64_t step);

/* The picture now, as renderer_draw makes it, with the show's captions. Valid until the next call.
 */
struct frame *engine_draw(struct engine *engine, double now, bool repaint);

/* Lays text over a frame. */
void engine_overlay(const struct engine *engine, struct frame *frame,
                    const struct caption *captions, int count);
