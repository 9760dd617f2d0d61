/* The show on a terminal: frames on time, and events between them. */
#pragma once

#include "app/engine.h"
#include "app/hud.h"
#include "term/terminal.h"

/* Times are on steady_clock. */
struct loop {
    struct setup *setup;
    struct terminal *terminal;
    struct engine engine;
    struct hud hud;
    double ends_at, next_frame, stepped_at, painted_at;
    double quits_at, typing_until;
    double ends_on_wall; /* `ends_at` on the wall clock, which runs on while the machine sleeps */
    double steps_owed;
    bool paused, over;
    bool stale; /* the screen is behind, even if the show stands still */

    struct reader reader; /* of the live cues */
    struct fault first_bad_line;
    int64_t bad_lines;
};

/* Returns false if the terminal could not be opened, or went away. */
bool loop_run(struct setup *setup, struct fault *fault);
