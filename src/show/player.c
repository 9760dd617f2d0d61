#include "show/player.h"

#include <stdlib.h>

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
    return banner_post(player->banner, cue->text, notice);
}

/* Returns false if there is no room for it yet. */
static bool fire(struct player *player, const struct cue *cue, int64_t due)
{
    if (cue->kind <= CUE_ANY_SHELL)
        return fire_shell(player, cue, due);
    if (due == AT_ONCE)
        due = sim_now(player->placement->sim) + steps_in(CLIMB_SECONDS);
    if (cue->kind == CUE_TEXT)
        return post_text(player, cue, due);
    return director_call(player->director, player->placement, &sequences[cue->row], due, cue->hue,
                         cue->second) >= 0;
}

/* Returns whether cues are left. */
static bool play(struct player *player, const struct script *script, struct cursor *cursor,
                 bool repeat)
{
    const int64_t now = sim_now(player->placement->sim) - player->origin;
    for (; cursor->next < script->count; cursor->next++) {
        /* Cues past what the sky can hold wait until their time, and are then dropped. */
        const struct cue *cue = &script->cues[cursor->next];
        if (cue->at > now + SHELL_LEAD ||
            (!fire(player, cue, player->origin + cue->at) && cue->at + TOO_LATE >= now))
            break;
    }
    for (int i = 0; i < script->repeat_count; i++) {
        const struct cue *cue = &script->repeats[i];
        if (cursor->repeat_at[i] > now)
            continue;
        if (repeat && (cue->kind != CUE_TEXT || player->banner->count == 0))
            fire(player, cue, AT_ONCE);
        /* A sequence has a length of its own, and takes the pace within it. */
        const float pace = cue->kind <= CUE_ANY_SHELL ? placement_pace(player->placement) : 1;
        cursor->repeat_at[i] = now + steps_in(rng_in(&player->placement->rng, cue->every) / pace);
    }
    return cursor->next < script->count || script->repeat_count > 0;
}

void player_step(struct player *player, bool repeat)
{
    script_sort(&player->live);
    player->busy = play(player, player->script, &player->cursor, repeat);
    player->busy |= play(player, &player->live, &player->live_cursor, repeat) || player->open;
    script_drop(&player->live, player->live_cursor.next);
    player->live_cursor.next = 0;
}

void player_restart(struct player *player, int64_t origin)
{
    player->origin = origin;
    player->cursor = (struct cursor){0};
}

void player_add(struct player *player, struct cue cue)
{
    if (player->live.count < MOST_WAITING)
        script_add(&player->live, cue, &(struct fault){""});
    else
        free(cue.text);
}
