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
    uint16_t turn; /* the age at which it changes hue, or a letter lets go */
    uint16_t luck; /* its own, for all that looks random later */
    uint8_t hue, second, metal;
    uint8_t trail;         /* steps */
    uint8_t dots;          /* in its head */
    uint8_t width, height; /* of a letter's head */
    uint8_t tag;           /* the words that it is part of, or TAG_NONE */
};

/* Stars about to leave one place. */
struct burst {
    struct vec at;
    float scale;
    struct pose pose;
    uint8_t hues[TINT_COUNT];
    struct rng rng;
};

/* A shell from its order until its glow has gone. */
struct shot {
    struct order order; /* with nothing left open */
    int64_t launch, arrival;
    float ease; /* 0 climbs at one speed, 1 comes to rest */
    struct pose pose;
    struct rng rng;
    bool lit_sky;
};

enum { MAX_SHOTS = 512 };

struct sim {
    struct stage stage;
    struct sim_rules rules;
    struct rng rng;
    int64_t now;
    int64_t dark_at; /* when the last trail so far will have faded */
    float wind, wind_phase;

    struct shot shots[MAX_SHOTS];
    int shot_count;
    struct star *stars;
    int star_count, star_room;
    struct streak *streaks;
    int streak_count;
    struct head *heads;
    int head_count;

    struct box clearings[TAG_COUNT]; /* empty where there are no words */

    /* The burst that lights the sky. */
    struct {
        struct flash flash;
        int64_t burst, granted;
        uint8_t hue;
        float x;
    } lamp;
};

/* stars.c: birth, motion and death. */
void stars_emit(struct sim *sim, const struct layer *layer, struct burst *burst, int first, int end,
                int count);
int stars_wanted(const struct sim *sim, const struct layer *layer, float scale);
void stars_step(struct sim *sim);

/* shine.c: how they look. */
uint8_t shine_dots(float head, float scale);
int shine_level(const struct sim *sim, const struct star *star);
void shine_trail(struct sim *sim, const struct star *star, struct vec from);
void shine_heads(struct sim *sim);
void shine_add_streak(struct sim *sim, struct streak streak);
void shine_add_head(struct sim *sim, struct vec at, uint8_t hue, int level, int dots);

/* shots.c: rockets. */
void shots_step(struct sim *sim);
void shots_heads(struct sim *sim);

/* lamp.c: the one budget for large flashes. */
bool lamp_offer(struct sim *sim, struct shot *shot);
