/* What each break leaves in the air: a flash that is soon gone, and smoke that drifts on the wind.
 */
#include "sim/world.h"

#define SMOKE_SECONDS 16.0F
#define CORE_SECONDS 0.55F /* of the white heart of a break */
#define AFTERGLOW_SECONDS 2.4F

static const struct break_light plain_light = {1.5F, 0.45F, 0.2F};

void clouds_add(struct sim *sim, const struct rocket *rocket)
{
    const struct launch *launch = &rocket->launch;
    const struct shell *shell = launch->shell;
    const struct layer *layer = &shell->layers[0];
    sim->clouds[sim->cloud_count++ % MAX_CLOUDS] =
        (struct cloud){.x = launch->x,
                       .y = shell->roles & ROLE_GROUND ? 0.03F : launch->y,
                       .size = launch->size * (shell->lift ? fmaxf(layer->reach, 0.12F) : 0.2F),
                       .drift = sim->wind * (1 + rocket->pose.tilt),
                       .strength = (1 - 0.6F * launch->haze) * (shell->lift                  ? 1
                                                                : shell->roles & ROLE_GROUND ? 0.5F
                                                                                             : 0),
                       .born = sim->now,
                       .light = shell->light ? shell->light : &plain_light,

                       .hue = launch->hues[layer->tint]};
}

static float flash_strength(const struct break_light *light, float age)
{
    const float left = fmaxf(1 - age / light->seconds, 0);
    if (light->seconds > 1)
        return light->strength * left;
    return light->strength * (left * left + 0.17F * fmaxf(1 - age / AFTERGLOW_SECONDS, 0));
}

void clouds_look(struct sim *sim, struct sky_state *sky)
{
    const float unit = stage_unit(&sim->stage);
    const float closing = fclamp(2 * seconds_in(sim->settings->deadline - sim->now) - 0.2F, 0, 1);
    sky->flashes = sim->flashes;
    sky->puffs = sim->puffs;
    for (const struct cloud *cloud = sim->clouds; cloud < sim->clouds + MAX_CLOUDS && cloud->light;
         cloud++) {
        const float age = seconds_in(sim->now - cloud->born);
        const float strength = sim->settings->style.calm
                                   ? 0
                                   : closing * cloud->strength * flash_strength(cloud->light, age);
        struct vec at = stage_place(&sim->stage, cloud->x, cloud->y);
        const float radius = unit * cloud->size;
        /* The light spreads as the stars do. */
        if (strength > 0)
            sim->flashes[sky->flash_count++] =
                (struct flash){at, radius * (cloud->light->radius + 0.3F * fminf(age, 0.5F)),
                               strength, cloud->hue};
        /* Only a near shell with a sharp flash has a core. */
        if (strength > 0 && age < CORE_SECONDS && cloud->strength > 0.85F &&
            cloud->light->seconds < 1)
            sim->flashes[sky->flash_count++] = (struct flash){
                at, radius * 0.075F, 9 * powf(1 - age / CORE_SECONDS, 2), cloud->hue};
        if (age >= SMOKE_SECONDS)
            continue;
        at.x += cloud->drift * age * STEPS_PER_SECOND * unit * sim->stage.aspect;
        at.y += 0.006F * age * unit;
        const float density = fminf(age / 1.2F, 1) * (1 - age / SMOKE_SECONDS);
        sim->puffs[sky->puff_count++] = (struct puff){at, radius * (0.85F + 0.04F * age), density};
    }
}
