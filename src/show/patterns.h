/* The ways in which a sequence lays shells out on a beat. */
#pragma once

#include "show/sequences.h"

#define USUAL_WIDTH 2.2F /* units, between 80x24 and 200x50 */

static inline struct vec pattern_extent(const struct placement *placement)
{
    return stage_extent(sim_stage(placement->sim));
}

/* A shell on this beat, in one of the scene's colours, wherever there is room. */
struct request pattern_shell(struct placement *placement, const struct run *run,
                             const struct shell *shell, float size, int colour);

/* The same, for any shell with one of some roles. */
struct request pattern_pick(struct placement *placement, const struct run *run, unsigned roles,
                            float size, int colour);

/* At shares of the width and the height, or at the mirror image if the run is flipped. */
void pattern_at(struct placement *placement, const struct run *run, struct request request, float x,
                float y);
void pattern_mirrored(struct placement *placement, const struct run *run, struct request request,
                      float x, float y);

/* Once in the usual window, and more often, a moment apart, in one with more sky. */
void pattern_freely(struct placement *placement, struct request request, struct range heights);

/* A small, low and hazy shell, so many seconds after the beat. */
void pattern_far(struct placement *placement, const struct run *run, float delay, int colour);

/* A row of something from the ground, if any such shell is allowed. */
void pattern_ground_row(struct placement *placement, const struct run *run, unsigned roles,
                        float size, int colour);

/* Shells side by side across the whole sky, high and low in turn, in two colours. */
void pattern_wall(struct placement *placement, const struct run *run, struct request request,
                  struct range heights);
