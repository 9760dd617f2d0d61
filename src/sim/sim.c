#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

enum { FEWEST_STARS = 8192 };

#define UNCROWDED 9.0F    /* stars for each row's worth of width */
#define WIND_SPEED 0.022F /* units a second, at the most */
#define WIND_PERIOD 170   /* seconds */

struct sim *sim_create(uint64_t seed, const struct stage *stage, const struct settings *settings)
{
    struct sim *sim = memory_take(1, sizeof *sim);
    sim->rng.state = seed;
    sim->settings = settings;
    sim->wind_phase = rng_between(&sim->rng, 0, TAU);
    sim_resize(sim, stage);
    return sim;
}

void sim_destroy(struct sim *sim)
{
    free(sim->stars);
    free(sim->streaks);
    free(sim->heads);
    free(sim);
}

/* Scales evenly about the middle of the ground, so that a burst in the air stays round. */
static struct star rescaled(struct star star, const struct stage *from, const struct stage *to)
{
    const float down = stage_unit(to) / stage_unit(from);
    const float across = down * to->aspect / from->aspect;
    star.at.x = (star.at.x - (float)from->cols / 2) * across + (float)to->cols / 2;
    star.at.y = (star.at.y - (float)from->ground) * down + (float)to->ground;
    star.speed = (struct vec){star.speed.x * across, star.speed.y * down};
    star.pull *= down;
    star.scale *= down;
    return star;
}

void sim_resize(struct sim *sim, const struct stage *stage)
{
    const int room = FEWEST_STARS + stage->cols * stage->rows / 3;
    struct star *stars = memory_take(room, sizeof *stars);
    sim->star_count = imin(sim->star_count, room);
    for (int i = 0; i < sim->star_count; i++)
        stars[i] = rescaled(sim->stars[i], &sim->stage, stage);
    free(sim->stars);
    sim->stars = stars;
    sim->star_room = room;
    MEMORY_RENEW(sim->streaks, room + MAX_ROCKETS);
    MEMORY_RENEW(sim->heads, room + MAX_ROCKETS);
    sim->stage = *stage;
}

const struct stage *sim_stage(const struct sim *sim)
{
    return &sim->stage;
}

int64_t sim_now(const struct sim *sim)
{
    return sim->now;
}

int sim_step(struct sim *sim, const struct streak **streaks)
{
    if (sim->now % STEPS_PER_SECOND == 0) {
        const float turn = (float)(sim->now / STEPS_PER_SECOND % WIND_PERIOD) / WIND_PERIOD;
        sim->wind = WIND_SPEED * sinf(sim->wind_phase + TAU * turn) / STEPS_PER_SECOND;
    }
    const float room = UNCROWDED * (float)sim->stage.cols / sim->stage.aspect;
    sim->trail_share = fclamp(room / (float)(sim->free_count + 1), 0.5F, 1);
    sim->now++;
    sim->streak_count = 0;
    stars_step(sim);
    rockets_step(sim);
    *streaks = sim->streaks;
    return sim->streak_count;
}

struct sky_state sim_look(struct sim *sim)
{
    sim->head_count = 0;
    appearance_heads(sim);
    rockets_heads(sim);
    struct sky_state sky = {.heads = sim->heads, .head_count = sim->head_count};
    clouds_look(sim, &sky);
    return sky;
}

bool sim_is_dark(const struct sim *sim)
{
    return sim->rocket_count == 0 && sim->star_count == 0 && sim->now >= sim->dark_at;
}

int sim_load(const struct sim *sim)
{
    return sim->rocket_count + sim->star_count;
}

void sim_skip_to(struct sim *sim, int64_t step)
{
    sim->rocket_count = sim->star_count = 0;
    sim->now = step;
}
