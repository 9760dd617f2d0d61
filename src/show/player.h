/* Plays a script: hands each cue over early enough for it to burst on its time. */
#pragma once

#include "show/banner.h"
#include "show/director.h"
#include "show/script.h"

struct player {
    struct script *script;
    struct crew *crew;
    struct director *director;
    struct banner *banner;
    int64_t origin; /* the step of the script's time 0 */
    bool busy;      /* cues are still to come */
};

/* `repeat` is whether `every` lines fire. */
void player_step(struct player *player, bool repeat);
void player_restart(struct player *player, int64_t origin);
