/*
 * The pool of stars. Each step, a star's speed decays towards that of the wind and of its own
 * sinking, and then it moves. So one that starts at speed v gets v * keep / (1 - keep) in all.
 */
#include "base/hue.h"
#include "sim/world.h"

#define USUAL_SCALE 50.0F /* rows, at which the shell table gives counts */

enum { MOST_IN_A_LAYER = 2000, CURFEW_MARGIN = 6 };

static int brightness_class(const struct sim *sim, const struct star *star)
{
    return star->tag ? LEVEL_MAX + 1 : shine_level(sim, star);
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
    const int64_t left = sim->rules.curfew - CURFEW_MARGIN - sim->now;
    if (left <= 0)
        return;
    if (star.life > left) /* unevenly, or they would all go out as one */
        star.life = (uint16_t)(left - (star.tag ? 0 : left * (star.luck % 16) / 100));
    if (sim->star_count == sim->star_room)
        drop_dimmest(sim);
    sim->stars[sim->star_count++] = star;
}

static float keep_of(float drag)
{
    return expf(-drag / STEPS_PER_SECOND);
}

static float pull_of(const struct layer *layer, float scale)
{
    return layer->sink * scale / STEPS_PER_SECOND * (1 - keep_of(layer->drag));
}

static int stars_seen(const struct sim *sim, const struct layer *layer, float scale)
{
    /* Coarse glyphs have less room between rays, and a thin link less room for any. */
    const float fineness = 1 / sqrtf(sqrtf((float)(sim->stage.grain_x * sim->stage.grain_y)));
    const float size = scale / USUAL_SCALE * fineness * sqrtf(sim->rules.detail);
    const int count = iround((float)layer->count * powf(size, layer->growth));
    return iclamp(count, imin(layer->count, 5), MOST_IN_A_LAYER);
}

int stars_wanted(const struct sim *sim, const struct layer *layer, float scale)
{
    return layer->exact ? layer->count : stars_seen(sim, layer, scale);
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
                        .metal = burst->hues[TINT_METAL],
                        .trail = (uint8_t)steps_in(layer->trail.seconds),
                        .dots = shine_dots(layer->head, burst->scale)};
    const float push = burst->scale * (1 - star.keep) / star.keep;
    const struct vec toss = {layer->toss * layer->toss * 4 * burst->pose.side, -layer->toss};
    /* Stars differ evenly in how fast they burn, which makes long lives the rare ones. */
    const struct range burn = {1 / layer->life.low, 1 / layer->life.high};
    const int seen =
        layer->exact && count == layer->count ? stars_seen(sim, layer, burst->scale) : count;
    for (int i = first; i < end; i++) {
        if (i >= seen)
            star.dots = star.trail = 0;
        const struct course course = shape_course(layer, &burst->pose, i, count, &burst->rng);
        star.at.x = burst->at.x + course.start.x * burst->scale * aspect;
        star.at.y = burst->at.y + course.start.y * burst->scale;
        star.speed.x = (course.way.x * layer->reach + toss.x) * push * aspect;
        star.speed.y = (course.way.y * layer->reach + toss.y) * push;
        star.life = (uint16_t)steps_in(1 / rng_in(&burst->rng, burn));
        star.luck = (uint16_t)rng_next(&burst->rng);
        const float change = layer->change + layer->sweep * course.way.x * burst->pose.side / 2;
        star.turn = (uint16_t)(layer->change > 0 ? change * (float)star.life : UINT16_MAX);
        add(sim, star);
    }
}

void sim_letter(struct sim *sim, const struct lettering *lettering, struct vec from, struct vec to,
                uint8_t hue)
{
    /* By its place, so that words spelled again in the same place do not jump. */
    const uint32_t luck = rng_hash(iround(to.x * DOTS_ACROSS * 2), iround(to.y * DOTS_DOWN * 2));
    const int held = imin(lettering->flight + lettering->hold, UINT16_MAX / 2);
    const int fall = lettering->fall * (int)(40 + (luck >> 16) % 61) / 100;
    struct star star = {.layer = &layer_letters,
                        .at = to,
                        .scale = stage_unit(&sim->stage),
                        .life = (uint16_t)(held + fall + 1),
                        .turn = (uint16_t)held,
                        .luck = (uint16_t)luck,
                        .hue = hue,
                        .second = hue,
                        .metal = hue,
                        .width = (uint8_t)lettering->width,
                        .height = (uint8_t)lettering->height,
                        .tag = (uint8_t)lettering->tag};
    if (lettering->flight > 0) {
        /* At the end of its flight, a star has a hundredth of the way left to go. */
        star.keep = powf(0.01F, 1 / (float)lettering->flight);
        const float push = (1 - star.keep) / star.keep;
        star.at = from;
        star.speed = (struct vec){(to.x - from.x) * push, (to.y - from.y) * push};
        star.trail = luck % 8 ? 0 : (uint8_t)imin(lettering->flight / 3, MAX_TRAIL_STEPS);
    }
    if (!sim->rules.unseen)
        add(sim, star);
}

void sim_clear_for(struct sim *sim, enum tag tag, struct box box)
{
    sim->clearings[tag] = box;
}

/* A letter's star becomes a falling spark. */
static void let_go(struct star *star)
{
    const float scatter = star->scale / STEPS_PER_SECOND / 128;
    star->keep = keep_of(star->layer->drag);
    star->pull = pull_of(star->layer, star->scale) * (0.4F + (float)(star->luck % 64) / 64);
    star->speed.x += scatter * (float)(star->luck / 64 % 32 - 16);
    star->trail = star->luck % 6 ? 0 : (uint8_t)steps_in(star->layer->trail.seconds);
    star->life = (uint16_t)(star->age + imax(star->life - star->turn, 1));
    star->turn = star->age;
    star->dots = (uint8_t)(star->width > 2 ? 4 : 1);
    star->tag = TAG_NONE;
}

void sim_release(struct sim *sim, enum tag tag, bool fall)
{
    sim->clearings[tag] = (struct box){0};
    int kept = 0;
    for (int i = 0; i < sim->star_count; i++) {
        struct star *star = &sim->stars[i];
        if (star->tag == tag && fall)
            let_go(star);
        if (star->tag != tag)
            sim->stars[kept++] = *star;
    }
    sim->star_count = kept;
}

static void wander(struct star *star, float aspect)
{
    const float beat = 1 + (float)(star->luck % 16) / 24;
    const float phase = (float)(star->luck >> 4) + TAU * beat * seconds_in(star->age);
    if (star->layer->motion == MOTION_FLUTTER) {
        star->speed.x += star->scale * aspect * 1.2e-4F * sinf(phase * 0.5F);
        return;
    }
    /* A fish turns from side to side of its course, and swims hard enough to keep its speed up. */
    const float turn = star->age < 12 ? 0 : 0.125F * beat * cosf(phase * 1.25F);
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
    star->speed.x = star->speed.x * star->keep + (star->tag ? 0 : wind * (1 - star->keep));
    star->speed.y = star->speed.y * star->keep + star->pull;
    star->at = (struct vec){from.x + star->speed.x, from.y + star->speed.y};
    if (star->trail) {
        const struct passage passage = passage_of(from, star->at);
        if (ifloor(passage.from) != ifloor(passage.to))
            shine_trail(sim, star, from);
    }
}

static void burst_again(struct sim *sim, struct star star)
{
    struct burst burst = {.at = star.at,
                          .scale = star.scale,
                          .hues = {star.hue, star.second, star.metal, HUE_WHITE, HUE_SMOKE},
                          .rng = {star.luck}};
    burst.pose = shape_pose(&burst.rng);
    const int count = stars_wanted(sim, star.layer->ending, star.scale);
    stars_emit(sim, star.layer->ending, &burst, 0, count, count);
}

void stars_step(struct sim *sim)
{
    const float wind = sim->wind * stage_unit(&sim->stage) * sim->stage.aspect;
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
        if (star->tag && star->age >= star->turn)
            let_go(star);
        /* A letter at rest is left alone: its speed would decay into slow subnormal numbers. */
        if (!star->tag || fabsf(star->speed.x) + fabsf(star->speed.y) > 1e-5F)
            move(sim, star, wind);
    }
}
