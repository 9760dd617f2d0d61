/* Fills in what a cue leaves open: the shell, its colours, and a free piece of sky. */
#pragma once

#include "base/rng.h"
#include "render/palette.h"
#include "sim/sim.h"

enum { THEME_SIZE = 3, REMEMBERED = 32 };

/* The texts that can be up at once. Each is a group of held stars. */
enum text_slot { SLOT_NONE, SLOT_BANNER, SLOT_CLOCK, SLOT_NUMERAL, SLOT_COUNT };

#define LEAD_STEPS steps_in(2 * CLIMB_SECONDS) /* how far ahead bursts are planned */

/* The layers of the sky, as heights to burst at. */
#define LOW_SKY ((struct range){0.3F, 0.46F})
#define MIDDLE_SKY ((struct range){0.48F, 0.64F})
#define HIGH_SKY ((struct range){0.58F, 0.78F})
#define ALL_SKY ((struct range){0.44F, 0.78F})

/* A launch in which x and y may be UNSET too. Start from placement_request(). */
struct request {
    struct launch launch;
    struct range heights; /* for an UNSET y */
    int hue, second;      /* or ANY_HUE */
    bool exact_hue;       /* even for a shell that is usually gold or silver */
};

/* A piece of sky that is taken for a while. */
struct claim {
    struct box box; /* in units, from the left and from the ground */
    int64_t from, until;
};

struct placement {
    struct sim *sim;
    const struct settings *settings;
    struct rng rng;
    uint64_t allowed;
    uint8_t theme[THEME_SIZE]; /* the few colours of this scene */
    const struct shell *last_pick;
    float credit; /* towards the next shell, when the link cannot carry them all */
    struct claim bursts[REMEMBERED];
    unsigned burst_count;
    struct claim words[SLOT_COUNT];
};

/* Call after the style has changed. */
void placement_restyle(struct placement *placement);
void placement_new_theme(struct placement *placement);

/* An allowed shell with one of these roles, or any allowed shell if none has. */
const struct shell *placement_pick(struct placement *placement, unsigned roles);
bool placement_has(const struct placement *placement, unsigned roles);

/* How many times as busy as usual the show should be. */
float placement_pace(const struct placement *placement);

struct request placement_request(const struct shell *shell, int64_t due);
void placement_fire(struct placement *placement, struct request request);

/* Steers the middles of shells away from a box, in cells, between two steps. */
void placement_keep_clear(struct placement *placement, enum text_slot slot, struct box box,
                          int64_t from, int64_t until);
