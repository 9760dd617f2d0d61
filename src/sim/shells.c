/* Every shell, one row each. shells.h says what the fields mean. */
#include "sim/shells.h"

/* The founding models count in pixels of a canvas 600 high, and in frames. */
#define PX (1.0F / 600)
#define METEOR_FPS 50.0F
#define ROMANCE_FPS 60.0F

/* clang-format off */

static const struct lift rocket = {
    .slowing = 0.55F, .drift = 0.07F, .wobble = 0.002F, .fade = 0.06F, .wait = {0.08F, 0.25F},
    .head = 2, .trail = {0.45F, 1, true}};

static const struct lift trunk = {
    .slowing = 0.8F, .drift = 0.05F, .head = 5, .trail = {2.6F, 2, true}};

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
    SHAPE_SPOKES, 4, .reach = 0.11F, .drag = 2.4F, .sink = 0.02F, .life = {0.9F, 1}, .head = 3,
    .trail = {0.9F}};

static const struct layer pop = {
    SHAPE_RIM, 8, 0.8F, .reach = 0.032F, .drag = 12, .life = {0.25F, 0.45F}, .head = 1,
    .tint = TINT_METAL, .shine = SHINE_BLAZE};

static const struct layer floret = {
    SHAPE_SPOKES, 12, 0.6F, .reach = 0.08F, .drag = 3.5F, .sink = 0.025F, .life = {1.1F, 1.3F},
    .head = 2, .trail = {0.5F}};

/* What keeps an outline true as it grows: one drag and nearly one life for all its stars. */
#define OUTLINE .growth = 0.9F, .drag = 2.6F, .sink = 0.025F, .life = {1.9F, 2.05F}, .head = 4

const struct shell shells[] = {
    {"peony", "a ball of clean coloured points", ROLE_BALL | ROLE_GRAND, &rocket, .layers = {
        {SHAPE_SPHERE, 150, 1.2F, .reach = 0.32F, .drag = 2.1F, .sink = 0.05F, .life = {1.7F, 2},
         .head = 4, .trail = {0.12F}}}},

    {"chrysanthemum", "a ball of long rays", ROLE_BALL | ROLE_GRAND, &rocket, .layers = {
        {SHAPE_SPHERE, 96, 1.05F, .reach = 0.36F, .drag = 1.9F, .sink = 0.045F,
         .life = {1.9F, 2.2F}, .head = 2, .trail = {1.25F}}}},

    {"willow", "a gold dome that droops into threads", ROLE_HANGING | ROLE_GRAND, &rocket,
     .layers = {
        {SHAPE_SPHERE, 56, 1, .reach = 0.33F, .toss = 0.05F, .drag = 1.4F, .sink = 0.135F,
         .life = {3.5F, 4.3F}, .head = 1, .trail = {2.9F}, .tint = TINT_METAL}}},

    {"palm", "a thick trunk and a few arching fronds", ROLE_GRAND | ROLE_NOVELTY, &trunk,
     .layers = {
        {SHAPE_SPOKES, 9, 0.2F, .reach = 0.36F, .toss = 0.12F, .drag = 1.4F, .sink = 0.2F,
         .life = {2.1F, 2.4F}, .head = 7, .trail = {2, 1}}}},

    {"ring", "a tilted hoop", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_RING, 54, .reach = 0.31F, OUTLINE, .trail = {0.15F}}}},

    {"crossette", "stars that each split four ways", ROLE_NOVELTY | ROLE_GRAND, &rocket, .layers = {
        {SHAPE_SPHERE, 12, 0.5F, .reach = 0.34F, .drag = 1.7F, .sink = 0.04F,
         .life = {0.8F, 0.9F}, .head = 4, .trail = {0.35F, 0, true}, .ending = &cross}}},

    {"crackle", "a ball that dissolves into fizz", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPHERE, 64, 1.1F, .reach = 0.32F, .drag = 2, .sink = 0.05F, .life = {0.8F, 1.7F},
         .head = 1, .trail = {0.3F}, .tint = TINT_METAL, .ending = &pop}}},

    {"heart", "a heart", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_HEART, 72, .reach = 0.27F, OUTLINE, .trail = {0.1F}}}},

    {"brocade", "dense glittering lace that sinks as a canopy",
     ROLE_HANGING | ROLE_GRAND | ROLE_CANOPY, &rocket, .layers = {
        {SHAPE_SPHERE, 84, 1.1F, .reach = 0.4F, .drag = 1.7F, .sink = 0.075F, .life = {3, 3.9F},
         .head = 2, .trail = {2.3F, 1}, .tint = TINT_METAL, .shine = SHINE_TWINKLE}}},

    {"dahlia", "a few big bright heads, far apart", ROLE_BALL | ROLE_GRAND, &rocket, .layers = {
        {SHAPE_SPHERE, 30, 0.6F, .reach = 0.4F, .drag = 1.6F, .sink = 0.05F, .life = {2.1F, 2.5F},
         .head = 13, .trail = {0.5F}}}},

    {"pistil", "a ball with a heart of another colour", ROLE_BALL | ROLE_GRAND, &rocket, .layers = {
        {SHAPE_SPHERE, 84, 1.05F, .reach = 0.37F, .drag = 2, .sink = 0.04F, .life = {1.9F, 2.2F},
         .head = 3, .trail = {0.65F}},
        {SHAPE_SPHERE, 52, 1.2F, .reach = 0.14F, .drag = 2.4F, .sink = 0.04F, .life = {1.7F, 1.9F},
         .head = 4, .trail = {0.3F}, .tint = TINT_SECOND}}},

    {"saturn", "a small ball inside a wide hoop", ROLE_FIGURE | ROLE_GRAND, &rocket, .layers = {
        {SHAPE_RING, 70, .reach = 0.38F, .spread = 0.3F, OUTLINE, .tint = TINT_SECOND},
        {SHAPE_SPHERE, 70, .reach = 0.16F, OUTLINE, .trail = {0.4F}}}},

    {"ghost", "a change of colour that sweeps across the ball", ROLE_BALL | ROLE_GRAND, &rocket,
     .layers = {
        {SHAPE_SPHERE, 160, 1.2F, .reach = 0.33F, .drag = 2.3F, .sink = 0.035F,
         .life = {2.5F, 2.6F}, .head = 4, .trail = {0.1F}, .change = 0.5F, .sweep = 0.45F}}},

    {"strobe", "a hanging cloud of blinking points", ROLE_NOVELTY | ROLE_LOUD, &rocket, .layers = {
        {SHAPE_SPHERE, 110, 1.1F, .reach = 0.31F, .drag = 2.4F, .sink = 0.05F, .life = {2.2F, 3.2F},
         .head = 4, .tint = TINT_WHITE, .shine = SHINE_STROBE}}},

    {"horsetail", "a weak break that pours down as one plume", ROLE_HANGING, &rocket, .layers = {
        {SHAPE_SPHERE, 30, 0.9F, .reach = 0.085F, .toss = 0.22F, .drag = 1.3F, .sink = 0.23F,
         .life = {2.6F, 3.4F}, .head = 2, .trail = {2.2F}, .tint = TINT_METAL}}},

    {"spider", "a hard break into straight legs", ROLE_BALL | ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPOKES, 22, 0.5F, .reach = 0.47F, .drag = 3.4F, .sink = 0.06F, .life = {1.1F, 1.4F},
         .head = 1, .trail = {1.6F}, .tint = TINT_METAL}}},

    {"fish", "points that wriggle away", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPHERE, 30, 0.8F, .reach = 0.42F, .drag = 0.8F, .sink = 0.02F, .life = {1.9F, 2.6F},
         .head = 4, .trail = {0.6F}, .motion = MOTION_SWIM}}},

    {"leaves", "embers that hang and flutter down", ROLE_HANGING, &rocket, .layers = {
        {SHAPE_DISC, 46, 0.9F, .reach = 0.3F, .drag = 3, .sink = 0.085F, .life = {3.6F, 5},
         .head = 4, .trail = {0.8F}, .motion = MOTION_FLUTTER}}},

    {"multibreak", "a pause, then many small flowers", ROLE_NOVELTY | ROLE_GRAND, &rocket,
     .layers = {
        {SHAPE_SPHERE, 8, 0.4F, .reach = 0.33F, .drag = 2.4F, .sink = 0.03F, .life = {0.7F, 1},
         .head = 1, .shine = SHINE_SMOULDER, .ending = &floret},
        {SHAPE_SPHERE, 6, 0.4F, .reach = 0.24F, .drag = 2.4F, .sink = 0.03F, .life = {0.8F, 1.1F},
         .head = 1, .tint = TINT_SECOND, .shine = SHINE_SMOULDER, .ending = &floret}}},

    {"salute", "a white flash and a puff of smoke", ROLE_LOUD, &rocket, &salute_flash, .layers = {
        {SHAPE_DISC, 90, 1.3F, .reach = 0.15F, .drag = 14, .life = {0.25F, 0.45F}, .head = 4,
         .trail = {0.25F}, .tint = TINT_WHITE, .shine = SHINE_BLAZE},
        {SHAPE_RIM, 90, 1.6F, .reach = 0.1F, .drag = 3, .sink = -0.015F, .life = {1, 2},
         .head = 2, .tint = TINT_SMOKE, .shine = SHINE_FADE}}},

    {"star", "a five-pointed star", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_STAR, 80, .reach = 0.31F, OUTLINE, .trail = {0.1F}}}},

    {"smiley", "a smiling face", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_SPOKES, 56, .reach = 0.28F, OUTLINE},
        {SHAPE_SMILEY, 36, .reach = 0.28F, OUTLINE, .tint = TINT_SECOND}}},

    {"spiral", "two winding arms", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_SPIRAL, 110, .reach = 0.33F, OUTLINE, .trail = {0.1F}}}},

    {"comet", "one fat head with a bushy tail, from the ground", ROLE_SHOT, .layers = {
        {SHAPE_FAN, 1, .reach = 1.25F, .drag = 0.9F, .sink = 0.3F, .life = {1.5F, 1.7F},
         .head = 12, .trail = {1.2F, 2, true}}}},

    {"mine", "a cone of stars, all at once from the ground", ROLE_SHOT, .layers = {
        {SHAPE_CONE, 44, 1, .reach = 0.66F, .spread = 0.34F, .drag = 2.2F, .sink = 0.08F,
         .life = {1, 1.5F}, .head = 3, .trail = {0.5F}}}},

    {"fountain", "a steady jet of sparks on the ground", ROLE_JET, .layers = {
        {SHAPE_CONE, 230, 0.8F, .reach = 0.95F, .spread = 0.17F, .drag = 1.1F, .sink = 0.6F,
         .pour = 5, .life = {1.1F, 1.8F}, .head = 1, .trail = {0.22F}, .tint = TINT_METAL}}},

    {"waterfall", "a silver curtain that drops from a level line", ROLE_CURTAIN, .layers = {
        {SHAPE_CURTAIN, 300, 0.9F, .reach = 0.03F, .spread = 0.55F, .drag = 1.5F, .sink = 0.27F,
         .pour = 5, .life = {1.2F, 2.4F}, .head = 1, .trail = {1}, .tint = TINT_WHITE}}},

    {"fan", "angled shots that sweep the sky from one spot", ROLE_SHOT, .layers = {
        {SHAPE_FAN, 9, 0.2F, .reach = 0.85F, .spread = 0.7F, .drag = 1.6F, .sink = 0.12F,
         .pour = 0.45F, .life = {1.4F, 1.5F}, .head = 6, .trail = {1.3F}}}},

    /*
     * Speed is multiplied by 0.92 a frame, so drag is -ln(0.92) a frame, a star gets 0.92 / 0.08
     * frames' worth of its first speed, and it sinks at 0.2 / 0.08. A size of 10 that is multiplied
     * by 0.93 to 0.98 is under 1 after 32 to 114 frames. At 5% a frame, a tail is at a tenth in 45.
     */
    {"meteor", "streaks with white-hot heads, crowding the rim", ROLE_BALL, &meteor_lift,
     .size = 1.15F, .layers = {
        {SHAPE_RIM, 80, .reach = 15 * PX * 0.92F / 0.08F, .drag = 0.083382F * METEOR_FPS,
         .sink = 0.2F / 0.08F * PX * METEOR_FPS, .life = {31.7F / METEOR_FPS, 114 / METEOR_FPS},
         .head = 5, .trail = {45 / METEOR_FPS}, .shine = SHINE_FLICKER}}},

    /* Likewise for 0.98, moving before slowing. At 20% a frame, a tail is at a tenth in 10. */
    {"romance", "a soft cloud of 300 stars that lights the sky", ROLE_BALL, &romance_lift,
     &romance_flash, .size = 2.7F, .layers = {
        {SHAPE_DISC, 300, .reach = 1.2F * PX / 0.02F, .drag = 0.020203F * ROMANCE_FPS,
         .sink = 0.98F * PX * ROMANCE_FPS, .life = {100 / ROMANCE_FPS, 100 / ROMANCE_FPS},
         .head = 1, .trail = {10 / ROMANCE_FPS}, .shine = SHINE_FADE}}},
};

const struct shell shell_courier = {"courier", "", .lift = &rocket};

const struct layer layer_letters = {
    .drag = 3, .sink = 0.2F, .life = {0.5F, 1.2F}, .trail = {0.2F}, .shine = SHINE_LETTER};

/* clang-format on */

const struct names shell_names = NAMES("shell", shells, true);

_Static_assert(COUNT(shells) <= MAX_SHELLS, "a set of shells is one 64-bit word");
