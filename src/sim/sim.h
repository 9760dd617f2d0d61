/* Rockets and stars, in fixed steps from a seed. No I/O and no clock. */
#pragma once

#include "base/light.h"
#include "sim/shells.h"

#define AT_ONCE (-1)

/* One shell to fire. x and `from` are shares of the width, and y of the sky from the ground. */
struct launch {
    const struct shell *shell;
    int64_t due; /* the step at which it bursts, or AT_ONCE to launch now */
    float x, y, size;
    float from, wait, lean; /* each may be UNSET */
    float rise;             /* seconds; zero leaves it to the rocket */
    float haze;             /* from 0 near by to 1 far off */
    int count;              /* stars in the first layer; zero to suit the window */
    uint8_t hues[TINT_COUNT];
    bool automatic; /* the director's, which can be called off */
    bool in_salvo;  /* it bursts no later than sim_break_salvo */
};

/* How some stars fly to set places, stay there, and fall. Times are in steps. */
struct formation {
    int group;  /* from 1, for letting them go together */
    int flight; /* zero to appear in place */
    int hold;
    int fall;
    int width, height; /* dots in each star */
};

struct sim;

/* The settings must outlive it. */
struct sim *sim_create(uint64_t seed, const struct stage *stage, const struct settings *settings);
void sim_destroy(struct sim *sim);
void sim_resize(struct sim *sim, const struct stage *stage);
const struct stage *sim_stage(const struct sim *sim);
int64_t sim_now(const struct sim *sim);

/* Returns the step of the burst, or NEVER if there is no room or no time for it. */
int64_t sim_fire(struct sim *sim, const struct launch *launch);
bool sim_is_full(const struct sim *sim);

/* Calls off the automatic shells that have not left the ground. */
void sim_call_off(struct sim *sim);

/* Bursts every shell of a salvo on the next step. */
void sim_break_salvo(struct sim *sim);

/* Sends one star of a formation from a burst to its place. */
void sim_hold(struct sim *sim, const struct formation *formation, struct vec from, struct vec to,
              uint8_t hue);

/* Lets a group fall, or puts it out. */
void sim_release(struct sim *sim, int group, bool fall);

/* Returns how many streaks there are. They stay valid until the next call. */
int sim_step(struct sim *sim, const struct streak **streaks);

/* Valid until the next call. */
struct sky_state sim_look(struct sim *sim);

/* The rockets and stars that a step has to move. */
int sim_load(const struct sim *sim);

/* Empties the sky, and jumps to a later step. */
void sim_skip_to(struct sim *sim, int64_t step);

/* True when nothing is in flight, burning or fading. */
bool sim_is_dark(const struct sim *sim);
