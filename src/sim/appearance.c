/* How a star looks at its age: the head for a frame, and the streak that it leaves. */
#include "sim/world.h"

enum { HOT_STEPS = 5, PALE_STEPS = 11 }; /* the break */
enum { COLOUR_LEVEL = 206, TIP_LEVEL = 226, FRESH_TIP_LEVEL = 240, LONG_TRAIL = 30 };

#define EMBER_AGE 0.87F

uint8_t appearance_dots(float head, float scale)
{
    return (uint8_t)iclamp(iround(head * powf(scale / 50, scale < 50 ? 0.55F : 0.8F)), 1, 30);
}

static float spent(const struct star *star)
{
    return (float)star->age / (float)star->life;
}

/* A fresh roll from 0 to 255 every so many steps, out of step with the other stars. */
static int roll(const struct star *star, int64_t now, int steps)
{
    return (int)(rng_hash(star->seed, (now + star->seed) / steps) & 255);
}

static int steady_level(const struct star *star)
{
    const float square = spent(star) * spent(star);
    /* A head stays paler than its colour only where a long ray is there to show that colour. */
    const float top = star->trail >= LONG_TRAIL ? FRESH_TIP_LEVEL : LEVEL_PALE + 1;
    return (int)(top * (1 - square * square * 0.85F));
}

static int held_level(const struct sim *sim, const struct star *star)
{
    if (star->group) {
        /* Whole cells glint together, since a cell has one colour. */
        const int cell = ifloor(star->at.x) * 331 + ifloor(star->at.y) * 57;
        const bool glints = rng_hash(cell, (sim->now + cell) / 16) % 14 == 0;
        return glints && !sim->settings->style.calm ? LEVEL_MAX : TIP_LEVEL;
    }
    const float left = (float)(star->life - star->age) / (float)(star->life - star->release);
    return roll(star, sim->now, 6) > iround(330 * left) ? 0 : iround(mix(60, TIP_LEVEL, left));
}

int appearance_level(const struct sim *sim, const struct star *star)
{
    const bool lively = !sim->settings->style.calm;
    switch (star->layer->burn) {
    case BURN_HELD:
        return held_level(sim, star);
    case BURN_SMOULDER:
        return LEVEL_MID;
    case BURN_BLAZE:
        return iround((float)(lively ? LEVEL_MAX : COLOUR_LEVEL) *
                      fminf(1.9F - 1.6F * spent(star), 1));
    case BURN_FADE:
        return iround(mix(FRESH_TIP_LEVEL, LEVEL_DIM, spent(star)));
    case BURN_FLICKER:
        return iround(mix(lively ? LEVEL_MAX : TIP_LEVEL, 70, spent(star) * spent(star))) -
               (lively && roll(star, sim->now, 5) < 50) * 50;
    case BURN_TWINKLE:
        if (lively && star->age > PALE_STEPS * 3 && roll(star, sim->now, 7) < 50)
            return LEVEL_MAX;
        break;
    case BURN_STROBE:
        if (lively && spent(star) > 0.2F)
            return (star->age + star->seed) % (14 + star->seed % 7) < 6 ? LEVEL_MAX : 0;
        break;
    case BURN_STEADY:
        break;
    }
    /* The dark band that a sweeping change of colour hides behind. */
    if (star->layer->sweep > 0 && star->age < star->change &&
        star->age + star->life / 12 > star->change)
        return 0;
    return steady_level(star);
}

/* Whether many stars leave one point at once. */
static bool is_crowded(const struct layer *layer)
{
    return layer->count > 20 && layer->pour == 0 && layer->burn != BURN_BLAZE;
}

static uint8_t hue_now(const struct star *star)
{
    return star->age < star->change ? star->hue : star->second;
}

/* Other stars keep out of the way of held ones. Each has its own margin, so no edge shows. */
static bool is_hidden(const struct sim *sim, const struct star *star)
{
    if (star->layer == &layer_held)
        return false;
    for (int group = 1; group < MAX_GROUPS; group++) {
        const struct box *box = &sim->clearings[group];
        if (box->right <= box->left)
            continue;
        const float margin = (float)(star->seed % 32) / 32 * (float)sim->stage.ground * 0.06F;
        if (star->at.y > box->top - margin && star->at.y < box->bottom + margin &&
            star->at.x > box->left - 2 * margin && star->at.x < box->right + 2 * margin)
            return true;
    }
    return false;
}

void appearance_add_streak(struct sim *sim, struct streak streak)
{
    const int64_t left = sim->settings->deadline - sim->now - 4;
    if (left <= 0 || sim->streak_count == sim->star_room + MAX_ROCKETS)
        return;
    if (streak.steps > left)
        streak.steps = (uint16_t)left;
    if (sim->now + streak.steps + 2 > sim->dark_at)
        sim->dark_at = sim->now + streak.steps + 2;
    sim->streaks[sim->streak_count++] = streak;
}

void appearance_trail(struct sim *sim, const struct star *star, struct vec from)
{
    const struct layer *layer = star->layer;
    const int level = imin(appearance_level(sim, star), BRIGHTEST_TRAIL);
    if (level <= 0 || is_hidden(sim, star))
        return;
    /* Light left where the rays meet is soon gone. */
    const float out = is_crowded(layer) ? fminf(seconds_in(star->age) * layer->drag * 1.6F, 1) : 1;
    const float lasting = mix(0.15F, 1, out * out) * mix(0.3F, 1, (float)level / BRIGHTEST_TRAIL);
    appearance_add_streak(
        sim, (struct streak){.from = from,
                             .to = star->at,
                             .hue = layer->trail.metal ? star->metal : hue_now(star),
                             .level = (uint8_t)level,
                             .steps = (uint16_t)imax(iround(lasting * (float)star->trail), 2),
                             .glitter = layer->trail.glitter});
}

void appearance_add_head(struct sim *sim, struct vec at, uint8_t hue, int level, int dots)
{
    const uint8_t width = dots < 3 ? 1 : dots < 7 ? 2 : dots < 11 ? 3 : dots < 18 ? 4 : 5;
    sim->heads[sim->head_count++] = (struct head){.at = at,
                                                  .hue = hue,
                                                  .level = (uint8_t)level,
                                                  .width = width,
                                                  .height = dots == 2 ? 2 : width};
}

static void add_star_head(struct sim *sim, const struct star *star, int level)
{
    const struct layer *layer = star->layer;
    uint8_t hue = hue_now(star);
    int dots = star->dots;
    if (star->age < PALE_STEPS && !sim->settings->style.calm && level > LEVEL_FULL &&
        layer->pour == 0)
        level = star->age < HOT_STEPS ? LEVEL_MAX : imax(level, LEVEL_PALE);
    if (layer->burn == BURN_FLICKER)
        dots = iround((float)dots * powf(0.1F, spent(star)) + 0.5F);
    else if (is_crowded(layer) && seconds_in(star->age) * layer->drag < 0.7F)
        dots = imin(dots, 2); /* or the young burst is a solid disc */
    else if (layer->burn == BURN_STEADY && !layer->ending && spent(star) > EMBER_AGE) {
        hue = star->metal;
        dots = (dots + 3) / 4;
    }
    appearance_add_head(sim, star->at, hue, level, dots);
}

void appearance_heads(struct sim *sim)
{
    for (int i = 0; i < sim->star_count; i++) {
        const struct star *star = &sim->stars[i];
        const int level = appearance_level(sim, star);
        if (level <= 0 || is_hidden(sim, star))
            continue;
        if (star->dots)
            add_star_head(sim, star, level);
        else if (star->group)
            sim->heads[sim->head_count++] = (struct head){star->at,    star->hue,    (uint8_t)level,
                                                          star->width, star->height, .held = true};
    }
}
