/*
 * What a shell is made of. Lengths are in units (the height of the sky), times in seconds.
 * A field left out is zero, which is always the plain choice.
 */
#pragma once

#include "base/names.h"
#include "base/settings.h"

enum shape {
    SHAPE_SPHERE, /* even over a ball, seen from outside: a crisp rim and an open middle */
    SHAPE_RIM,    /* flat, at the cosine of a uniform angle */
    SHAPE_DISC,   /* flat, at a uniform speed */
    SHAPE_SPOKES, /* evenly round a circle that faces us */
    SHAPE_LEGS,   /* the same, unevenly */
    SHAPE_RING,   /* evenly round a tilted circle */
    SHAPE_CIRCLE, /* this and the next four are flat figures, seen at a slight angle */
    SHAPE_HEART,
    SHAPE_STAR,
    SHAPE_SMILEY,
    SHAPE_SPIRAL,
    SHAPE_CONE,    /* upward, anywhere within `spread` */
    SHAPE_FAN,     /* upward, in order across `spread` */
    SHAPE_CURTAIN, /* downward, from a level line `spread` to each side */
};

/* The part that a colour plays. The show casts the hues. */
enum tint { TINT_MAIN, TINT_SECOND, TINT_METAL, TINT_WHITE, TINT_SMOKE, TINT_COUNT };

enum burn {
    BURN_STEADY,  /* stays bright, then cools to an ember */
    BURN_FADE,    /* dims evenly */
    BURN_FLICKER, /* dims evenly and shrinks, unsteadily, from a white heart */
    BURN_TWINKLE,
    BURN_STROBE,
    BURN_BLAZE,    /* white-hot for most of its life */
    BURN_SMOULDER, /* never bright */
    BURN_HELD,
};

enum motion { MOTION_FREE, MOTION_SWIM, MOTION_FLUTTER };

struct trail {
    float seconds;
    uint8_t glitter; /* dots that sparks stray to each side */
    bool metal;      /* in the metal's hue, whatever the head's */
};

/* A set of stars that leave together and behave alike. */
struct layer {
    enum shape shape;
    int count;    /* in a window 50 rows high */
    float growth; /* the count goes with the burst's size to this power */
    bool exact;   /* they all fly, and growth decides only how many of them are seen */
    float reach;  /* how far the fastest star gets, in the end */
    float spread; /* see `enum shape` */
    float toss;   /* how far the rocket's own motion carries them all */
    float drag;   /* speed falls by exp(-drag * t); zero for the default */
    float sink;   /* the speed at which they end up falling */
    float pour;   /* they leave one by one over this long */
    struct range life;
    float head;   /* how brightly a head shines: 1 is a plain point */
    float embers; /* seconds that they may glow on, once their rays have ended */
    struct trail trail;
    enum tint tint;
    float change; /* the share of its life at which a star takes the second hue */
    float sweep;  /* the change crosses the burst in this share, behind a dark band */
    enum burn burn;
    enum motion motion;
    const struct layer *ending; /* what each star bursts into */
};

/* How the rocket climbs. */
struct lift {
    struct range speed; /* at launch; zero for just enough to get there */
    float slowing;
    float drift;  /* sideways speed, at most */
    float wobble; /* sideways jitter */
    float fade;   /* it dims over this last stretch */
    struct range wait;
    float head;
    struct trail trail;
};

/* What the director may use a shell for. */
enum role {
    ROLE_BALL = 1 << 0,    /* plain enough to be fired by the dozen */
    ROLE_GRAND = 1 << 1,   /* worth a sky to itself */
    ROLE_HANGING = 1 << 2, /* slow and quiet */
    ROLE_FIGURE = 1 << 3,
    ROLE_NOVELTY = 1 << 4,
    ROLE_LOUD = 1 << 5, /* flashes, so a calm show does without it */
    ROLE_SHOT = 1 << 6, /* over in a moment, from the ground */
    ROLE_JET = 1 << 7,  /* burns for a while, on the ground */
    ROLE_CURTAIN = 1 << 8,
    ROLE_CANOPY = 1 << 9,  /* closes a finale */
    ROLE_OPENER = 1 << 10, /* fills the sky at once */

    ROLE_GROUND = ROLE_SHOT | ROLE_JET,
    ROLE_AERIAL = ROLE_BALL | ROLE_GRAND | ROLE_HANGING | ROLE_FIGURE | ROLE_NOVELTY,
};

/* The light that a break throws on the sky. One that lasts over a second falls evenly. */
struct break_light {
    float strength, seconds;
    float radius; /* at which it has fallen to a half, as a share of the burst's */
};

enum { MAX_LAYERS = 3, MAX_SHELLS = 64 };

struct shell {
    const char *name, *description;
    unsigned roles;
    const struct lift *lift;         /* NULL for one that is lit where it stands */
    const struct break_light *light; /* NULL for a plain, quick flash */
    float size;                      /* what the director scales it by; zero for 1 */
    int favour; /* how many times more often than usual it is picked; zero for 1 */
    struct layer layers[MAX_LAYERS];
};

/* The size that suits it among other shells. */
static inline float shell_default_size(const struct shell *shell)
{
    return shell->size > 0 ? shell->size : 1;
}

extern const struct shell shells[];
extern const struct names shell_names;

/* A rocket with nothing in it. */
extern const struct shell shell_empty;

/* The stars that are held in place. */
extern const struct layer layer_held;

/* A list of names, as a bit for each row of the table. */
bool shells_parse(const char *text, uint64_t *set, struct fault *fault);

/* The shells that may be fired, which is none if calm rules out all that were chosen. */
uint64_t shells_allowed(const struct style *style);
