/* The two largest sequences, and the salvo that starts the second. */
#pragma once

#include "show/sequences.h"

/* Builds in waves to a wall of light, and then leaves one canopy. */
void finale_beat(struct placement *placement, const struct run *run);

/* The minute after a countdown's zero: the salvo's second wave, and then a finale. */
void finale_midnight_beat(struct placement *placement, const struct run *run);

/* Sends up the mass of rockets that break at a step, or at sim_break_salvo if that comes sooner. */
void finale_salvo(struct placement *placement, int64_t due);
