#include "show/director.h"

#include <string.h>

#define DEFAULT_PROGRAMME 200.0F /* seconds */
#define LONGEST_FINALE 34.0F
#define LONGEST_FADE 5.2F /* from the last burst to the dark */

/* The acts between the opening and the build, and the share of that time by which each ends. */
static const struct {
    enum act act;
    float until;
} acts[] = {{ACT_SINGLES, 0.07F}, {ACT_SCENES, 0.3F}, {ACT_SINGLES, 0.38F},
            {ACT_SCENES, 0.62F},  {ACT_QUIET, 0.7F},  {ACT_SCENES, 1}};

/* The step of the show's last burst. A short show leaves a shorter time to fade. */
static int64_t last_burst(struct placement *placement, int64_t first)
{
    const int64_t deadline = placement->settings->deadline;
    return deadline - steps_in(fminf(0.42F * seconds_in(deadline - first), LONGEST_FADE));
}

/* With an end in sight, programmes are of equal lengths that fill the time to it. */
static void open_programme(struct director *director, struct placement *placement)
{
    director->opened = director->own.at;
    const float left = seconds_in(last_burst(placement, director->opened) - director->opened);
    float length = DEFAULT_PROGRAMME * rng_between(&placement->rng, 0.8F, 1.2F);
    if (left < 4 * DEFAULT_PROGRAMME)
        length = left / fmaxf(roundf(left / DEFAULT_PROGRAMME), 1);
    director->closes = director->opened + steps_in(length);
}

static int64_t finale_start(const struct director *director)
{
    const float length = seconds_in(director->closes - director->opened);
    return director->closes - steps_in(fclamp(0.4F * length, 1.5F, LONGEST_FINALE));
}

static enum act next_act(const struct director *director)
{
    const int64_t at = director->own.at;
    const int64_t finale = finale_start(director);
    const int64_t build =
        finale - steps_in(fminf(0.25F * seconds_in(finale - director->opened), 10));
    if (at + STEPS_PER_SECOND / 2 >= finale)
        return ACT_FINALE;
    if (at == director->opened)
        return ACT_OPENING;
    const float done = (float)(at - director->opened) / (float)(build - director->opened + 1);
    for (int i = 0; i < COUNT(acts); i++)
        if (done < acts[i].until && !(acts[i].act == ACT_QUIET && director->act == ACT_QUIET))
            return acts[i].act;
    return ACT_BUILD;
}

static void start_next(struct director *director, struct placement *placement, bool vigil)
{
    const int64_t at = director->own.at;
    director->act = vigil ? ACT_VIGIL : next_act(director);
    const int64_t until = director->act == ACT_FINALE ? director->closes : finale_start(director);
    const int64_t length =
        director->act & (ACT_BUILD | ACT_FINALE) ? (until > at ? until - at : 1) : 0;
    const struct sequence *next =
        sequence_pick(placement, director->act, director->recent, RECENT_SEQUENCES);
    memmove(director->recent + 1, director->recent,
            sizeof director->recent - sizeof(const struct sequence *));
    director->recent[0] = next;
    director->own = sequence_start(placement, next, at, length);
}

void director_restart(struct director *director, struct placement *placement, int64_t at)
{
    sim_call_off(placement->sim);
    director->own = (struct run){.at = at};
    director->act = 0;
}

/* Returns false once the show has had its last finale. */
static bool plan(struct director *director, struct placement *placement, bool vigil)
{
    struct run *own = &director->own;
    const int64_t now = sim_now(placement->sim);
    const float left = seconds_in(placement->settings->deadline - now);
    if (!own->sequence && (director->act == 0 || director->act == ACT_FINALE)) {
        if (director->act == ACT_FINALE && left < 3 * LONGEST_FADE)
            return false;
        if (own->at <= now)
            own->at = now + steps_in(fminf(CLIMB_SECONDS, left / 6));
        open_programme(director, placement);
    }
    /* The end can move, since it is by the wall clock and the pace is the user's. */
    if (director->closes + steps_in(3 * LONGEST_FADE) > last_burst(placement, director->opened))
        director->closes = last_burst(placement, director->opened);
    if (director->act != ACT_FINALE && !vigil && own->at > finale_start(director)) {
        const int64_t start = finale_start(director);
        *own = (struct run){.at = start > director->opened && start > now ? start : own->at};
    }
    if (!own->sequence)
        start_next(director, placement, vigil);
    return true;
}

/* At a slow pace the next beat may be far off, but the finale still starts on time. */
static bool is_due(const struct director *director, int64_t horizon, bool vigil)
{
    const bool before_finale = !vigil && director->act && director->act != ACT_FINALE;
    return director->own.at <= horizon || (before_finale && finale_start(director) <= horizon);
}

void director_lead(struct director *director, struct placement *placement, bool vigil)
{
    while (is_due(director, sim_now(placement->sim) + LEAD_STEPS, vigil) &&
           plan(director, placement, vigil))
        sequence_beat(placement, &director->own);
}

int64_t director_call(struct director *director, struct placement *placement,
                      const struct sequence *sequence, int64_t at, int hue, int second)
{
    for (struct run *run = director->runs; run < director->runs + MAX_RUNS; run++) {
        if (run->sequence)
            continue;
        *run = sequence_start(placement, sequence, at, 0);
        run->hue = hue;
        run->second = second;
        if (run->end == NEVER)
            return at + steps_in(sequence_seconds(sequence) / placement_pace(placement));
        const int64_t latest = last_burst(placement, at);
        if (run->end > latest)
            run->end = latest > at ? latest : at + 1;
        return run->end;
    }
    return -1;
}

bool director_step(struct director *director, struct placement *placement)
{
    bool playing = false;
    for (struct run *run = director->runs; run < director->runs + MAX_RUNS; run++) {
        while (run->sequence && run->at <= sim_now(placement->sim) + LEAD_STEPS)
            sequence_beat(placement, run);
        playing |= run->sequence != NULL;
    }
    return playing;
}
