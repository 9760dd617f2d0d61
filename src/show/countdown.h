/* The countdown and the clock: the only parts of the show that follow the wall clock. */
#pragma once

#include "show/lettering.h"

enum { LAST_SECONDS = 10, COUNTDOWN_CAPTIONS = 256 };

/* Start from zero, with the first group set. Moments are seconds since the epoch. */
struct countdown {
    struct placement *placement;
    struct lettering *lettering;
    double zero;          /* or 0 for no countdown */
    const wchar_t *label; /* or NULL */
    bool names_zero;      /* it says what moment that is */
    bool crowded;         /* there are other words, so the clock keeps to the top */

    int64_t seconds_shown, clock_shown;
    struct caption captions[COUNTDOWN_CAPTIONS]; /* under the count */
    int caption_count;
};

enum tick { TICK_NONE, TICK_CHANGED, TICK_ZERO };

/* With `still`, no step will follow, so numerals appear in place. */
enum tick countdown_tell(struct countdown *countdown, double now, bool still);

/* The moment at which the count or the clock next changes, or infinity. */
double countdown_next(const struct countdown *countdown);

/* Has everything spelled again, after the stage has changed. */
void countdown_forget(struct countdown *countdown);
