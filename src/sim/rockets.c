/* A rocket waits for its launch, rises, waits unseen, bursts, and stays while it pours. */
#include "sim/world.h"

enum { LAST_CALL = STEPS_PER_SECOND / 3 };      /* a burst needs this long before the deadline */
enum { LONGEST_LIGHT = 11 * STEPS_PER_SECOND }; /* of a star and its trail */
enum { ROCKET_LEVEL = 204 };

#define HEADROOM 1.06F /* an aimed rocket would have stopped at this many times its height */

/* The length of the climb, in units. */
static float climb(const struct sim *sim, const struct launch *launch)
{
    return fmaxf(launch->y, 0.01F) * stage_extent(&sim->stage).y;
}

/* A model's rocket is scaled with its burst, as its whole canvas would be. */
static float lift_scale(const struct launch *launch)
{
    return launch->shell->lift->speed.high > 0 ? launch->size : 1;
}

/* Solves height = speed * t - slowing * t * t / 2, and leaves `ease` to retrace it. */
static float rise_seconds(const struct lift *lift, float height, struct rocket *rocket)
{
    const float least = sqrtf(2 * lift->slowing * height * HEADROOM);
    const float first = fmaxf(rng_in(&rocket->rng, lift->speed), least);
    const float last = sqrtf(first * first - 2 * lift->slowing * height);
    rocket->ease = (first - last) / (first + last);
    return 2 * height / (first + last);
}

static void plan_flight(const struct sim *sim, struct rocket *rocket)
{
    struct launch *launch = &rocket->launch;
    const struct lift *lift = launch->shell->lift;
    const float own = rise_seconds(lift, climb(sim, launch) / lift_scale(launch), rocket);
    const float seconds = launch->rise > 0 ? launch->rise : own;
    const float drift =
        rng_between(&rocket->rng, -lift->drift, lift->drift) * seconds * lift_scale(launch);
    const float default_wait = rng_in(&rocket->rng, lift->wait);
    int64_t rise = steps_in(seconds);
    int64_t wait = steps_in(isnan(launch->wait) ? default_wait : launch->wait);
    if (isnan(launch->from))
        launch->from = fclamp(launch->x - drift / stage_extent(&sim->stage).x, 0.01F, 0.99F);
    if (launch->due == AT_ONCE)
        launch->due = sim->now + 1 + rise + wait;
    /* Ordered late, it hurries, so as to burst on time. */
    const int64_t left = launch->due - sim->now;
    if (left < rise + wait) {
        wait = wait * left / (rise + wait);
        rise = left < LAST_CALL ? 0 : left - wait;
    }
    rocket->arrival = launch->due - wait;
    rocket->lifts_off = rocket->arrival - rise;
}

bool sim_is_full(const struct sim *sim)
{
    return sim->rocket_count == MAX_ROCKETS;
}

int64_t sim_fire(struct sim *sim, const struct launch *launch)
{
    if (sim_is_full(sim))
        return NEVER;
    struct rocket rocket = {.launch = *launch, .rng = rng_fork(&sim->rng)};
    rocket.pose = shape_pose(&rocket.rng);
    if (!isnan(launch->lean))
        rocket.pose.lean = launch->lean;
    else if (launch->shell->roles & ROLE_JET)
        rocket.pose.lean = 0;
    if (launch->due <= sim->now && (launch->due != AT_ONCE || !launch->shell->lift))
        rocket.launch.due = sim->now + 1;
    rocket.lifts_off = rocket.arrival = rocket.launch.due;
    if (launch->shell->lift)
        plan_flight(sim, &rocket);
    if (rocket.launch.due + LAST_CALL > sim->settings->deadline)
        return NEVER;
    sim->rockets[sim->rocket_count++] = rocket;
    return rocket.launch.due;
}

void sim_call_off(struct sim *sim)
{
    int kept = 0;
    for (int i = 0; i < sim->rocket_count; i++)
        if (!sim->rockets[i].launch.automatic || sim->rockets[i].launch.in_salvo ||
            sim->rockets[i].lifts_off <= sim->now)
            sim->rockets[kept++] = sim->rockets[i];
    sim->rocket_count = kept;
}

void sim_break_salvo(struct sim *sim)
{
    for (struct rocket *rocket = sim->rockets; rocket < sim->rockets + sim->rocket_count; rocket++)
        if (rocket->launch.in_salvo && rocket->launch.due > sim->now)
            rocket->launch.due = sim->now + 1;
}

/* Whether light that starts now could last until a frame is drawn. */
static bool is_seen(const struct sim *sim)
{
    return sim->now + LONGEST_LIGHT > sim->settings->seen_from;
}

static bool is_rising(const struct sim *sim, const struct rocket *rocket)
{
    return sim->now > rocket->lifts_off && sim->now < rocket->launch.due &&
           sim->now <= rocket->arrival;
}

/* The share of the climb that is done at a step. */
static float progress(const struct rocket *rocket, int64_t step)
{
    const float time =
        (float)(step - rocket->lifts_off) / (float)(rocket->arrival - rocket->lifts_off);
    return time + rocket->ease * time * (1 - time);
}

static struct vec rocket_place(const struct sim *sim, const struct rocket *rocket, int64_t step)
{
    const struct launch *launch = &rocket->launch;
    const float done = progress(rocket, step);
    const float sway = sinf((float)(step - rocket->lifts_off) * 0.4F + rocket->pose.spin);
    const float wobble =
        launch->shell->lift->wobble * lift_scale(launch) * sway / stage_extent(&sim->stage).x;
    return stage_place(&sim->stage, mix(launch->from, launch->x, done) + wobble, launch->y * done);
}

static float clarity_of(const struct launch *launch)
{
    return 1 - 0.5F * launch->haze;
}

static int rocket_level(const struct sim *sim, const struct rocket *rocket)
{
    const float left = (1 - progress(rocket, sim->now)) * climb(sim, &rocket->launch);
    const float fade = rocket->launch.shell->lift->fade * lift_scale(&rocket->launch);
    const float level = ROCKET_LEVEL * clarity_of(&rocket->launch);
    return iround(left < fade && !rocket->launch.in_salvo ? level * left / fade : level);
}

static uint8_t rocket_hue(const struct launch *launch)
{
    return launch->hues[launch->shell->lift->trail.metal ? TINT_METAL : TINT_MAIN];
}

static void rise(struct sim *sim, const struct rocket *rocket)
{
    const struct trail *trail = &rocket->launch.shell->lift->trail;
    appearance_add_streak(
        sim, (struct streak){
                 .from = rocket_place(sim, rocket, sim->now - 1),
                 .to = rocket_place(sim, rocket, sim->now),
                 .hue = rocket_hue(&rocket->launch),
                 .level = (uint8_t)(rocket_level(sim, rocket) * 7 / 8),
                 .steps = (uint16_t)steps_in(trail->seconds * (rocket->launch.in_salvo ? 3.0F : 1)),
                 .glitter = trail->glitter});
}

/* How many of a layer's stars have left after so many steps. */
static int poured(const struct layer *layer, int count, int64_t steps)
{
    const int64_t whole = steps_in(layer->pour) + 1;
    return steps >= whole ? count : (int)((count * steps + whole - 1) / whole);
}

/* Lets out the stars that are due, and returns whether more are to come. */
static bool burn(struct sim *sim, struct rocket *rocket)
{
    const struct launch *launch = &rocket->launch;
    const int64_t age = sim->now - launch->due;
    const float height = launch->shell->roles & ROLE_GROUND ? 0 : launch->y;
    struct burst burst = {.at = stage_place(&sim->stage, launch->x, height),
                          .scale = launch->size * stage_unit(&sim->stage),
                          .clarity = clarity_of(launch),
                          .pose = rocket->pose};
    for (int tint = 0; tint < TINT_COUNT; tint++)
        burst.hues[tint] = launch->hues[tint];
    bool more = false;
    for (int i = 0; i < MAX_LAYERS && launch->shell->layers[i].count; i++) {
        const struct layer *layer = &launch->shell->layers[i];
        if (age > steps_in(layer->pour))
            continue;
        const int count =
            i == 0 && launch->count ? launch->count : stars_wanted(sim, layer, burst.scale);
        burst.rng = rng_fork(&rocket->rng);
        if (is_seen(sim))
            stars_emit(sim, layer, &burst, poured(layer, count, age), poured(layer, count, age + 1),
                       count);
        burst.pose.spin += 1;
        more |= layer->pour > 0;
    }
    return more;
}

/* Returns whether the rocket is still needed. */
static bool advance(struct sim *sim, struct rocket *rocket)
{
    const struct shell *shell = rocket->launch.shell;
    const int64_t age = sim->now - rocket->launch.due;
    if (age < 0) {
        if (is_rising(sim, rocket) && is_seen(sim))
            rise(sim, rocket);
        return true;
    }
    if (age == 0 && shell->layers[0].count)
        clouds_add(sim, rocket);
    return burn(sim, rocket);
}

void rockets_step(struct sim *sim)
{
    for (int i = 0; i < sim->rocket_count;) {
        if (advance(sim, &sim->rockets[i]))
            i++;
        else
            sim->rockets[i] = sim->rockets[--sim->rocket_count];
    }
}

void rockets_heads(struct sim *sim)
{
    for (int i = 0; i < sim->rocket_count; i++) {
        const struct rocket *rocket = &sim->rockets[i];
        if (is_rising(sim, rocket))
            appearance_add_head(sim, rocket_place(sim, rocket, sim->now),
                                rocket_hue(&rocket->launch), rocket_level(sim, rocket),
                                rocket->launch.shell->lift->head *
                                    (rocket->launch.in_salvo ? 2.0F : 1));
    }
}
