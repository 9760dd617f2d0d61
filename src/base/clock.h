/* The two clocks, in seconds. Both are safe to read in a signal handler. */
#pragma once

#include <time.h>

static inline double clock_seconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Since the epoch. */
static inline double wall_clock(void)
{
    return clock_seconds(CLOCK_REALTIME);
}

/* It never jumps, but may stand still while the machine sleeps. */
static inline double steady_clock(void)
{
    return clock_seconds(CLOCK_MONOTONIC);
}
