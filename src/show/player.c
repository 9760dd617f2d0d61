#include "show/player.h"

#include <string.h>
#include <strings.h>

enum { MOST_WAITING = 4096 }; /* live cues */

/* The slowest rocket's climb and the longest wait. A sequence does its own looking ahead. */
enum { SHELL_LEAD = 9 * STEPS_PER_SECOND, TOO_LATE = STEPS_PER_SECOND / 4 };

static float drawn(struct player *player, const struct cue *cue, enum attribute attribute)
{
    return rng_in(&player->placement->rng, cue->attributes[attribute]);
}

static bool fire_shell(struct player *player, const struct cue *cue, int64_t due)
{
    if (sim_is_full(player->placement->sim))
        return false;
    const bool any = cue->kind == CUE_ANY_SHELL;
    struct request request = placement_request(
        any ? placement_pick(player->placement, ROLE_AERIAL) : &shells[cue->row], due);
    struct launch *launch = &request.launch;
    const float size = drawn(player, cue, CUE_SIZE);
    const float count = drawn(player, cue, CUE_COUNT);
    launch->size = (isnan(size) ? 1 : size) * (any ? shell_default_size(launch->shell) : 1);
    launch->count = isnan(count) ? 0 : iround(count);
    launch->x = drawn(player, cue, CUE_X);
    launch->y = drawn(player, cue, CUE_Y);
    launch->from = drawn(player, cue, CUE_FROM);
    launch->wait = drawn(player, cue, CUE_WAIT);
    if (launch->shell->roles & ROLE_GROUND) {
        /* It stands at `from`, and leans towards x. */
        const float run =
            (launch->x - launch->from) * stage_extent(sim_stage(player->placement->sim)).x;
        launch->lean = isnan(run) ? 0 : atan2f(run, isnan(launch->y) ? 0.65F : launch->y);
        launch->x = isnan(launch->from) ? launch->x : launch->from;
        launch->size *= isnan(launch->y) ? 1 : fmaxf(launch->y, 0.1F) / 0.6F;
    }
    request.hue = (int)cue->hue;
    request.second = (int)cue->second;
    request.exact_hue = cue->hue != ANY_HUE;
    placement_fire(player->placement, request);
    return true;
}

static bool post_text(struct player *player, const struct cue *cue, int64_t due)
{
    /* Live words wait their turn, since they may all come at once. */
    struct notice notice = {due, NEVER, !script_is_empty(player->script), .hue = cue->hue,
                            .second = cue->second};
    notice.x = drawn(player, cue, CUE_X);
    notice.y = drawn(player, cue, CUE_Y);
    notice.size = drawn(player, cue, CUE_SIZE);
    notice.hold = drawn(player, cue, CUE_HOLD);
    return banner_post(player->banner, (struct message){cue->text, cue->logo}, notice);
}

/* Returns false if there is no room for it yet. */
static bool fire(struct player *player, const struct cue *cue, int64_t due)
{
    if (due > player->last_due)
        player->last_due = due;
    if (cue->kind <= CUE_ANY_SHELL)
        return fire_shell(player, cue, due);
    if (due == AT_ONCE)
        due = sim_now(player->placement->sim) + steps_in(CLIMB_SECONDS);
    if (cue->kind >= CUE_TEXT)
        return post_text(player, cue, due);
    return director_call(player->director, player->placement, &sequences[cue->row], due, cue->hue,
                         cue->second) >= 0;
}

/* These settings act on a shell as it is planned, so they must come that much early. */
static bool is_early(const struct cue *cue)
{
    return strcasecmp(cue->setting, "palette") == 0 || strcasecmp(cue->setting, "shells") == 0 ||
           strcasecmp(cue->setting, "density") == 0;
}

static void apply(const struct player *player, const struct cue *cue)
{
    player->set(player->context, cue->setting, cue->setting + strlen(cue->setting) + 1);
}

static void play_cues(struct player *player, const struct script *script, struct cursor *cursor,
                      int64_t now)
{
    for (; cursor->next < script->count; cursor->next++) {
        const struct cue *cue = &script->cues[cursor->next];
        const bool early = cue->setting && is_early(cue);
        if (cue->at > now + (early ? LEAD_STEPS : SHELL_LEAD))
            break;
        if (early)
            apply(player, cue);
        /* Cues past what the sky can hold wait until their time, and are then dropped. */
        if (!cue->setting && cue->at + TOO_LATE >= now &&
            !fire(player, cue, player->origin + cue->at))
            break;
    }
    for (; cursor->next_setting < cursor->next; cursor->next_setting++) {
        const struct cue *cue = &script->cues[cursor->next_setting];
        if (cue->setting && !is_early(cue) && cue->at > now)
            break;
        if (cue->setting && !is_early(cue))
            apply(player, cue);
    }
}

/* One with a start bursts on its times. One without is launched on them, at the show's pace.
 * Returns whether it has more to fire. */
static bool play_repeat(struct player *player, const struct cue *cue, double *waited, int64_t now,
                        bool fires)
{
    const bool timed = cue->at >= 0;
    const int64_t first = timed ? cue->at : 0;
    /* A sequence has a length of its own, and takes the pace within it. */
    const float pace = !timed && cue->kind <= CUE_ANY_SHELL ? placement_pace(player->placement) : 1;
    const double mean = (cue->every.low + cue->every.high) / 2 / pace * STEPS_PER_SECOND;
    const double behind = (double)(now - first) - *waited;
    if (behind > TOO_LATE)
        *waited += ceil(behind / mean) * mean;
    for (;;) {
        const int64_t next = first + llround(*waited);
        if (next > cue->until + 1 || next > now + (timed ? LEAD_STEPS - 1 : 0))
            return next <= cue->until + 1;
        if (fires && (cue->kind < CUE_TEXT || timed || player->banner->count == 0))
            fire(player, cue, timed ? player->origin + next : AT_ONCE);
        *waited += (double)rng_in(&player->placement->rng, cue->every) / pace * STEPS_PER_SECOND;
    }
}

/* Returns whether anything is left. */
static bool play(struct player *player, const struct script *script, struct cursor *cursor,
                 bool repeat)
{
    const int64_t now = sim_now(player->placement->sim) - player->origin;
    play_cues(player, script, cursor, now);
    bool more = cursor->next_setting < script->count;
    for (int i = 0; i < script->repeat_count; i++)
        more |= play_repeat(player, &script->repeats[i], &cursor->waited[i], now, repeat);
    return more;
}

void player_step(struct player *player, bool repeat)
{
    struct cursor *live = &player->live_cursor;
    script_sort(&player->live, live->next);
    player->busy = play(player, player->script, &player->cursor, repeat);
    player->busy |= play(player, &player->live, live, repeat) || player->open;
    script_drop(&player->live, live->next_setting);
    live->next -= live->next_setting;
    live->next_setting = 0;
}

void player_restart(struct player *player, int64_t origin)
{
    player->origin = origin;
    player->cursor = (struct cursor){0};
}

void player_add(struct player *player, struct cue cue)
{
    if (cue.every.low > 0 && cue.at < 0 && player->live.repeat_count < MAX_REPEATS)
        player->live_cursor.waited[player->live.repeat_count] =
            (double)(sim_now(player->placement->sim) - player->origin);
    if (player->live.count < MOST_WAITING)
        script_add(&player->live, cue, &(struct fault){""});
    else
        cue_free(&cue);
}
