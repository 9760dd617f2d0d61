/* The director's phrases. Each is a number of beats, and what to fire on each. */
#pragma once

#include "show/placement.h"

/* The parts of a programme that a sequence suits. */
enum act {
    ACT_OPENING = 1 << 0,
    ACT_SINGLES = 1 << 1,
    ACT_SCENES = 1 << 2,
    ACT_QUIET = 1 << 3,
    ACT_BUILD = 1 << 4,
    ACT_FINALE = 1 << 5,
    ACT_VIGIL = 1 << 6,    /* under a countdown */
    ACT_MIDNIGHT = 1 << 7, /* and from its zero */
};

struct run;

struct sequence {
    const char *name, *description;
    unsigned acts;
    unsigned roles; /* of its own shell */
    void (*fire)(struct placement *placement, const struct run *run);
    int beats;
    bool spans;     /* the beats cross the window, so a wider one has more of them */
    float gap;      /* seconds between beats, at the usual pace */
    float last_gap; /* if they quicken */
    float rest;     /* seconds after the last */
};

/* A sequence being played. */
struct run {
    const struct sequence *sequence; /* NULL when it is over */
    int64_t start, at;               /* steps: the first beat, and the next */
    int64_t end;                     /* the last beat, if it is played to a length */
    int beat, beats;
    const struct shell *shell;
    bool flipped;       /* right to left */
    bool last;          /* this is the last beat */
    float done, before; /* from 0 to 1, at this beat and at the last */
    int variant;        /* which of its forms this is */
    int hue, second;    /* that a cue gave it, or ANY_HUE */
};

extern const struct sequence sequences[];
extern const struct names sequence_names;

/* Another that suits an act, and the shells allowed, than the last few played. */
const struct sequence *sequence_pick(struct placement *placement, enum act act,
                                     const struct sequence *const recent[], int recent_count);

/* With a `length` in steps, it has as many beats as fit. With 0, it has its own number. */
struct run sequence_start(struct placement *placement, const struct sequence *sequence, int64_t at,
                          int64_t length);

/* Fires the beat that is due at `run->at`, and moves that on to the next, or past the rest. */
void sequence_beat(struct placement *placement, struct run *run);

/* Its length in seconds, from the first burst to the last, at the usual pace. */
float sequence_seconds(const struct sequence *sequence);
