/* The state that the files of the simulation share. Other layers use sim.h. */
#pragma once

#include "sim/shapes.h"
#include "sim/sim.h"

struct star {
    struct vec at, speed; /* cells, and cells a step */
    float keep;           /* the share of its speed left after a step */
    float pull;           /* gravity, in rows a step each step */
    float scale;          /* rows in one unit of its shell */
    uint16_t age, life;   /* steps */
    const struct layer *layer;
    uint16_t change;  /* the age at which it takes its second hue */
    uint16_t release; /* and at which one that is held lets go */
    uint16_t seed;    /* its own, for all that looks random later */
    uint8_t hue, second, metal;
    uint16_t trail;        /* steps */
    uint8_t dots;          /* in its head */
    uint8_t width, height; /* of its head while it is held */
    uint8_t group;         /* while it is held, or 0 */
};

/* Stars about to leave one place. */
struct burst {
    struct vec at;
    float scale;
    struct pose pose;
    uint8_t hues[TINT_COUNT];
    struct rng rng;
};

/* A shell from its launch until its glow has gone. */
struct rocket {
    struct launch launch; /* with nothing left open */
    int64_t lifts_off, arrival;
    float ease; /* 0 climbs at one speed, 1 comes to rest */
    struct pose pose;
    struct rng rng;
    bool lit_sky;
};

enum { MAX_ROCKETS = 512 };

struct sim {
    struct stage stage;
    const struct settings *settings;
    struct rng rng;
    int64_t now;
    int64_t dark_at; /* when the last trail so far will have faded */
    float wind, wind_phase;

    struct rocket rockets[MAX_ROCKETS];
    int rocket_count;
    struct star *stars;
    int star_count, star_room;
    struct streak *streaks;
    int streak_count;
    struct head *heads;
    int head_count;

    struct box clearings[MAX_GROUPS]; /* empty where there is no group */

    /* The burst that lights the sky. */
    struct {
        struct flash flash;
        int64_t burst, granted;
        uint8_t hue;
        float x;
    } sky_flash;
};

/* stars.c: birth, motion and death. */
void stars_emit(struct sim *sim, const struct layer *layer, struct burst *burst, int first, int end,
                int count);
int stars_wanted(const struct sim *sim, const struct layer *layer, float scale);
void stars_step(struct sim *sim);

/* appearance.c: how they look. */
uint8_t appearance_dots(float head, float scale);
int appearance_level(const struct sim *sim, const struct star *star);
void appearance_trail(struct sim *sim, const struct star *star, struct vec from);
void appearance_heads(struct sim *sim);
void appearance_add_streak(struct sim *sim, struct streak streak);
void appearance_add_head(struct sim *sim, struct vec at, uint8_t hue, int level, int dots);

/* rockets.c: rockets. */
void rockets_step(struct sim *sim);
void rockets_heads(struct sim *sim);

/* flash.c: the one budget for large flashes. */
bool flash_offer(struct sim *sim, struct rocket *rocket);
