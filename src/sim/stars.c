/*
 * The pool of stars. Each step, a star's speed decays towards that of the wind and of its own
 * sinking, and then it moves. So one that starts at speed v gets v * keep / (1 - keep) in all.
 */
#include "sim/world.h"

#define FAR_SIDE 0.55F /* how much dimmer the back of a ball is */
#define DEFAULT_DRAG 1.6F
#define DEFAULT_SCALE 50.0F /* rows, at which the shell table gives counts */

enum { MOST_IN_A_LAYER = 2000, DEADLINE_MARGIN = 6 };

static int brightness_class(const struct sim *sim, const struct star *star)
{
    const bool coming = star->age < star->appears && star->appears < star->life;
    return star->group ? LEVEL_MAX + 1 : coming ? LEVEL_MAX : appearance_level(sim, star);
}

/* Frees an eighth of the pool at a time, dimmest first, so that a crowded sky pays seldom. */
static void drop_dimmest(struct sim *sim)
{
    int tally[LEVEL_MAX + 2] = {0};
    for (int i = 0; i < sim->star_count; i++)
        tally[brightness_class(sim, &sim->stars[i])]++;
    int wanted = sim->star_room / 8;
    int cut = 0;
    while (tally[cut] < wanted)
        wanted -= tally[cut++];
    int kept = 0;
    for (int i = 0; i < sim->star_count; i++) {
        const int class = brightness_class(sim, &sim->stars[i]);
        if (class > cut || (class == cut && wanted-- <= 0))
            sim->stars[kept++] = sim->stars[i];
    }
    sim->star_count = kept;
}

static void add(struct sim *sim, struct star star)
{
    const int64_t left = sim->settings->deadline - DEADLINE_MARGIN - sim->now;
    if (left <= 0)
        return;
    if (star.life > left) /* unevenly, or they would all go out as one */
        star.life = (uint16_t)(left - (star.group ? 0 : left * (star.seed % 16) / 100));
    star.burns = (uint16_t)imin(star.burns, star.life);
    if (sim->star_count == sim->star_room)
        drop_dimmest(sim);
    sim->stars[sim->star_count++] = star;
}

static float keep_of(float drag)
{
    return expf(-(drag > 0 ? drag : DEFAULT_DRAG) / STEPS_PER_SECOND);
}

static float pull_of(const struct layer *layer, float scale)
{
    return layer->sink * scale / STEPS_PER_SECOND * (1 - keep_of(layer->drag));
}

static int stars_seen(const struct sim *sim, const struct layer *layer, float scale)
{
    /* Coarse glyphs have less room between rays. */
    const float fineness = 1 / sqrtf(sqrtf((float)(sim->stage.grain_x * sim->stage.grain_y)));
    const float size = scale / DEFAULT_SCALE * fineness * sqrtf(sim->settings->detail);
    const int count = iround((float)layer->count * powf(size, layer->growth));
    return iclamp(count, imin(layer->count, 5), MOST_IN_A_LAYER);
}

int stars_wanted(const struct sim *sim, const struct layer *layer, float scale)
{
    return layer->exact ? layer->count : stars_seen(sim, layer, scale);
}

/* Where many stars leave one point, they come into sight as there is room, or the young burst would
 * be a solid disc. */
static uint16_t first_seen(const struct layer *layer, int index, int count)
{
    if (count <= 20 || layer->pour > 0)
        return 0;
    const float order = fmodf((float)index * 0.7548777F, 1);
    const float out = mix(0.03F, layer->shape == SHAPE_DISC ? 0.3F : 0.6F, order);
    return (uint16_t)(logf(1 - out) / logf(keep_of(layer->drag)));
}

static void set_ages(struct star *star, struct course course, struct burst *burst)
{
    const struct layer *layer = star->layer;
    /* Stars differ evenly in how fast they burn, which makes long lives the rare ones. */
    const struct range rates = {1 / layer->life.low, 1 / layer->life.high};
    star->burns = (uint16_t)steps_in(1 / rng_in(&burst->rng, rates));
    const float lingers = rng_unit(&burst->rng);
    star->life = (uint16_t)(star->burns + steps_in(layer->embers * lingers));
    const float change = layer->change + layer->sweep * course.way.x * burst->pose.side / 2;
    star->change = (uint16_t)(layer->change > 0 ? change * (float)star->burns : UINT16_MAX);
    star->trail = (uint16_t)steps_in(layer->trail.seconds * (1 + 0.3F * fminf(course.nearness, 0)));
}

void stars_emit(struct sim *sim, const struct layer *layer, struct burst *burst, int first, int end,
                int count)
{
    const float aspect = sim->stage.aspect;
    struct star star = {.layer = layer,
                        .keep = keep_of(layer->drag),
                        .pull = pull_of(layer, burst->scale),
                        .scale = burst->scale,
                        .hue = burst->hues[layer->tint],
                        .second = burst->hues[TINT_SECOND],
                        .metal = burst->hues[TINT_METAL]};
    const float push = burst->scale * (1 - star.keep) / star.keep;
    const struct vec toss = {layer->toss * layer->toss * 4 * burst->pose.side, -layer->toss};
    const int seen =
        layer->exact && count == layer->count ? stars_seen(sim, layer, burst->scale) : count;
    for (int i = first; i < end; i++) {
        const struct course course = shape_course(layer, &burst->pose, i, count, &burst->rng);
        star.at.x = burst->at.x + course.start.x * burst->scale * aspect;
        star.at.y = burst->at.y + course.start.y * burst->scale;
        star.speed.x = (course.way.x * layer->reach + toss.x) * push * aspect;
        star.speed.y = (course.way.y * layer->reach + toss.y) * push;
        star.clarity = burst->clarity * (1 + FAR_SIDE * fminf(course.nearness, 0));
        star.seed = (uint16_t)rng_next(&burst->rng);
        star.appears = i < seen ? first_seen(layer, i, count) : UINT16_MAX;
        set_ages(&star, course, burst);
        add(sim, star);
    }
}

void sim_hold(struct sim *sim, const struct formation *formation, struct vec from, struct vec to,
              uint8_t hue)
{
    /* By its place, so that a formation made again in the same place does not jump. */
    const uint32_t seed = rng_hash(iround(to.x * DOTS_ACROSS * 2), iround(to.y * DOTS_DOWN * 2));
    const int held = imin(formation->flight + formation->hold, UINT16_MAX / 2);
    const int fall = formation->fall * (int)(40 + (seed >> 16) % 61) / 100;
    struct star star = {.layer = &layer_held,
                        .at = to,
                        .scale = stage_unit(&sim->stage),
                        .life = (uint16_t)(held + fall + 1),
                        .clarity = 1,
                        .release = (uint16_t)held,
                        .seed = (uint16_t)seed,
                        .hue = hue,
                        .second = hue,
                        .metal = hue,
                        .width = (uint8_t)formation->width,
                        .height = (uint8_t)formation->height,
                        .group = (uint8_t)formation->group};
    if (formation->flight > 0) {
        /* At the end of its flight, a star has a hundredth of the way left to go. */
        star.keep = powf(0.01F, 1 / (float)formation->flight);
        const float push = (1 - star.keep) / star.keep;
        star.at = from;
        star.speed = (struct vec){(to.x - from.x) * push, (to.y - from.y) * push};
        star.trail = seed % 8 ? 0 : (uint16_t)(formation->flight / 3);
    }
    add(sim, star);
}

/* A held star becomes a falling spark. */
static void let_go(struct star *star)
{
    const float scatter = star->scale / STEPS_PER_SECOND / 128;
    star->keep = keep_of(star->layer->drag);
    star->pull = pull_of(star->layer, star->scale) * (0.4F + (float)(star->seed % 64) / 64);
    star->speed.x += scatter * (float)(star->seed / 64 % 32 - 16);
    star->trail = star->seed % 6 ? 0 : (uint16_t)steps_in(star->layer->trail.seconds);
    star->life = (uint16_t)(star->age + imax(star->life - star->release, 1));
    star->release = star->age;
    star->group = 0;
}

void sim_release(struct sim *sim, int group, bool fall)
{
    int kept = 0;
    for (int i = 0; i < sim->star_count; i++) {
        struct star *star = &sim->stars[i];
        if (star->group == group && fall)
            let_go(star);
        if (star->group != group)
            sim->stars[kept++] = *star;
    }
    sim->star_count = kept;
}

static void wander(struct star *star, float aspect)
{
    const float beat = 1 + (float)(star->seed % 16) / 24;
    const float phase = (float)(star->seed >> 4) + TAU * beat * seconds_in(star->age);
    if (star->layer->motion == MOTION_FLUTTER) {
        star->speed.x += star->scale * aspect * 1.2e-4F * sinf(phase * 0.5F);
        return;
    }
    /* A fish turns from side to side of its course, and swims hard enough to keep its speed up. */
    const float turn = star->age < 12 ? 0 : 0.09F * beat * cosf(phase * 1.25F);
    const struct vec was = {star->speed.x / aspect, star->speed.y};
    const float ahead = 1.005F - turn * turn / 2;
    star->speed =
        (struct vec){(was.x * ahead - was.y * turn) * aspect, was.y * ahead + was.x * turn};
}

static void move(struct sim *sim, struct star *star, float wind)
{
    const struct vec from = star->at;
    if (star->layer->motion != MOTION_FREE)
        wander(star, sim->stage.aspect);
    star->speed.x = star->speed.x * star->keep + (star->group ? 0 : wind * (1 - star->keep));
    star->speed.y = star->speed.y * star->keep + star->pull;
    star->at = (struct vec){from.x + star->speed.x, from.y + star->speed.y};
    if (star->trail && star->age >= star->appears &&
        (star->age < star->burns || star->layer == &layer_held)) {
        const struct passage passage = passage_of(from, star->at);
        if (ifloor(passage.from) != ifloor(passage.to))
            appearance_trail(sim, star, from);
    }
}

static void burst_again(struct sim *sim, struct star star)
{
    struct burst burst = {.at = star.at,
                          .scale = star.scale,
                          .clarity = star.clarity,
                          .hues = {star.hue, star.second, star.metal, star.hue, star.hue},
                          .rng = {star.seed}};
    burst.pose = shape_pose(&burst.rng);
    const int count = stars_wanted(sim, star.layer->ending, star.scale);
    stars_emit(sim, star.layer->ending, &burst, 0, count, count);
}

void stars_step(struct sim *sim)
{
    const float wind = sim->wind * stage_unit(&sim->stage) * sim->stage.aspect;
    sim->free_count = 0;
    /* From the end, so that stars born or moved on the way are not stepped twice. */
    for (int i = sim->star_count - 1; i >= 0; i = imin(i, sim->star_count) - 1) {
        struct star *star = &sim->stars[i];
        if (++star->age >= star->life) {
            const struct star spent = *star;
            *star = sim->stars[--sim->star_count];
            if (spent.layer->ending)
                burst_again(sim, spent);
            continue;
        }
        sim->free_count += !star->group;
        if (star->group && star->age >= star->release)
            let_go(star);
        /* A held star at rest is left alone: its speed would decay into slow subnormal numbers. */
        if (!star->group || fabsf(star->speed.x) + fabsf(star->speed.y) > 1e-5F)
            move(sim, star, wind);
    }
}
