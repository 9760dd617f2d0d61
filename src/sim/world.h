/* The state that the files of the simulation share. Other layers use sim.h. */
#pragma once

#include "sim/shapes.h"
#include "sim/sim.h"

/* Ages are in steps. */
struct star {
    struct vec at, speed; /* cells, and cells a step */
    float keep;           /* the share of its speed left after a step */
    float pull;           /* gravity, in rows a step each step */
    float scale;          /* rows in one unit of its shell */
    float clarity;        /* 1 for a near star, and less for a far one */
    const struct layer *layer;
    uint16_t age;
    uint16_t appears; /* the ages at which it is first seen, */
    uint16_t change;  /* takes its second hue, */
    uint16_t release; /* lets go if it is held, */
    uint16_t burns;   /* becomes an ember, */
    uint16_t life;    /* and goes out */
    uint16_t trail;   /* steps */
    uint16_t seed;    /* for all that looks random later */
    uint8_t hue, second, metal;
    uint8_t width, height; /* of its head while it is held */
    uint8_t group;         /* while it is held, or 0 */
};

/* Stars about to leave one place. */
struct burst {
    struct vec at;
    float scale, clarity;
    struct pose pose;
    uint8_t hues[TINT_COUNT];
    struct rng rng;
};

/* A shell from its launch until its last star has left. */
struct rocket {
    struct launch launch; /* with nothing left open */
    int64_t lifts_off, arrival;
    float ease; /* 0 climbs at one speed, 1 comes to rest */
    struct pose pose;
    struct rng rng;
};

/* Where a shell broke. Lengths are in units, and x and y as in a launch. */
struct cloud {
    float x, y, size, drift, strength;
    int64_t born;
    const struct break_light *light;
    uint8_t hue;
};

enum { MAX_ROCKETS = 512, MAX_CLOUDS = 64 };

struct sim {
    struct stage stage;
    const struct settings *settings;
    struct rng rng;
    int64_t now;
    int64_t dark_at;   /* when the last trail so far will have faded */
    float trail_share; /* less than 1 in a crowded sky, where old rays would hide the new */
    float wind, wind_phase;

    struct rocket rockets[MAX_ROCKETS];
    int rocket_count;
    struct star *stars;
    int star_count, star_room;
    int free_count; /* of those that were not held at the last step */
    struct streak *streaks;
    int streak_count;
    struct head *heads;
    int head_count;

    struct cloud clouds[MAX_CLOUDS];
    uint64_t cloud_count; /* ever: each takes the place of the oldest */
    struct flash flashes[2 * MAX_CLOUDS];
    struct puff puffs[MAX_CLOUDS];
};

/* stars.c: birth, motion and death. */
void stars_emit(struct sim *sim, const struct layer *layer, struct burst *burst, int first, int end,
                int count);
int stars_wanted(const struct sim *sim, const struct layer *layer, float scale);
void stars_step(struct sim *sim);

/* appearance.c: how they look. */
int appearance_level(const struct sim *sim, const struct star *star);
void appearance_trail(struct sim *sim, const struct star *star, struct vec from);
void appearance_heads(struct sim *sim);
void appearance_add_streak(struct sim *sim, struct streak streak);
void appearance_add_head(struct sim *sim, struct vec at, uint8_t hue, int level, float shine);

/* rockets.c: rockets. */
void rockets_step(struct sim *sim);
void rockets_heads(struct sim *sim);

/* clouds.c: flashes and smoke. */
void clouds_add(struct sim *sim, const struct rocket *rocket);
void clouds_look(struct sim *sim, struct sky_state *sky);
