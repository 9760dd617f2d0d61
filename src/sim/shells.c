/* Every shell, one row each. shells.h says what the fields mean. */
#include "sim/shells.h"

#include "base/parse.h"

/* A row leaves out the fields that are zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* The founding models count in pixels of a canvas 600 high, and in frames. */
#define PX (1.0F / 600)
#define METEOR_FPS 50.0F
#define ROMANCE_FPS 60.0F

/* clang-format off */

static const struct lift rocket = {
    .slowing = 0.55F, .drift = 0.07F, .wobble = 0.002F, .fade = 0.06F, .wait = {0.08F, 0.25F},
    .head = 2, .trail = {0.45F, 1, true}};

static const struct lift trunk = {
    .slowing = 0.8F, .drift = 0.05F, .head = 5, .trail = {4, 2, true}};

static const struct lift meteor_lift = {
    .speed = {4 * PX * METEOR_FPS, 7 * PX * METEOR_FPS}, .drift = 3 * PX * METEOR_FPS,
    .head = 4, .trail = {0.9F}};

static const struct lift romance_lift = {
    .speed = {3 * PX * ROMANCE_FPS, 3 * PX * ROMANCE_FPS},
    .slowing = 0.005F * PX * ROMANCE_FPS * ROMANCE_FPS, .wobble = 0.9F * PX, .fade = 50 * PX,
    .wait = {30 / ROMANCE_FPS, 60 / ROMANCE_FPS}, .head = 2, .trail = {0.17F}};

static const struct flash romance_flash = {1, 100 / ROMANCE_FPS};
static const struct flash salute_flash = {0.7F, 0.3F};

static const struct layer cross = {
    SHAPE_SPOKES, 4, .reach = 0.115F, .drag = 2.1F, .sink = 0.015F, .life = {1.2F, 1.3F}, .head = 3,
    .trail = {1.3F}};

static const struct layer pop = {
    SHAPE_RIM, 9, 0.6F, .reach = 0.042F, .drag = 11, .life = {0.35F, 0.6F}, .head = 1,
    .trail = {0.15F}, .tint = TINT_METAL, .burn = BURN_BLAZE};

static const struct layer floret = {
    SHAPE_SPOKES, 18, 0.6F, .reach = 0.125F, .drag = 2.6F, .sink = 0.015F, .life = {1.6F, 1.8F},
    .head = 2, .trail = {1.4F}};

/* What keeps an outline true as it grows: one drag and nearly one life for all its stars. */
#define OUTLINE .growth = 0.75F, .drag = 2.3F, .sink = 0.015F, .life = {2.4F, 2.6F}, .head = 5

/* The dark stars that carry a multibreak's flowers out. */
#define CARRIER .drag = 2.6F, .sink = 0.015F, .life = {0.7F, 1}, .head = 1, \
    .burn = BURN_SMOULDER, .ending = &floret

const struct shell shells[] = {
    {"peony", "a ball of clean coloured points", ROLE_BALL, &rocket, .layers = {
        {SHAPE_SPHERE, 136, 0.9F, .reach = 0.33F, .drag = 1.7F, .sink = 0.035F,
         .life = {2, 2.3F}, .head = 5, .trail = {0.25F}}}},

    {"chrysanthemum", "a ball of long rays", ROLE_BALL | ROLE_GRAND, &rocket, .favour = 3,
     .layers = {
        {SHAPE_SPHERE, 84, 0.8F, .reach = 0.39F, .drag = 1.6F, .sink = 0.035F,
         .life = {2.3F, 2.6F}, .head = 3, .trail = {1.9F}}}},

    {"willow", "a gold dome that droops into threads", ROLE_HANGING | ROLE_GRAND, &rocket,
     .favour = 2, .layers = {
        {SHAPE_SPHERE, 52, 0.75F, .reach = 0.36F, .toss = 0.04F, .drag = 1.1F, .sink = 0.11F,
         .life = {4.2F, 5.2F}, .head = 1, .trail = {3.6F}, .tint = TINT_METAL}}},

    {"palm", "a thick trunk and a few arching fronds", ROLE_GRAND | ROLE_NOVELTY, &trunk,
     .layers = {
        {SHAPE_FAN, 9, 0.2F, .reach = 0.43F, .spread = 1.95F, .drag = 1.1F, .sink = 0.16F,
         .life = {2.5F, 2.9F}, .head = 9, .trail = {3.4F, 2}}}},

    {"ring", "a tilted hoop", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_RING, 70, .reach = 0.38F, OUTLINE, .trail = {0.5F}}}},

    {"crossette", "stars that each split four ways", ROLE_NOVELTY | ROLE_GRAND, &rocket, .layers = {
        {SHAPE_SPHERE, 15, 0.6F, .reach = 0.42F, .drag = 1.4F, .sink = 0.035F,
         .life = {1, 1.1F}, .head = 4, .trail = {0.6F, 0, true}, .ending = &cross}}},

    {"crackle", "a ball that dissolves into fizz", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPHERE, 84, 0.8F, .reach = 0.38F, .drag = 1.6F, .sink = 0.04F, .life = {1.1F, 1.9F},
         .head = 2, .trail = {0.7F}, .tint = TINT_METAL, .ending = &pop}}},

    {"heart", "a heart", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_HEART, 100, .reach = 0.32F, OUTLINE, .trail = {0.3F}}}},

    {"brocade", "dense glittering lace that sinks as a canopy",
     ROLE_HANGING | ROLE_GRAND | ROLE_CANOPY, &rocket, .layers = {
        {SHAPE_SPHERE, 70, 0.75F, .reach = 0.39F, .drag = 1.4F, .sink = 0.06F, .life = {3.6F, 4.7F},
         .head = 2, .trail = {3.8F, 1}, .tint = TINT_METAL, .burn = BURN_TWINKLE}}},

    {"dahlia", "a few big bright heads, far apart", ROLE_BALL, &rocket, .layers = {
        {SHAPE_SPHERE, 34, 0.5F, .reach = 0.43F, .drag = 1.3F, .sink = 0.035F, .life = {2.4F, 2.8F},
         .head = 18, .trail = {1}}}},

    {"pistil", "a ball with a heart of another colour", ROLE_BALL | ROLE_GRAND, &rocket,
     .favour = 2, .layers = {
        {SHAPE_SPHERE, 70, 0.75F, .reach = 0.41F, .drag = 1.6F, .sink = 0.03F, .life = {2.3F, 2.6F},
         .head = 3, .trail = {1.3F}},
        {SHAPE_SPHERE, 38, 0.8F, .reach = 0.16F, .drag = 1.8F, .sink = 0.03F,
         .life = {2.2F, 2.4F}, .head = 4, .trail = {1.7F}, .tint = TINT_SECOND}}},

    {"diadem", "gold rays, each tipped with a coloured jewel", ROLE_BALL | ROLE_GRAND, &rocket,
     .favour = 2, .layers = {
        {SHAPE_SPHERE, 60, 0.75F, .reach = 0.4F, .drag = 1.5F, .sink = 0.04F, .life = {2.4F, 2.8F},
         .head = 10, .trail = {2, 0, true}}}},

    {"aster", "rays that change colour halfway out", ROLE_BALL | ROLE_GRAND, &rocket, .favour = 2,
     .layers = {
        {SHAPE_SPHERE, 76, 0.8F, .reach = 0.41F, .drag = 1.3F, .sink = 0.025F, .life = {2.3F, 2.5F},
         .head = 3, .trail = {2.3F}, .change = 0.27F}}},

    {"saturn", "a small ball inside a wide hoop", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_RING, 96, .reach = 0.46F, .spread = 0.27F, OUTLINE, .tint = TINT_SECOND},
        {SHAPE_SPHERE, 80, .reach = 0.21F, OUTLINE, .trail = {1.2F}}}},

    {"ghost", "a change of colour that sweeps across the ball", ROLE_BALL, &rocket, .layers = {
        {SHAPE_SPHERE, 150, 0.9F, .reach = 0.34F, .drag = 1.9F, .sink = 0.025F,
         .life = {2.8F, 2.9F}, .head = 5, .trail = {0.2F}, .change = 0.5F, .sweep = 0.45F}}},

    {"strobe", "a hanging cloud of blinking points", ROLE_NOVELTY | ROLE_LOUD, &rocket, .layers = {
        {SHAPE_SPHERE, 150, 0.7F, .reach = 0.35F, .drag = 2, .sink = 0.04F, .life = {2.4F, 3.5F},
         .head = 5, .tint = TINT_WHITE, .burn = BURN_STROBE}}},

    {"horsetail", "a weak break that pours down as one plume", ROLE_HANGING, &rocket, .layers = {
        {SHAPE_SPHERE, 26, 0.9F, .reach = 0.13F, .toss = 0.24F, .drag = 1, .sink = 0.25F,
         .life = {3.1F, 4}, .head = 3, .trail = {3.4F}, .tint = TINT_METAL}}},

    {"spider", "a hard break into straight legs", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPOKES, 26, 0.5F, .reach = 0.52F, .drag = 2.8F, .sink = 0.05F, .life = {1.3F, 1.7F},
         .head = 1, .trail = {2}, .tint = TINT_METAL}}},

    {"fish", "points that wriggle away", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPHERE, 34, 0.7F, .reach = 0.5F, .drag = 0.7F, .sink = 0.015F, .life = {2.3F, 3},
         .head = 5, .trail = {1.2F}, .motion = MOTION_SWIM}}},

    {"leaves", "embers that hang and flutter down", ROLE_HANGING, &rocket, .layers = {
        {SHAPE_SPHERE, 52, 0.8F, .reach = 0.32F, .drag = 2.1F, .sink = 0.07F, .life = {4.3F, 6},
         .head = 5, .trail = {1.6F}, .motion = MOTION_FLUTTER}}},

    {"multibreak", "a pause, then many small flowers", ROLE_NOVELTY | ROLE_GRAND, &rocket,
     .layers = {
        {SHAPE_SPOKES, 3, .reach = 0.32F, CARRIER},
        {SHAPE_SPOKES, 3, .reach = 0.34F, CARRIER, .tint = TINT_SECOND},
        {SHAPE_SPOKES, 1, .reach = 0.02F, CARRIER, .tint = TINT_METAL}}},

    {"salute", "a white flash and a puff of smoke", ROLE_LOUD, &rocket, &salute_flash, .layers = {
        {SHAPE_SPHERE, 150, 1, .reach = 0.2F, .drag = 16, .life = {0.3F, 0.42F}, .head = 9,
         .trail = {0.3F}, .tint = TINT_WHITE, .burn = BURN_BLAZE},
        {SHAPE_RIM, 130, 0.9F, .reach = 0.15F, .drag = 3.3F, .sink = -0.01F, .life = {1.4F, 2.6F},
         .head = 5, .tint = TINT_SMOKE, .burn = BURN_FADE}}},

    {"star", "a five-pointed star", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_STAR, 120, .reach = 0.37F, OUTLINE, .trail = {0.25F}}}},

    {"smiley", "a smiling face", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_SPOKES, 84, .reach = 0.32F, OUTLINE},
        {SHAPE_SMILEY, 46, .reach = 0.32F, OUTLINE, .tint = TINT_SECOND}}},

    {"spiral", "two winding arms", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_SPIRAL, 150, .reach = 0.38F, OUTLINE, .trail = {0.2F}}}},

    {"comet", "one fat head with a bushy tail, from the ground", ROLE_SHOT, .layers = {
        {SHAPE_FAN, 1, .reach = 1.3F, .drag = 0.9F, .sink = 0.27F, .life = {1.8F, 1.9F},
         .head = 40, .trail = {1.7F, 3, true}}}},

    {"mine", "a cone of stars, all at once from the ground", ROLE_SHOT, .layers = {
        {SHAPE_CONE, 34, 0.7F, .reach = 0.85F, .spread = 0.46F, .drag = 1.9F, .sink = 0.08F,
         .life = {1.4F, 1.9F}, .head = 6, .trail = {0.75F}}}},

    {"fountain", "a steady jet of sparks on the ground", ROLE_JET, .layers = {
        {SHAPE_CONE, 170, 0.4F, .reach = 1.35F, .spread = 0.16F, .drag = 1, .sink = 0.72F,
         .pour = 5, .life = {1.5F, 2.2F}, .head = 1, .trail = {0.35F}, .tint = TINT_METAL}}},

    {"waterfall", "a silver curtain that drops from a level line", ROLE_CURTAIN, .layers = {
        {SHAPE_CURTAIN, 260, 0.7F, .reach = 0.03F, .spread = 0.55F, .drag = 1.5F, .sink = 0.3F,
         .pour = 5, .life = {1.3F, 2.6F}, .head = 1, .trail = {1.4F}, .tint = TINT_WHITE}}},

    {"fan", "angled rockets that sweep the sky from one spot", ROLE_SHOT, .layers = {
        {SHAPE_FAN, 9, 0.2F, .reach = 0.9F, .spread = 0.7F, .drag = 1.6F, .sink = 0.12F,
         .pour = 0.45F, .life = {1.4F, 1.5F}, .head = 7, .trail = {1.3F}}}},

    /*
     * Speed is multiplied by 0.92 a frame, so drag is -ln(0.92) a frame, a star gets 0.92 / 0.08
     * frames' worth of its first speed, and it sinks at 0.2 / 0.08. A size of 10 that is multiplied
     * by 0.93 to 0.98 is under 1 after 32 to 114 frames. At 5% a frame, a tail is at a fifth in 31.
     */
    {"meteor", "streaks with white-hot heads, crowding the rim", ROLE_BALL, &meteor_lift,
     .size = 1.35F, .layers = {
        {SHAPE_RIM, 80, 0.7F, true, .reach = 15 * PX * 0.92F / 0.08F,
         .drag = 0.083382F * METEOR_FPS,
         .sink = 0.2F / 0.08F * PX * METEOR_FPS, .life = {31.7F / METEOR_FPS, 114 / METEOR_FPS},
         .head = 5, .trail = {31 / METEOR_FPS}, .burn = BURN_FLICKER}}},

    /* Likewise for 0.98, moving before slowing. At 20% a frame, a tail is at a tenth in 10. */
    {"romance", "a soft cloud of 300 stars that lights the sky", ROLE_NOVELTY, &romance_lift,
     &romance_flash, .size = 3.3F, .layers = {
        {SHAPE_DISC, 300, 1.8F, true, .reach = 1.2F * PX / 0.02F, .drag = 0.020203F * ROMANCE_FPS,
         .sink = 0.98F * PX * ROMANCE_FPS, .life = {100 / ROMANCE_FPS, 100 / ROMANCE_FPS},
         .head = 1, .trail = {10 / ROMANCE_FPS}, .burn = BURN_FADE}}},
};

const struct shell shell_empty = {"empty", "", .lift = &rocket};

const struct layer layer_held = {
    .drag = 3, .sink = 0.2F, .life = {0.5F, 1.2F}, .trail = {0.2F}, .burn = BURN_HELD};

/* clang-format on */

const struct names shell_names = NAMES("shell", shells, true);

_Static_assert(COUNT(shells) <= MAX_SHELLS, "a set of shells is one 64-bit word");

bool shells_parse(const char *text, uint64_t *set, struct fault *fault)
{
    uint64_t parsed = 0;
    char item[MAX_ITEM];
    while (parse_item(&text, item)) {
        int row = 0;
        if (!names_parse(&shell_names, item, &row, fault))
            return false;
        parsed |= UINT64_C(1) << row;
    }
    if (!parsed)
        return fault_set(fault, "no shell is named; see --list shells");
    *set = parsed;
    return true;
}

uint64_t shells_allowed(const struct style *style)
{
    uint64_t allowed = 0;
    for (int row = 0; row < shell_names.count; row++)
        if (!style->calm || !(shells[row].roles & ROLE_LOUD))
            allowed |= UINT64_C(1) << row;
    return style->shells ? style->shells & allowed : allowed;
}
