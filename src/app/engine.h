/* The pipeline from the show to a frame, with no terminal and no clock. */
#pragma once

#include "cli/setup.h"
#include "show/show.h"

struct engine {
    struct settings settings;
    struct sim *sim;
    struct show *show;
    struct renderer *renderer;
    struct view view;
    bool ascii_only;
};

/* The setup must outlive it, and the engine must not move. */
void engine_start(struct engine *engine, const struct setup *setup, struct window window);
void engine_stop(struct engine *engine);

/* Takes up the options, or the window, after a change. */
void engine_set_style(struct engine *engine, const struct options *options);
void engine_set_view(struct engine *engine, const struct options *options, struct window window);

/* Has the show close, and be dark, in so many seconds by the wall clock. */
void engine_close_in(struct engine *engine, double seconds);

void engine_step(struct engine *engine);

/* The picture now, under an overlay that may be empty. Valid until the next call. */
const struct frame *engine_draw(struct engine *engine, const struct caption *overlay, int count);
