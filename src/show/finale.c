#include "show/finale.h"

#include "show/patterns.h"

enum { ROOMY = 26 }; /* rows */

/* Seconds. */
#define WAVE 8.0F
#define WALL 5.0F /* at the end, in which everything is fired */
#define HUSH 1.1F /* between the wall and the canopy */
#define SALVO_ECHO 7.0F

static void canopy(struct placement *placement, const struct run *run)
{
    struct request request = pattern_pick(placement, run, ROLE_CANOPY, 1.2F, 0);
    request.second = run->variant % 2 ? request.second : request.hue;
    if (run->variant % 3 > 0) {
        pattern_wall(placement, run, request, (struct range){0.62F, 0.72F});
        return;
    }
    pattern_mirrored(placement, run, request, 0.14F, 0.62F);
    request.launch.size = 1.75F;
    pattern_at(placement, run, request, 0.5F, 0.68F);
}

/* A small window has no room for far shells behind so many near ones. */
static void fire_far(struct placement *placement, const struct run *run, float delay, int colour)
{
    if (stage_unit(sim_stage(placement->sim)) >= ROOMY)
        pattern_far(placement, run, delay, colour);
}

/* Every third shell is gold or silver, which lights the others up, unless words in that colour are
 * up. */
static void fire_bright(struct placement *placement, const struct run *run, unsigned roles,
                        float size, int colour)
{
    struct request request = pattern_pick(placement, run, roles, size, colour);
    const bool words = placement->words[SLOT_BANNER].until > run->at;
    if (run->beat % 3 == 1 && run->hue == ANY_HUE && !words) {
        request.second = request.hue;
        request.hue = placement->settings->style.palette.metal;
    }
    pattern_freely(placement, request, ALL_SKY);
}

/* Warm and cold light together make grey, so a wall keeps to one colour and its cores. */
static void wall_of_light(struct placement *placement, const struct run *run, float left)
{
    fire_bright(placement, run, ROLE_OPENER, 1.05F, run->beat % 4 == 0);
    if (run->beat % 2)
        fire_far(placement, run, 0.1F, 0);
    if (run->beat % 7 == 0)
        pattern_ground_row(placement, run, ROLE_SHOT, 0.7F, 0);
    if (left < HUSH + 1.2F && run->beat % 2 && placement_has(placement, ROLE_LOUD))
        pattern_freely(placement, pattern_pick(placement, run, ROLE_LOUD, 0.9F, 0), HIGH_SKY);
}

/* Each wave opens with a row of large shells in new colours, and swells towards the next. */
static void waves(struct placement *placement, const struct run *run, float seconds)
{
    const float count = fmaxf(roundf(seconds / WAVE), 1);
    const float wave = floorf(run->done * count);
    const float swell = run->done * count - wave;
    if (run->beat == 0 || wave > floorf(run->before * count)) {
        if (run->beat > 0)
            placement_new_theme(placement);
        pattern_wall(placement, run,
                     pattern_pick(placement, run, ROLE_OPENER, mix(1, 1.15F, run->done), 0),
                     (struct range){0.55F, 0.68F});
        pattern_ground_row(placement, run, ROLE_SHOT, 0.6F, 1);
    } else if (swell * seconds / count > 0.6F) {
        const unsigned roles = run->beat % 6 == 5 ? ROLE_NOVELTY
                               : run->beat % 2    ? ROLE_BALL
                                                  : ROLE_OPENER;
        fire_bright(placement, run, roles, mix(0.8F, 1.08F, swell), run->beat % 3 == 0);
        if (run->beat % 9 == 7)
            pattern_ground_row(placement, run, ROLE_SHOT, 0.6F, 1);
        if (run->beat % 3 == 0 || (swell > 0.6F && run->beat % 3 == 1))
            fire_far(placement, run, 0.2F, 2);
    }
}

void finale_beat(struct placement *placement, const struct run *run)
{
    const float seconds = seconds_in(run->end - run->start);
    const float left = seconds_in(run->end - run->at);
    if (run->last)
        canopy(placement, run);
    else if (run->beat == 0 || left > fminf(WALL + HUSH, seconds / 3))
        waves(placement, run, seconds);
    else if (left > fminf(HUSH, seconds / 12))
        wall_of_light(placement, run, left);
}

void finale_midnight_beat(struct placement *placement, const struct run *run)
{
    const float since = seconds_in(run->at - run->start);
    if (run->last || since > SALVO_ECHO)
        finale_beat(placement, run);
    else if (since > 1.2F && run->beat % 5 != 2)
        wall_of_light(placement, run, INFINITY);
}

void finale_salvo(struct placement *placement, int64_t due)
{
    static const struct {
        unsigned roles;
        float size, haze;
        struct range heights;
    } rows[] = {{ROLE_CANOPY, 1.25F, 0, {0.66F, 0.76F}},
                {ROLE_OPENER, 1, 0, {0.5F, 0.66F}},
                {ROLE_BALL, 0.52F, 0.2F, {0.3F, 0.4F}},
                {ROLE_BALL, 0.3F, 0.1F, {0.42F, 0.88F}}};
    const struct run run = {.at = due, .hue = ANY_HUE};
    placement_new_theme(placement);
    for (int i = 0; i < COUNT(rows); i++) {
        struct request request = pattern_pick(placement, &run, rows[i].roles, rows[i].size, 0);
        request.exact_hue = false;
        request.launch.haze = rows[i].haze;
        request.launch.wait = 0;
        request.launch.in_salvo = true;
        request.launch.rise =
            seconds_in(due - sim_now(placement->sim)) * (0.98F - 0.1F * (float)(i * 2 % 5));
        pattern_wall(placement, &run, request, rows[i].heights);
    }
}
