/* The countdown and the clock: the only parts of the show that follow the wall clock. */
#pragma once

#include "show/speller.h"

enum { LAST_SECONDS = 10 };

/* Start from zero, with the first group set. Moments are seconds since the epoch. */
struct timepiece {
    struct crew *crew;
    struct speller *speller;
    double zero; /* of the countdown, or 0 for none */
    bool clock;
    bool crowded; /* there are other words, so the clock keeps to the top */

    int64_t seconds_shown, clock_shown;
};

enum tick { TICK_NONE, TICK_CHANGED, TICK_ZERO };

enum tick timepiece_tell(struct timepiece *timepiece, double now);

/* The moment at which the countdown next changes, or infinity. */
double timepiece_next(const struct timepiece *timepiece);

/* Has everything spelled again, after the stage has changed. */
void timepiece_forget(struct timepiece *timepiece);
