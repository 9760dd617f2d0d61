/* The show on a terminal: frames on time, and events between them. */
#pragma once

#include "app/engine.h"
#include "app/hud.h"
#include "app/live.h"
#include "term/terminal.h"

/* Times are on steady_clock. */
struct loop {
    struct setup *setup;
    struct terminal *terminal;
    struct engine engine;
    struct options chosen; /* as keys have set them and cues have not, for going back in the show */
    struct hud hud;
    double ends_at, next_frame, stepped_at, painted_at;
    double quits_at, typing_until;
    double ends_on_wall; /* `ends_at` on the wall clock, which runs on while the machine sleeps */
    double steps_owed;
    bool paused, manual, over;
    bool stale;        /* the screen is behind, even if the show stands still */
    struct event laid; /* where the mouse last sent a shell */
    struct live live;
};

/* Returns false if the terminal could not be opened, or went away. */
bool loop_run(struct setup *setup, struct fault *fault);

/* Moves the show by so many seconds. Returns its new time, or -1 if it follows the wall clock. */
double loop_seek(struct loop *loop, double seconds);
