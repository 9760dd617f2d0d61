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

/* Takes up the options, or the display, after a change. */
void engine_set_style(struct engine *engine, const struct options *options);
void engine_set_view(struct engine *engine, const struct options *options, struct display display);

/* Has the show close, and be dark, in so many seconds by the wall clock. */
void engine_close_in(struct engine *engine, double seconds);

void engine_step(struct engine *engine);

/* The picture now, as renderer_draw makes it, with the show's captions. Valid until the next call.
 */
struct frame *engine_draw(struct engine *engine, double now, bool repaint);

/* Lays text over a frame. */
void engine_overlay(const struct engine *engine, struct frame *frame,
                    const struct caption *captions, int count);
