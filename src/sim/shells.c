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
    .head = 2.4F, .trail = {0.55F, 1, true}};

static const struct lift trunk = {
    .slowing = 0.8F, .drift = 0.05F, .head = 5, .trail = {4, 2, true}};

static const struct lift meteor_lift = {
    .speed = {4 * PX * METEOR_FPS, 7 * PX * METEOR_FPS}, .drift = 3 * PX * METEOR_FPS,
    .head = 4, .trail = {0.9F}};

static const struct lift romance_lift = {
    .speed = {3 * PX * ROMANCE_FPS, 3 * PX * ROMANCE_FPS},
    .slowing = 0.005F * PX * ROMANCE_FPS * ROMANCE_FPS, .wobble = 0.9F * PX, .fade = 50 * PX,
    .wait = {30 / ROMANCE_FPS, 60 / ROMANCE_FPS}, .head = 3, .trail = {0.17F}};

static const struct break_light romance_flash = {0.36F, 100 / ROMANCE_FPS, 0.7F};
static const struct break_light salute_flash = {5, 0.4F, 0.42F};

static const struct layer cross = {
    SHAPE_SPOKES, 4, .reach = 0.125F, .drag = 2.3F, .sink = 0.02F, .life = {1.3F, 1.5F},
    .head = 2.5F, .embers = 0.6F, .trail = {1.5F}};

static const struct layer pop = {
    SHAPE_RIM, 9, 0.6F, .reach = 0.042F, .drag = 11, .life = {0.35F, 0.7F}, .head = 0.9F,
    .trail = {0.2F}, .tint = TINT_METAL, .burn = BURN_BLAZE};

static const struct layer floret = {
    SHAPE_SPHERE, 30, 0.8F, .reach = 0.14F, .drag = 3, .sink = 0.02F, .life = {1.5F, 1.9F},
    .head = 1, .embers = 0.8F, .trail = {1.4F}};

/* What keeps an outline true as it grows: one drag and nearly one life for all its stars. */
#define OUTLINE .growth = 0.85F, .drag = 2.6F, .sink = 0.015F, .life = {2.4F, 2.6F}, .head = 4, \
    .embers = 0.7F

/* The dark stars that carry a multibreak's flowers out. */
#define CARRIER .drag = 2.6F, .sink = 0.015F, .life = {0.55F, 0.95F}, .head = 1, .trail = {0.4F}, \
    .burn = BURN_SMOULDER, .ending = &floret

const struct shell shells[] = {
    {"peony", "a ball of clean coloured points", ROLE_BALL, &rocket, .favour = 2, .layers = {
        {SHAPE_SPHERE, 210, 1.1F, .reach = 0.35F, .drag = 2, .sink = 0.04F,
         .life = {1.9F, 2.3F}, .head = 2.2F, .embers = 0.9F, .trail = {0.68F}}}},

    {"chrysanthemum", "a ball of long rays",
     ROLE_BALL | ROLE_GRAND | ROLE_OPENER, &rocket, .favour = 4,
     .layers = {
        {SHAPE_SPHERE, 150, 1, .reach = 0.39F, .drag = 2, .sink = 0.055F,
         .life = {2.1F, 2.5F}, .head = 1.5F, .embers = 1.8F, .trail = {2.3F}}}},

    {"willow", "a gold dome that droops into threads", ROLE_HANGING | ROLE_GRAND | ROLE_CANOPY,
     &rocket, .layers = {
        {SHAPE_SPHERE, 84, 0.95F, .reach = 0.38F, .toss = 0.05F, .drag = 1.3F, .sink = 0.11F,
         .life = {3.8F, 4.8F}, .head = 0.8F, .embers = 1.2F, .trail = {4.2F}, .tint = TINT_METAL}}},

    {"palm", "a thick trunk and a few arching fronds", ROLE_GRAND | ROLE_NOVELTY, &trunk,
     .layers = {
        {SHAPE_FAN, 11, 0.2F, .reach = 0.45F, .spread = 2.05F, .drag = 1.3F, .sink = 0.15F,
         .life = {2.5F, 2.9F}, .head = 6, .embers = 0.6F, .trail = {3.6F, 2}}}},

    {"ring", "a tilted hoop", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_RING, 96, .reach = 0.4F, OUTLINE, .trail = {0.9F}}}},

    {"crossette", "stars that each split four ways", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPHERE, 20, 0.7F, .reach = 0.42F, .drag = 1.6F, .sink = 0.035F,
         .life = {0.9F, 1}, .head = 3, .trail = {0.9F, 0, true}, .ending = &cross}}},

    {"crackle", "a ball that dissolves into fizz", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPHERE, 110, 1, .reach = 0.38F, .drag = 2, .sink = 0.04F, .life = {0.9F, 1.9F},
         .head = 1, .trail = {1.4F}, .ending = &pop}}},

    {"heart", "a heart", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_HEART, 150, .reach = 0.33F, OUTLINE, .trail = {0.7F}}}},

    {"brocade", "dense glittering lace that sinks as a canopy",
     ROLE_HANGING | ROLE_GRAND | ROLE_CANOPY, &rocket, .layers = {
        {SHAPE_SPHERE, 96, 0.95F, .reach = 0.41F, .drag = 1.7F, .sink = 0.06F, .life = {3.4F, 4.4F},
         .head = 1, .embers = 1.6F, .trail = {4.4F, 1}, .tint = TINT_METAL, .burn = BURN_TWINKLE}}},

    {"dahlia", "a few big bright heads, far apart", ROLE_BALL, &rocket, .layers = {
        {SHAPE_SPHERE, 44, 0.6F, .reach = 0.44F, .drag = 1.6F, .sink = 0.04F, .life = {2.3F, 2.7F},
         .head = 8, .embers = 0.7F, .trail = {1.3F}}}},

    {"pistil", "a ball with a heart of another colour",
     ROLE_BALL | ROLE_GRAND | ROLE_OPENER, &rocket,
     .favour = 3, .layers = {
        {SHAPE_SPHERE, 116, 1, .reach = 0.42F, .drag = 2, .sink = 0.048F, .life = {2.1F, 2.5F},
         .head = 1.5F, .embers = 1.5F, .trail = {1.5F}},
        {SHAPE_SPHERE, 60, 1, .reach = 0.17F, .drag = 2.2F, .sink = 0.048F,
         .life = {2, 2.3F}, .head = 1.5F, .embers = 0.8F, .trail = {2}, .tint = TINT_SECOND}}},

    {"diadem", "gold rays, each tipped with a coloured jewel", ROLE_BALL | ROLE_GRAND, &rocket,
     .layers = {
        {SHAPE_SPHERE, 84, 0.95F, .reach = 0.37F, .drag = 1.9F, .sink = 0.04F, .life = {1.7F, 2},
         .head = 0.5F, .embers = 1.2F, .trail = {2.4F}, .tint = TINT_METAL},
        {SHAPE_SPOKES, 44, 0.8F, .reach = 0.41F, .drag = 1.9F, .sink = 0.04F, .life = {2.5F, 2.8F},
         .head = 6, .embers = 0.6F, .trail = {0.5F}}}},

    {"aster", "rays that change colour halfway out",
     ROLE_BALL | ROLE_GRAND | ROLE_OPENER, &rocket, .favour = 2,
     .layers = {
        {SHAPE_SPHERE, 130, 1, .reach = 0.41F, .drag = 1.7F, .sink = 0.03F, .life = {2.2F, 2.5F},
         .head = 1.5F, .embers = 1.5F, .trail = {2.5F}, .change = 0.25F}}},

    {"saturn", "a small ball inside a wide hoop", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_RING, 130, .reach = 0.46F, .spread = 0.27F, OUTLINE, .trail = {0.5F},
         .tint = TINT_SECOND},
        {SHAPE_SPHERE, 80, 1, .reach = 0.21F, .drag = 2.6F, .sink = 0.015F, .life = {2.3F, 2.6F},
         .head = 1, .embers = 0.7F, .trail = {2.2F}}}},

    {"ghost", "a change of colour that sweeps across the ball", ROLE_BALL, &rocket, .layers = {
        {SHAPE_SPHERE, 230, 1.1F, .reach = 0.36F, .drag = 2.1F, .sink = 0.03F,
         .life = {2.6F, 2.8F}, .head = 2.6F, .embers = 0.6F, .trail = {0.5F}, .change = 0.5F,
         .sweep = 0.45F}}},

    {"strobe", "a hanging cloud of blinking points", ROLE_NOVELTY | ROLE_LOUD, &rocket, .layers = {
        {SHAPE_SPHERE, 260, 1, .reach = 0.37F, .drag = 2.4F, .sink = 0.04F, .life = {2.4F, 3.5F},
         .head = 2.3F, .tint = TINT_WHITE, .burn = BURN_STROBE}}},

    {"horsetail", "a weak break that pours down as one plume", ROLE_HANGING, &rocket, .layers = {
        {SHAPE_SPHERE, 34, 0.9F, .reach = 0.14F, .toss = 0.24F, .drag = 1, .sink = 0.25F,
         .life = {3.1F, 4}, .head = 1.5F, .embers = 0.8F, .trail = {3.6F}, .tint = TINT_METAL}}},

    {"spider", "a hard break into straight legs", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_LEGS, 34, 0.5F, .reach = 0.56F, .drag = 3.2F, .sink = 0.09F, .life = {1.3F, 1.7F},
         .head = 2, .embers = 1.4F, .trail = {2.6F}, .tint = TINT_METAL}}},

    {"fish", "points that wriggle away", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPHERE, 40, 0.8F, .reach = 0.56F, .drag = 0.8F, .sink = 0.015F, .life = {2.2F, 2.9F},
         .head = 3.5F, .trail = {1.2F}, .motion = MOTION_SWIM}}},

    {"leaves", "embers that hang and flutter down", ROLE_HANGING, &rocket, .layers = {
        {SHAPE_SPHERE, 90, 0.9F, .reach = 0.36F, .drag = 2.6F, .sink = 0.075F, .life = {4, 5.6F},
         .head = 3.2F, .embers = 0.8F, .trail = {1.3F}, .burn = BURN_TWINKLE,
         .motion = MOTION_FLUTTER}}},

    {"multibreak", "a pause, then many small flowers", ROLE_NOVELTY, &rocket, .layers = {
        {SHAPE_SPOKES, 4, .reach = 0.4F, CARRIER},
        {SHAPE_SPOKES, 3, .reach = 0.28F, CARRIER, .tint = TINT_SECOND},
        {SHAPE_SPOKES, 1, .reach = 0.04F, CARRIER, .tint = TINT_METAL}}},

    {"salute", "a white flash and a puff of smoke", ROLE_LOUD, &rocket, &salute_flash, .layers = {
        {SHAPE_SPHERE, 90, 1, .reach = 0.22F, .drag = 12, .life = {0.3F, 0.5F}, .head = 2,
         .trail = {0.35F}, .tint = TINT_WHITE, .burn = BURN_BLAZE},
        {SHAPE_RIM, 150, 1, .reach = 0.15F, .drag = 3.3F, .sink = -0.01F, .life = {1.4F, 2.6F},
         .head = 1.8F, .tint = TINT_SMOKE, .burn = BURN_FADE}}},

    {"star", "a five-pointed star", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_STAR, 170, .reach = 0.38F, OUTLINE, .trail = {0.7F}}}},

    {"smiley", "a smiling face", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_CIRCLE, 150, .reach = 0.33F, OUTLINE, .trail = {0.7F}},
        {SHAPE_SMILEY, 60, .reach = 0.33F, OUTLINE, .trail = {0.3F}, .tint = TINT_SECOND}}},

    {"spiral", "two winding arms", ROLE_FIGURE, &rocket, .layers = {
        {SHAPE_SPIRAL, 190, .reach = 0.39F, OUTLINE, .trail = {0.45F}}}},

    {"comet", "one fat head with a bushy tail, from the ground", ROLE_SHOT, .layers = {
        {SHAPE_FAN, 1, .reach = 1.3F, .drag = 0.9F, .sink = 0.27F, .life = {1.8F, 1.9F},
         .head = 20, .trail = {1.9F, 3, true}}}},

    {"mine", "a cone of stars, all at once from the ground", ROLE_SHOT, .layers = {
        {SHAPE_CONE, 44, 0.8F, .reach = 0.9F, .spread = 0.42F, .drag = 2.1F, .sink = 0.08F,
         .life = {1.3F, 1.8F}, .head = 2.6F, .embers = 0.6F, .trail = {1}}}},

    {"fountain", "a steady jet of sparks on the ground", ROLE_JET, .layers = {
        {SHAPE_CONE, 200, 0.6F, .reach = 1.45F, .spread = 0.16F, .drag = 1, .sink = 0.72F,
         .pour = 5, .life = {1.5F, 2.2F}, .head = 1, .trail = {0.4F}, .tint = TINT_METAL,
         .burn = BURN_TWINKLE}}},

    {"waterfall", "a silver curtain that drops from a level line", ROLE_CURTAIN, .layers = {
        {SHAPE_CURTAIN, 300, 0.9F, .reach = 0.03F, .spread = 0.55F, .drag = 1.5F, .sink = 0.3F,
         .pour = 5, .life = {1.3F, 2.6F}, .head = 3, .trail = {1.4F}, .tint = TINT_WHITE,
         .burn = BURN_TWINKLE}}},

    {"fan", "angled shots that sweep the sky from one spot", ROLE_SHOT, .layers = {
        {SHAPE_FAN, 9, 0.2F, .reach = 0.95F, .spread = 0.7F, .drag = 1.6F, .sink = 0.12F,
         .pour = 0.45F, .life = {1.4F, 1.5F}, .head = 6, .embers = 0.5F, .trail = {1.5F}}}},

    /*
     * Speed is multiplied by 0.92 a frame, so drag is -ln(0.92) a frame, a star gets 0.92 / 0.08
     * frames' worth of its first speed, and it sinks at 0.2 / 0.08. A size of 10 that is multiplied
     * by 0.93 to 0.98 is under 1 after 32 to 114 frames. At 5% a frame, a tail is at a fifth in 31.
     */
    {"meteor", "streaks with white-hot heads, crowding the rim", ROLE_BALL, &meteor_lift,
     .size = 1.35F, .layers = {
        {SHAPE_RIM, 80, 0.5F, true, .reach = 15 * PX * 0.92F / 0.08F,
         .drag = 0.083382F * METEOR_FPS,
         .sink = 0.2F / 0.08F * PX * METEOR_FPS, .life = {31.7F / METEOR_FPS, 114 / METEOR_FPS},
         .head = 13, .trail = {31 / METEOR_FPS}, .burn = BURN_FLICKER}}},

    /* Likewise for 0.98, moving before slowing. At 20% a frame, a tail is at a tenth in 10. */
    {"romance", "a soft cloud of 300 stars that lights the sky", ROLE_NOVELTY, &romance_lift,
     &romance_flash, .size = 3.3F, .layers = {
        {SHAPE_DISC, 300, 0.9F, true, .reach = 1.2F * PX / 0.02F, .drag = 0.020203F * ROMANCE_FPS,
         .sink = 0.98F * PX * ROMANCE_FPS, .life = {100 / ROMANCE_FPS, 100 / ROMANCE_FPS},
         .head = 1.9F, .trail = {10 / ROMANCE_FPS}, .burn = BURN_FADE}}},
};

const struct shell shell_empty = {"empty", "", .lift = &rocket};

const struct layer layer_held = {
    .drag = 3, .sink = 0.2F, .life = {0.5F, 1.2F}, .trail = {0.2F}, .burn = BURN_HELD};

/* clang-format on */

static const char *const aliases[] = {"kamuro", "brocade", "gerb", "fountain", NULL};
const struct names shell_names = LISTED_NAMES("shell", shells, aliases, "shells");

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
