/* The countdown and the clock: the only parts of the show that follow the wall clock. */
#pragma once

#include "show/lettering.h"

enum { LAST_SECONDS = 10 };

/* Start from zero, with the first group set. Moments are seconds since the epoch. */
struct countdown {
    struct placement *placement;
    struct lettering *lettering;
    double zero; /* of the countdown, or 0 for none */
    bool clock;
    bool crowded; /* there are other words, so the clock keeps to the top */

    int64_t seconds_shown, clock_shown;
};

enum tick { TICK_NONE, TICK_CHANGED, TICK_ZERO };

enum tick countdown_tell(struct countdown *countdown, double now);

/* The moment at which the countdown next changes, or infinity. */
double countdown_next(const struct countdown *countdown);

/* Has everything spelled again, after the stage has changed. */
void countdown_forget(struct countdown *countdown);
