/* How a star looks at its age: the head for a frame, and the streak that it leaves. */
#include "sim/world.h"

enum { HOT_STEPS = 9 }; /* the break */
enum { COLOUR_LEVEL = 200, LONG_TRAIL = 45, HELD_SHINE = 5 };

/* The share of its burning that is over. */
static float spent(const struct star *star)
{
    return (float)star->age / (float)star->burns;
}

/* A fresh roll from 0 to 255 every so many steps, out of step with the other stars. */
static int roll(const struct star *star, int64_t now, int steps)
{
    return (int)(rng_hash(star->seed, (now + star->seed) / steps) & 255);
}

static float steady_level(const struct star *star, bool calm)
{
    const float square = spent(star) * spent(star);
    const float fourth = square * square;
    /* A head stays white-hot only where a long ray is there to show its colour. */
    const float top = star->trail >= LONG_TRAIL && !calm ? LEVEL_MAX : LEVEL_PALE + 22;
    return top * (1 - fourth * fourth * 0.72F);
}

static int held_level(const struct sim *sim, const struct star *star)
{
    if (star->group) {
        /* Whole cells glint together, since a cell has one colour. */
        const int cell = ifloor(star->at.x) * 331 + ifloor(star->at.y) * 57;
        const bool glints = rng_hash(cell, (sim->now + cell) / 20) % 9 == 0;
        return glints && !sim->settings->style.calm ? LEVEL_MAX : LEVEL_PALEST;
    }
    const float left = (float)(star->life - star->age) / (float)(star->life - star->release);
    return roll(star, sim->now, 6) > iround(330 * left) ? 0
                                                        : iround(mix(LEVEL_DIM, LEVEL_PALE, left));
}

static float ember_level(const struct sim *sim, const struct star *star)
{
    const float left = (float)(star->life - star->age) / (float)(star->life - star->burns);
    const int chance = sim->settings->style.calm ? 128 : roll(star, sim->now, 8);
    return chance < 60 ? 0 : mix(LEVEL_DIM, chance > 215 ? LEVEL_MAX : LEVEL_FULL + 30, left);
}

static float burning_level(const struct sim *sim, const struct star *star)
{
    const bool lively = !sim->settings->style.calm;
    switch (star->layer->burn) {
    case BURN_SMOULDER:
        return LEVEL_MID;
    case BURN_BLAZE:
        return (float)(lively ? LEVEL_MAX : COLOUR_LEVEL) * fminf(1.9F - 1.6F * spent(star), 1);
    case BURN_FADE:
        return mix(LEVEL_PALEST, LEVEL_DIM, spent(star));
    case BURN_FLICKER:
        return mix(lively ? LEVEL_MAX + 40 : LEVEL_PALEST, 90, spent(star) * spent(star)) -
               (lively && roll(star, sim->now, 5) < 50 ? 70.0F : 0);
    case BURN_TWINKLE:
        return lively && roll(star, sim->now, 7) < 60 ? LEVEL_MAX : steady_level(star, true);
    case BURN_STROBE:
        if (lively && spent(star) > 0.2F)
            return (star->age + star->seed) % (14 + star->seed % 7) < 7 ? LEVEL_MAX : 0;
        break;
    default:
        break;
    }
    /* The dark band that a sweeping change of colour hides behind. */
    if (star->layer->sweep > 0 && star->age < star->change &&
        star->age + star->burns / 12 > star->change)
        return 0;
    return steady_level(star, !lively);
}

int appearance_level(const struct sim *sim, const struct star *star)
{
    if (star->layer->burn == BURN_HELD)
        return held_level(sim, star);
    if (star->age < star->appears)
        return 0;
    const float level =
        star->age >= star->burns ? ember_level(sim, star) : burning_level(sim, star);
    return imin((int)(level * star->clarity), LEVEL_MAX);
}

static uint8_t hue_now(const struct star *star)
{
    return star->age < star->change ? star->hue : star->second;
}

void appearance_add_streak(struct sim *sim, struct streak streak)
{
    const int64_t left = sim->settings->deadline - sim->now - 4;
    if (left <= 0 || streak.level == 0 || sim->streak_count == sim->star_room + MAX_ROCKETS)
        return;
    if (streak.steps > left)
        streak.steps = (uint16_t)left;
    if (sim->now + streak.steps + 2 > sim->dark_at)
        sim->dark_at = sim->now + streak.steps + 2;
    streak.sparkles = streak.glitter && !sim->settings->style.calm;
    sim->streaks[sim->streak_count++] = streak;
}

void appearance_trail(struct sim *sim, const struct star *star, struct vec from)
{
    const struct layer *layer = star->layer;
    const int level = appearance_level(sim, star) * BRIGHTEST_TRAIL / LEVEL_MAX;
    if (level <= 0)
        return;
    /* Rays that end together look cut off, so the last of each is shorter-lived. */
    const float lasting = layer->burn == BURN_STEADY || layer->burn == BURN_TWINKLE
                              ? 1 - 0.68F * spent(star) * spent(star)
                              : 1;
    /* Light left where the rays meet is soon gone, which opens the middle of a ball. */
    const float out =
        star->appears > 0 ? fminf(0.42F + seconds_in(star->age) * layer->drag * 0.9F, 1) : 1;
    appearance_add_streak(
        sim, (struct streak){.from = from,
                             .to = star->at,
                             .hue = layer->trail.metal ? star->metal : hue_now(star),
                             .level = (uint8_t)level,
                             .steps = (uint16_t)imax(
                                 iround(sim->trail_share * out * lasting * (float)star->trail), 2),
                             .glitter = layer->trail.glitter});
}

/* A head is a dot or two. Its size comes from the shine round it. */
void appearance_add_head(struct sim *sim, struct vec at, uint8_t hue, int level, float shine)
{
    const float size = shine * sqrtf(stage_unit(&sim->stage) / 50);
    const uint8_t width = shine < 14 ? 1 : 3;
    sim->heads[sim->head_count++] =
        (struct head){.at = at,
                      .hue = hue,
                      .level = (uint8_t)level,
                      .width = width,
                      .height = size < 1.9F || width > 1 ? width : 2,
                      .shine = (uint8_t)imin(iround(16 * size * (width > 1 ? 0.28F : 1)), 255)};
}

static void add_star_head(struct sim *sim, const struct star *star, int level)
{
    const struct layer *layer = star->layer;
    uint8_t hue = hue_now(star);
    /* The stars of a small shell are close together, and their shine would merge. */
    float shine = layer->head * star->clarity *
                  fclamp(1.25F * star->scale / stage_unit(&sim->stage), 0.4F, 1);
    if (star->age >= star->burns) {
        hue = star->seed % 3 ? hue : star->metal;
        shine = 0.4F;
    } else if (layer->burn == BURN_FLICKER) {
        shine *= powf(0.1F, spent(star));
    } else if (layer->burn == BURN_STEADY) {
        shine *= 1 - 0.4F * spent(star) * spent(star);
    }
    if (star->age < HOT_STEPS && !sim->settings->style.calm && level > LEVEL_FULL &&
        layer->pour == 0 && star->burns)
        level = LEVEL_MAX;
    /* Stars that are still close together share their light. */
    if (star->appears > 0)
        shine *= fminf(0.25F + seconds_in(star->age) * layer->drag * 0.6F, 1);
    appearance_add_head(sim, star->at, hue, level, shine);
}

void appearance_heads(struct sim *sim)
{
    for (int i = 0; i < sim->star_count; i++) {
        const struct star *star = &sim->stars[i];
        const int level = appearance_level(sim, star);
        if (star->group)
            sim->heads[sim->head_count++] =
                (struct head){star->at,     star->hue,  (uint8_t)level, star->width,
                              star->height, HELD_SHINE, .held = true};
        else if (level > 0)
            add_star_head(sim, star, level);
    }
}
