#include "show/player.h"

/* The slowest rocket's climb and the longest wait. A sequence does its own looking ahead. */
enum { SHELL_LEAD = 9 * STEPS_PER_SECOND, TOO_LATE = STEPS_PER_SECOND / 4 };

static float drawn(struct player *player, const struct cue *cue, enum attribute attribute)
{
    return rng_in(&player->crew->rng, cue->attributes[attribute]);
}

static bool fire_shell(struct player *player, const struct cue *cue, int64_t due)
{
    if (sim_is_full(player->crew->sim))
        return false;
    const bool any = cue->kind == CUE_ANY_SHELL;
    struct wish wish =
        crew_wish(any ? crew_pick(player->crew, ROLE_AERIAL) : &shells[cue->row], due);
    struct order *order = &wish.order;
    const float size = drawn(player, cue, CUE_SIZE);
    const float count = drawn(player, cue, CUE_COUNT);
    order->size = (isnan(size) ? 1 : size) * (any ? shell_usual_size(order->shell) : 1);
    order->count = isnan(count) ? 0 : iround(count);
    order->x = drawn(player, cue, CUE_X);
    order->y = drawn(player, cue, CUE_Y);
    order->from = drawn(player, cue, CUE_FROM);
    order->wait = drawn(player, cue, CUE_WAIT);
    if (order->shell->roles & ROLE_GROUND) {
        /* It stands at `from`, and leans towards x. */
        const float run = (order->x - order->from) * stage_extent(sim_stage(player->crew->sim)).x;
        order->lean = isnan(run) ? 0 : atan2f(run, isnan(order->y) ? 0.65F : order->y);
        order->x = isnan(order->from) ? order->x : order->from;
        order->size *= isnan(order->y) ? 1 : fmaxf(order->y, 0.1F) / 0.6F;
    }
    wish.hue = (int)cue->hue;
    wish.second = (int)cue->second;
    wish.insist = cue->hue != ANY_HUE;
    crew_fire(player->crew, wish);
    return true;
}

static bool post_text(struct player *player, const struct cue *cue, int64_t due)
{
    /* Live words wait their turn, since they may all come at once. */
    struct notice notice = {due, NEVER, !player->script->live, .hue = cue->hue,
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
        due = sim_now(player->crew->sim) + STEPS_PER_SECOND;
    if (cue->kind == CUE_TEXT)
        return post_text(player, cue, due);
    return director_call(player->director, player->crew, &sequences[cue->row], due) >= 0;
}

void player_step(struct player *player, bool repeat)
{
    struct script *script = player->script;
    const int64_t now = sim_now(player->crew->sim) - player->origin;
    const struct cue *cue = NULL;
    /* Cues past what the sky can hold wait until their time, and are then dropped. */
    while ((cue = script_peek(script)) && cue->at <= now + SHELL_LEAD &&
           (fire(player, cue, player->origin + cue->at) || cue->at + TOO_LATE < now))
        script->next++;
    for (struct repeat *next = script->repeats; next < script->repeats + script->repeat_count;
         next++) {
        if (next->cue.at > now)
            continue;
        if (repeat && (next->cue.kind != CUE_TEXT || player->banner->count == 0))
            fire(player, &next->cue, AT_ONCE);
        /* A sequence has a length of its own, and takes the pace within it. */
        const float pace = next->cue.kind <= CUE_ANY_SHELL ? crew_pace(player->crew) : 1;
        next->cue.at = now + steps_in(rng_in(&player->crew->rng, next->every) / pace);
    }
    player->busy = cue || script->open || script->repeat_count > 0;
}

void player_restart(struct player *player, int64_t origin)
{
    player->origin = origin;
    if (!player->script->live)
        player->script->next = 0;
}
