/* Rockets and stars, in fixed steps from a seed. No I/O and no clock. */
#pragma once

#include "base/light.h"
#include "sim/shells.h"

#define OPEN NAN /* for a part of an order that is left to the shell */
#define AT_ONCE (-1)

/* One shell to fire. x and `from` are shares of the width, and y of the sky from the ground. */
struct order {
    const struct shell *shell;
    int64_t due; /* the step at which it bursts, or AT_ONCE to launch now */
    float x, y, size;
    float from, wait, lean; /* each may be OPEN */
    int count;              /* stars in the first layer; zero to suit the window */
    uint8_t hues[TINT_COUNT];
    bool automatic; /* the director's: it lights the sky only faintly, and can be called off */
};

/* Which words a star belongs to. */
enum tag { TAG_NONE, TAG_BANNER, TAG_CLOCK, TAG_NUMERAL, TAG_COUNT };

/* How the stars of some words behave. Times are in steps. */
struct lettering {
    enum tag tag;
    int flight; /* zero to appear in place */
    int hold;
    int fall;
    int width, height; /* dots in each star */
};

struct sim_rules {
    bool calm;
    bool unseen;    /* no one will see the next half minute, so bursts need no stars */
    float speed;    /* of the show against the wall clock, on which flashes are counted */
    float detail;   /* from 0 to 1: the share of stars that the link can carry */
    int64_t curfew; /* all is dark by this step */
};

struct sim;

struct sim *sim_create(uint64_t seed, const struct stage *stage);
void sim_destroy(struct sim *sim);
void sim_resize(struct sim *sim, const struct stage *stage);
const struct stage *sim_stage(const struct sim *sim);
struct sim_rules *sim_rules(struct sim *sim);
int64_t sim_now(const struct sim *sim);

/* Returns the step of the burst, or NEVER if there is no room or no time for it. */
int64_t sim_fire(struct sim *sim, const struct order *order);
bool sim_is_full(const struct sim *sim);

/* Calls off the automatic shells that have not left the ground. */
void sim_call_off(struct sim *sim);

/* Sends one star of some words from a burst to its place. */
void sim_letter(struct sim *sim, const struct lettering *lettering, struct vec from, struct vec to,
                uint8_t hue);

/* Hides other stars within a box, for the words with that tag. */
void sim_clear_for(struct sim *sim, enum tag tag, struct box box);

/* Lets some words fall, or puts them out, and gives their box back. */
void sim_release(struct sim *sim, enum tag tag, bool fall);

/* Each returns how many there are. They stay valid until the next call. */
int sim_step(struct sim *sim, const struct streak **streaks);
int sim_heads(struct sim *sim, const struct head **heads);

struct glow sim_glow(const struct sim *sim);

/* True when nothing is in flight, burning or fading. */
bool sim_is_dark(const struct sim *sim);
