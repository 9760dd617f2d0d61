/*
 * The brightest burst lights the sky. WCAG 2.3.1 allows three large flashes a second, so the light
 * passes to another burst only so often by the wall clock, and between times it can only fall.
 */
#include "sim/world.h"

#define LEAST_GAP 0.42F  /* seconds; well over a third, as frames come at their own times */
#define GROUND_GLOW 1.7F /* seconds */

static const struct flash faint = {0.3F, 0.3F};

static float strength(struct flash flash, int64_t age)
{
    return flash.strength * fclamp(1 - seconds_in(age) / flash.seconds, 0, 1);
}

static struct flash flash_of(const struct order *order)
{
    const struct flash *own = order->shell->flash;
    /* Among other shells, a tint that lingers looks like a painted wall. */
    if (own && !(order->automatic && own->seconds > faint.seconds))
        return *own;
    return (struct flash){faint.strength * fminf(order->size, 1.2F), faint.seconds};
}

/* Returns whether this shot's burst is part of the flash now allowed. */
bool lamp_offer(struct sim *sim, struct shot *shot)
{
    const int64_t since = sim->now - sim->lamp.granted;
    if (shot->lit_sky || (since > 0 && since < steps_in(LEAST_GAP * sim->rules.speed)))
        return false;
    const struct order *order = &shot->order;
    const struct flash flash = flash_of(order);
    if (strength(flash, sim->now - order->due) >
        strength(sim->lamp.flash, sim->now - sim->lamp.burst)) {
        sim->lamp.flash = flash;
        sim->lamp.burst = order->due;
        sim->lamp.hue = order->hues[order->shell->layers[0].tint];
        sim->lamp.x = order->x;
    } else if (sim->now > order->due || !(order->shell->roles & ROLE_LOUD)) {
        return false;
    }
    sim->lamp.granted = sim->now;
    shot->lit_sky = true;
    return true;
}

struct glow sim_glow(const struct sim *sim)
{
    const int64_t age = sim->now - sim->lamp.burst;
    const float closing = fclamp(2 * seconds_in(sim->rules.curfew - sim->now) - 0.2F, 0, 1);
    const float ground = strength((struct flash){sim->rules.calm ? 0.5F : 1, GROUND_GLOW}, age);
    return (struct glow){.hue = sim->lamp.hue,
                         .sky = sim->rules.calm ? 0 : closing * strength(sim->lamp.flash, age),
                         .ground = closing * ground,
                         .x = sim->lamp.x * (float)sim->stage.cols};
}
