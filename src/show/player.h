/* Plays a script: hands each cue over early enough for it to burst on its time. */
#pragma once

#include "script/script.h"
#include "show/banner.h"
#include "show/director.h"

/* How far a script has been played. Times are steps of the script. */
struct cursor {
    int next, next_setting;
    double waited[MAX_REPEATS]; /* from each repeat's start to its next turn */
};

/* Start from zero, with the first group set. */
struct player {
    const struct script *script;
    struct placement *placement;
    struct director *director;
    struct banner *banner;
    void (*set)(void *context, const char *name, const char *value); /* for timed settings */
    void *context;
    bool open; /* live cues may still come */
    bool busy; /* some cue is still to fire */

    struct script live; /* the live cues that are waiting */
    struct cursor cursor, live_cursor;
    int64_t last_due; /* the latest burst so far, as a step of the show */
    int64_t origin;   /* the step of the script's time 0 */
};

/* `repeat` is whether `every` lines fire. */
void player_step(struct player *player, bool repeat);
void player_restart(struct player *player, int64_t origin);

/* Takes over a live cue. Past a limit they are a flood, and are dropped. */
void player_add(struct player *player, struct cue cue);
