/* A shot waits for its launch, rises, waits unseen, bursts, and stays while it pours or glows. */
#include "sim/world.h"

enum { LAST_CALL = STEPS_PER_SECOND / 3 }; /* a burst needs this long before the curfew */
enum { ROCKET_LEVEL = 204 };

#define HEADROOM 1.06F /* an aimed rocket would have stopped at this many times its height */

/* The length of the climb, in units. */
static float climb(const struct sim *sim, const struct order *order)
{
    return fmaxf(order->y, 0.01F) * stage_extent(&sim->stage).y;
}

/* Solves height = speed * t - slowing * t * t / 2, and leaves `ease` to retrace it. */
static float rise_seconds(const struct lift *lift, float height, struct shot *shot)
{
    const float least = sqrtf(2 * lift->slowing * height * HEADROOM);
    const float first = fmaxf(rng_in(&shot->rng, lift->speed), least);
    const float last = sqrtf(first * first - 2 * lift->slowing * height);
    shot->ease = (first - last) / (first + last);
    return 2 * height / (first + last);
}

static void plan_flight(const struct sim *sim, struct shot *shot)
{
    struct order *order = &shot->order;
    const struct lift *lift = order->shell->lift;
    const float seconds = rise_seconds(lift, climb(sim, order), shot);
    const float drift = rng_between(&shot->rng, -lift->drift, lift->drift) * seconds;
    const float usual_wait = rng_in(&shot->rng, lift->wait);
    int64_t rise = steps_in(seconds);
    int64_t wait = steps_in(isnan(order->wait) ? usual_wait : order->wait);
    if (isnan(order->from))
        order->from = fclamp(order->x - drift / stage_extent(&sim->stage).x, 0.01F, 0.99F);
    if (order->due == AT_ONCE)
        order->due = sim->now + 1 + rise + wait;
    /* Ordered late, it hurries, so as to burst on time. */
    const int64_t left = order->due - sim->now;
    if (left < rise + wait) {
        wait = wait * left / (rise + wait);
        rise = left < LAST_CALL ? 0 : left - wait;
    }
    shot->arrival = order->due - wait;
    shot->launch = shot->arrival - rise;
}

bool sim_is_full(const struct sim *sim)
{
    return sim->shot_count == MAX_SHOTS;
}

int64_t sim_fire(struct sim *sim, const struct order *order)
{
    if (sim_is_full(sim))
        return NEVER;
    struct shot shot = {.order = *order, .rng = rng_fork(&sim->rng)};
    shot.pose = shape_pose(&shot.rng);
    if (!isnan(order->lean))
        shot.pose.lean = order->lean;
    else if (order->shell->roles & ROLE_JET)
        shot.pose.lean = 0;
    if (order->due <= sim->now && (order->due != AT_ONCE || !order->shell->lift))
        shot.order.due = sim->now + 1;
    shot.launch = shot.arrival = shot.order.due;
    if (order->shell->lift)
        plan_flight(sim, &shot);
    if (shot.order.due + LAST_CALL > sim->rules.curfew)
        return NEVER;
    sim->shots[sim->shot_count++] = shot;
    return shot.order.due;
}

void sim_call_off(struct sim *sim)
{
    int kept = 0;
    for (int i = 0; i < sim->shot_count; i++)
        if (!sim->shots[i].order.automatic || sim->shots[i].launch <= sim->now)
            sim->shots[kept++] = sim->shots[i];
    sim->shot_count = kept;
}

static bool is_rising(const struct sim *sim, const struct shot *shot)
{
    return sim->now > shot->launch && sim->now <= shot->arrival;
}

/* The share of the climb that is done at a step. */
static float progress(const struct shot *shot, int64_t step)
{
    const float time = (float)(step - shot->launch) / (float)(shot->arrival - shot->launch);
    return time + shot->ease * time * (1 - time);
}

static struct vec rocket_place(const struct sim *sim, const struct shot *shot, int64_t step)
{
    const struct order *order = &shot->order;
    const float done = progress(shot, step);
    const float sway = sinf((float)(step - shot->launch) * 0.4F + shot->pose.spin);
    const float wobble = order->shell->lift->wobble * sway / stage_extent(&sim->stage).x;
    return stage_place(&sim->stage, mix(order->from, order->x, done) + wobble, order->y * done);
}

static int rocket_level(const struct sim *sim, const struct shot *shot)
{
    const float left = (1 - progress(shot, sim->now)) * climb(sim, &shot->order);
    const float fade = shot->order.shell->lift->fade;
    return left < fade ? iround(ROCKET_LEVEL * left / fade) : ROCKET_LEVEL;
}

static uint8_t rocket_hue(const struct order *order)
{
    return order->hues[order->shell->lift->trail.metal ? TINT_METAL : TINT_MAIN];
}

static void rise(struct sim *sim, const struct shot *shot)
{
    const struct trail *trail = &shot->order.shell->lift->trail;
    shine_add_streak(sim, (struct streak){.from = rocket_place(sim, shot, sim->now - 1),
                                          .to = rocket_place(sim, shot, sim->now),
                                          .hue = rocket_hue(&shot->order),
                                          .level = (uint8_t)(rocket_level(sim, shot) * 7 / 8),
                                          .steps = (uint8_t)steps_in(trail->seconds),
                                          .glitter = trail->glitter});
}

/* How many of a layer's stars have left after so many steps. */
static int poured(const struct layer *layer, int count, int64_t steps)
{
    const int64_t whole = steps_in(layer->pour) + 1;
    return steps >= whole ? count : (int)((count * steps + whole - 1) / whole);
}

/* Lets out the stars that are due, and returns whether more are to come. */
static bool burn(struct sim *sim, struct shot *shot, bool may_flash)
{
    const struct order *order = &shot->order;
    const int64_t age = sim->now - order->due;
    const float height = order->shell->roles & ROLE_GROUND ? 0 : order->y;
    struct burst burst = {.at = stage_place(&sim->stage, order->x, height),
                          .scale = order->size * stage_unit(&sim->stage),
                          .pose = shot->pose};
    for (int tint = 0; tint < TINT_COUNT; tint++)
        burst.hues[tint] = order->hues[tint];
    bool more = false;
    for (int i = 0; i < MAX_LAYERS && order->shell->layers[i].count; i++) {
        const struct layer *layer = &order->shell->layers[i];
        if (age > steps_in(layer->pour) || (layer->shine == SHINE_BLAZE && !may_flash))
            continue;
        const int count =
            i == 0 && order->count ? order->count : stars_wanted(sim, layer, burst.scale);
        burst.rng = rng_fork(&shot->rng);
        if (!sim->rules.unseen)
            stars_emit(sim, layer, &burst, poured(layer, count, age), poured(layer, count, age + 1),
                       count);
        burst.pose.spin += 1;
        more |= layer->pour > 0;
    }
    return more;
}

/* Returns whether the shot is still needed. */
static bool advance(struct sim *sim, struct shot *shot)
{
    const struct shell *shell = shot->order.shell;
    const int64_t age = sim->now - shot->order.due;
    if (age < 0) {
        if (is_rising(sim, shot) && !sim->rules.unseen)
            rise(sim, shot);
        return true;
    }
    const bool flashed = shell->lift && shell->layers[0].count && lamp_offer(sim, shot);
    const bool pouring = burn(sim, shot, flashed && !sim->rules.calm);
    return pouring || (shell->flash && !shot->lit_sky && age < steps_in(shell->flash->seconds));
}

void shots_step(struct sim *sim)
{
    for (int i = 0; i < sim->shot_count;) {
        if (advance(sim, &sim->shots[i]))
            i++;
        else
            sim->shots[i] = sim->shots[--sim->shot_count];
    }
}

void shots_heads(struct sim *sim)
{
    for (int i = 0; i < sim->shot_count; i++) {
        const struct shot *shot = &sim->shots[i];
        if (is_rising(sim, shot))
            shine_add_head(sim, rocket_place(sim, shot, sim->now), rocket_hue(&shot->order),
                           rocket_level(sim, shot),
                           shine_dots(shot->order.shell->lift->head, stage_unit(&sim->stage)));
    }
}
