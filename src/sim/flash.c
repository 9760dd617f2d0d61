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

static struct flash flash_of(const struct launch *launch)
{
    const struct flash *own = launch->shell->flash;
    /* Among other shells, a tint that lingers looks like a painted wall. */
    if (own && !(launch->automatic && own->seconds > faint.seconds))
        return *own;
    return (struct flash){faint.strength * fminf(launch->size, 1.2F), faint.seconds};
}

/* Returns whether this rocket's burst is part of the flash now allowed. */
bool flash_offer(struct sim *sim, struct rocket *rocket)
{
    const int64_t since = sim->now - sim->sky_flash.granted;
    if (rocket->lit_sky ||
        (since > 0 && since < steps_in(LEAST_GAP * (float)sim->settings->style.speed)))
        return false;
    const struct launch *launch = &rocket->launch;
    const struct flash flash = flash_of(launch);
    if (strength(flash, sim->now - launch->due) >
        strength(sim->sky_flash.flash, sim->now - sim->sky_flash.burst)) {
        sim->sky_flash.flash = flash;
        sim->sky_flash.burst = launch->due;
        sim->sky_flash.hue = launch->hues[launch->shell->layers[0].tint];
        sim->sky_flash.x = launch->x;
    } else if (sim->now > launch->due || !(launch->shell->roles & ROLE_LOUD)) {
        return false;
    }
    sim->sky_flash.granted = sim->now;
    rocket->lit_sky = true;
    return true;
}

struct glow sim_glow(const struct sim *sim)
{
    const int64_t age = sim->now - sim->sky_flash.burst;
    const float closing = fclamp(2 * seconds_in(sim->settings->deadline - sim->now) - 0.2F, 0, 1);
    const float ground =
        strength((struct flash){sim->settings->style.calm ? 0.5F : 1, GROUND_GLOW}, age);
    return (struct glow){
        .hue = sim->sky_flash.hue,
        .sky = sim->settings->style.calm ? 0 : closing * strength(sim->sky_flash.flash, age),
        .ground = closing * ground,
        .x = sim->sky_flash.x * (float)sim->stage.cols};
}
