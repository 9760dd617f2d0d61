#include "show/director.h"

#include <string.h>

/* Rockets leave this long before they burst. */
enum { LEAD = 2 * STEPS_PER_SECOND };

#define FIRST_BURST 1.0F       /* seconds */
#define USUAL_PROGRAMME 190.0F /* seconds */
#define LONGEST_FINALE 13.0F
#define LONGEST_FADE 5.2F /* from the last burst to the dark */

/* The acts between the opening and the build, and the share of that time by which each ends. */
static const struct {
    enum act act;
    float until;
} acts[] = {{ACT_SINGLES, 0.07F}, {ACT_SCENES, 0.3F}, {ACT_SINGLES, 0.38F},
            {ACT_SCENES, 0.62F},  {ACT_QUIET, 0.7F},  {ACT_SCENES, 1}};

/* The step of the show's last burst. A short show leaves a shorter time to fade. */
static int64_t last_burst(struct crew *crew, int64_t first)
{
    const int64_t curfew = sim_rules(crew->sim)->curfew;
    return curfew - steps_in(fminf(0.42F * seconds_in(curfew - first), LONGEST_FADE));
}

/* With an end in sight, programmes are of equal lengths that fill the time to it. */
static void open_programme(struct director *director, struct crew *crew)
{
    director->opened = director->own.at;
    const float left = seconds_in(last_burst(crew, director->opened) - director->opened);
    float length = USUAL_PROGRAMME * rng_between(&crew->rng, 0.8F, 1.2F);
    if (left < 4 * USUAL_PROGRAMME)
        length = left / fmaxf(roundf(left / USUAL_PROGRAMME), 1);
    director->closes = director->opened + steps_in(length);
}

static int64_t finale_start(const struct director *director)
{
    const float length = seconds_in(director->closes - director->opened);
    return director->closes - steps_in(fclamp(0.3F * length, 1.5F, LONGEST_FINALE));
}

static enum act next_act(const struct director *director)
{
    const int64_t at = director->own.at;
    const int64_t finale = finale_start(director);
    const int64_t build =
        finale - steps_in(fminf(0.25F * seconds_in(finale - director->opened), 13));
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

static void start_next(struct director *director, struct crew *crew, bool vigil)
{
    const int64_t at = director->own.at;
    director->act = vigil ? ACT_VIGIL : next_act(director);
    const int64_t until = director->act == ACT_FINALE ? director->closes : finale_start(director);
    const int64_t length =
        director->act & (ACT_BUILD | ACT_FINALE) ? (until > at ? until - at : 1) : 0;
    const struct sequence *next =
        sequence_pick(crew, director->act, director->recent, RECENT_SEQUENCES);
    memmove(director->recent + 1, director->recent,
            sizeof director->recent - sizeof(const struct sequence *));
    director->recent[0] = next;
    director->own = sequence_start(crew, next, at, length);
}

void director_restart(struct director *director, struct crew *crew, int64_t at)
{
    sim_call_off(crew->sim);
    director->own = (struct run){.at = at};
    director->act = 0;
}

/* Returns false once the show has had its last finale. */
static bool plan(struct director *director, struct crew *crew, bool vigil)
{
    struct run *own = &director->own;
    const int64_t now = sim_now(crew->sim);
    const float left = seconds_in(sim_rules(crew->sim)->curfew - now);
    if (!own->sequence && (director->act == 0 || director->act == ACT_FINALE)) {
        if (director->act == ACT_FINALE && left < 3 * LONGEST_FADE)
            return false;
        if (own->at <= now)
            own->at = now + steps_in(fminf(FIRST_BURST, left / 6));
        open_programme(director, crew);
    }
    /* The end can move, since it is by the wall clock and the pace is the user's. */
    if (director->closes + steps_in(3 * LONGEST_FADE) > last_burst(crew, director->opened))
        director->closes = last_burst(crew, director->opened);
    if (director->act != ACT_FINALE && !vigil && own->at > finale_start(director)) {
        const int64_t start = finale_start(director);
        *own = (struct run){.at = start > director->opened && start > now ? start : own->at};
    }
    if (!own->sequence)
        start_next(director, crew, vigil);
    return true;
}

/* At a slow pace the next beat may be far off, but the finale still starts on time. */
static bool is_due(const struct director *director, int64_t horizon, bool vigil)
{
    const bool before_finale = !vigil && director->act && director->act != ACT_FINALE;
    return director->own.at <= horizon || (before_finale && finale_start(director) <= horizon);
}

void director_lead(struct director *director, struct crew *crew, bool vigil)
{
    while (is_due(director, sim_now(crew->sim) + LEAD, vigil) && plan(director, crew, vigil))
        sequence_beat(crew, &director->own);
}

int64_t director_call(struct director *director, struct crew *crew, const struct sequence *sequence,
                      int64_t at)
{
    for (struct run *run = director->runs; run < director->runs + MAX_RUNS; run++) {
        if (run->sequence)
            continue;
        *run = sequence_start(crew, sequence, at, 0);
        if (run->end == NEVER)
            return at + steps_in((float)sequence->beats * sequence->gap / crew_pace(crew));
        const int64_t latest = last_burst(crew, at);
        if (run->end > latest)
            run->end = latest > at ? latest : at + 1;
        return run->end;
    }
    return -1;
}

bool director_step(struct director *director, struct crew *crew)
{
    bool playing = false;
    for (struct run *run = director->runs; run < director->runs + MAX_RUNS; run++) {
        while (run->sequence && run->at <= sim_now(crew->sim) + LEAD)
            sequence_beat(crew, run);
        playing |= run->sequence != NULL;
    }
    return playing;
}
