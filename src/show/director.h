/* The programme: which sequence follows which, from an opening to a finale, and on again. */
#pragma once

#include "show/sequences.h"

enum { MAX_RUNS = 8, RECENT_SEQUENCES = 9 };

/* Start from zero. */
struct director {
    struct run own;            /* the programme's; its `at` is where the next one starts */
    struct run runs[MAX_RUNS]; /* those called for by a cue or a key */
    int64_t opened, closes;    /* the steps of this programme's first burst and last */
    enum act act;              /* of `own` */
    const struct sequence *recent[RECENT_SEQUENCES];
};

/* Plays the programme, or under a countdown only a vigil. Call it each step, or not at all. */
void director_lead(struct director *director, struct placement *placement, bool vigil);

/* Drops the programme's plans. If it leads again, it starts afresh, and no sooner than `at`. */
void director_restart(struct director *director, struct placement *placement, int64_t at);

/* Plays a sequence beside the programme. Returns the step of its last beat, roughly, or -1 if busy.
 */
int64_t director_call(struct director *director, struct placement *placement,
                      const struct sequence *sequence, int64_t at, int hue, int second);

/* Fires what is due of the sequences called for. Returns whether any is still playing. */
bool director_step(struct director *director, struct placement *placement);
