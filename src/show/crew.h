/* The crew fills in what a cue leaves open: the shell, its colours, and a free piece of sky. */
#pragma once

#include "base/rng.h"
#include "show/look.h"
#include "sim/sim.h"

enum { THEME_SIZE = 3, ANY_HUE = -1, REMEMBERED = 32 };

/* The layers of the sky, as heights to burst at. */
#define MIDDLE_SKY ((struct range){0.42F, 0.62F})
#define HIGH_SKY ((struct range){0.58F, 0.78F})
#define ALL_SKY ((struct range){0.36F, 0.78F})

/* An order in which x and y may be OPEN too. Start from crew_wish(). */
struct wish {
    struct order order;
    struct range heights; /* for an OPEN y */
    int hue, second;      /* or ANY_HUE */
    bool beside_words;    /* it may go as high or as low as it must */
    bool insist;          /* on the hue, even for a shell that is usually gold or silver */
};

/* A piece of sky that is taken for a while. */
struct claim {
    struct box box; /* in units, from the left and from the ground */
    int64_t from, until;
};

struct crew {
    struct sim *sim;
    struct rng rng;
    struct look look;
    uint64_t allowed;
    uint8_t theme[THEME_SIZE]; /* the few colours of this scene */
    const struct shell *last_pick;
    float credit; /* towards the next shell, when the link cannot carry them all */
    struct claim bursts[REMEMBERED];
    unsigned burst_count;
    struct claim words[TAG_COUNT];
};

void crew_set_look(struct crew *crew, const struct look *look);
void crew_new_theme(struct crew *crew);

/* An allowed shell with one of these roles, or any allowed shell if none has. */
const struct shell *crew_pick(struct crew *crew, unsigned roles);
bool crew_has(const struct crew *crew, unsigned roles);

/* How many times as busy as usual the show should be. */
float crew_pace(const struct crew *crew);

struct wish crew_wish(const struct shell *shell, int64_t due);
void crew_fire(struct crew *crew, struct wish wish);

/* Keeps the director's shells out of a box, in cells, between two steps. */
void crew_keep_clear(struct crew *crew, enum tag tag, struct box box, int64_t from, int64_t until);

/* Whether words will be up at a step, or just after. Shells are then smaller. */
bool crew_has_words(const struct crew *crew, int64_t step);
