#include "show/show.h"

#include <stdlib.h>

#include "base/memory.h"
#include "show/countdown.h"
#include "show/finale.h"
#include "show/player.h"

#define FIRST_MESSAGE 1.3F /* seconds */
#define BETWEEN_ROUNDS 40  /* seconds */
#define SHORT_SHOW 20      /* seconds */
#define AT_ZERO 1.1F       /* seconds from the salvo to the words */
#define HOLD_AT_ZERO 11.0F /* seconds, shared among the messages */
#define SALVO_RISE 3.2F    /* seconds */

struct show {
    struct show_config config;
    struct placement placement;
    struct director director;
    struct lettering *lettering;
    struct banner banner;
    struct countdown countdown;
    struct player player;
    bool automatic;
    int next_message;
    int64_t next_round; /* of messages, or -1 before the first is planned */
    bool said;          /* every message has had a turn */
    int64_t finale_ends, celebration_ends;
    bool salvo_sent;
    bool script_over; /* and the director has taken over */
};

static bool is_scripted(const struct show *show)
{
    return show->config.live || !script_is_empty(show->config.script);
}

struct show *show_create(struct sim *sim, uint64_t seed, const struct settings *settings,
                         const struct show_config *config)
{
    struct show *show = memory_take(1, sizeof *show);
    show->config = *config;
    show->placement.sim = sim;
    show->placement.rng.state = seed;
    show->placement.settings = settings;
    placement_restyle(&show->placement);
    show->lettering = lettering_create(&show->placement, config->font);
    show->banner.placement = &show->placement;
    show->banner.lettering = show->lettering;
    show->banner.one_page = config->one_page;
    show->countdown = (struct countdown){
        &show->placement, show->lettering, config->zero, config->clock,
        .crowded = config->message_count || config->zero > 0 || is_scripted(show)};
    show->player = (struct player){config->script, &show->placement,     &show->director,
                                   &show->banner,  .open = config->live, .busy = true};
    show->automatic = true;
    show->next_round = -1;
    return show;
}

void show_destroy(struct show *show)
{
    script_free(&show->player.live);
    lettering_destroy(show->lettering);
    free(show);
}

void show_restyle(struct show *show)
{
    placement_restyle(&show->placement);
}

void show_restage(struct show *show)
{
    banner_respell(&show->banner);
    countdown_forget(&show->countdown);
}

/* Messages go up one by one, each with an equal share of any time that is left. */
static void post_messages(struct show *show, int64_t now)
{
    const struct settings *settings = show->placement.settings;
    const int count = show->config.message_count;
    const bool resting = show->said && show->next_message == 0;
    if (count == 0 || (banner_has_cue(&show->banner) && show->next_message == 0))
        return;
    if (show->next_round < 0)
        show->next_round = now + steps_in(fminf(FIRST_MESSAGE * (float)settings->style.speed,
                                                seconds_in(settings->deadline - now) / 5));
    if (resting && show->banner.count > 0)
        show->next_round =
            now + steps_in((now < show->celebration_ends ? BETWEEN_ROUNDS / 4.0F : BETWEEN_ROUNDS) *
                           settings->style.speed);
    const int64_t left = settings->deadline - show->next_round;
    if (show->banner.count > 1 || show->next_round > now + steps_in(3) ||
        (resting && left < steps_in(5.0 * count * settings->style.speed)))
        return;
    const int shares = count + show->config.script->has_text;
    const int turn = show->next_message;
    const int64_t until = turn + 1 < shares ? show->next_round + left / shares * (turn + 1) : NEVER;
    const float hold =
        show->next_round < show->celebration_ends ? fmaxf(HOLD_AT_ZERO / (float)count, 4) : UNSET;
    const struct notice notice = {show->next_round, until,  false, UNSET, UNSET, 1, hold,
                                  ANY_HUE,          ANY_HUE};
    banner_post(&show->banner, show->config.messages[turn], notice);
    show->next_message = (turn + 1) % count;
    show->said |= show->next_message == 0;
}

/* Messages follow a script's own words, unless they are due at zero or time is short. */
static void play_script(struct show *show, int64_t now)
{
    const bool urgent =
        show->config.zero > 0 || show->placement.settings->deadline < steps_in(SHORT_SHOW);
    if (urgent)
        post_messages(show, now);
    if (is_scripted(show))
        player_step(&show->player, show->automatic);
    post_messages(show, now);
}

static bool is_counting(const struct show *show)
{
    return show->countdown.zero > 0;
}

void show_step(struct show *show)
{
    const int64_t now = sim_now(show->placement.sim);
    const bool scripted = is_scripted(show) && !show->script_over;
    if (!is_counting(show))
        play_script(show, now);
    banner_step(&show->banner);
    if (show->automatic && (is_counting(show) ? !show->salvo_sent : !scripted))
        director_lead(&show->director, &show->placement, is_counting(show));
    const bool running = director_step(&show->director, &show->placement);
    if (scripted && show->config.then_director && !show->player.busy && !running) {
        const struct script *script = show->config.script;
        const int64_t last = show->player.origin + script->cues[script->count - 1].at;
        show->script_over = true;
        show->director.own.at = (last > now ? last : now) + LEAD_STEPS;
    }
    show->player.busy |= running || show->config.then_director;
    if (show->config.endless && scripted && !show->player.busy && sim_is_dark(show->placement.sim))
        player_restart(&show->player, now);
}

static void call_finale(struct show *show, enum act act, int64_t at)
{
    const struct sequence *finale = sequence_pick(&show->placement, act, NULL, 0);
    director_restart(&show->director, &show->placement, at);
    show->finale_ends =
        director_call(&show->director, &show->placement, finale, at, ANY_HUE, ANY_HUE);
    director_restart(&show->director, &show->placement, show->finale_ends + steps_in(finale->rest));
}

/* The rockets are timed a little late, so that it is always zero itself that breaks them. */
static void send_salvo(struct show *show, double seconds)
{
    const double speed = show->placement.settings->style.speed;
    director_restart(&show->director, &show->placement, 0);
    finale_salvo(&show->placement,
                 sim_now(show->placement.sim) + steps_in((fmax(seconds, 0) + 0.1) * speed));
    show->salvo_sent = true;
}

static void reach_zero(struct show *show)
{
    const int64_t step = sim_now(show->placement.sim);
    const struct cue *first = script_first(show->config.script);
    sim_break_salvo(show->placement.sim);
    show->next_round = step + steps_in(AT_ZERO * show->placement.settings->style.speed);
    /* A first cue that waits only for its rocket is part of the break. */
    show->player.origin = step - (first && first->at <= STEPS_PER_SECOND ? first->at : 0);
    call_finale(show, ACT_MIDNIGHT, step);
    show->celebration_ends = show->finale_ends;
}

bool show_tell_time(struct show *show, double now)
{
    if (is_counting(show) && !show->salvo_sent && show->countdown.zero - now < SALVO_RISE)
        send_salvo(show, show->countdown.zero - now);
    const enum tick tick = countdown_tell(&show->countdown, now);
    if (tick == TICK_ZERO)
        reach_zero(show);
    return tick != TICK_NONE;
}

double show_next_tick(const struct show *show)
{
    return countdown_next(&show->countdown);
}

double show_zero(const struct show *show)
{
    return is_counting(show) ? show->countdown.zero : INFINITY;
}

int64_t show_script_time(const struct show *show)
{
    return is_counting(show) ? 0 : sim_now(show->placement.sim) - show->player.origin;
}

void show_add_cue(struct show *show, struct cue cue)
{
    player_add(&show->player, cue);
}

void show_end_cues(struct show *show)
{
    show->player.open = false;
}

bool show_is_over(const struct show *show)
{
    const bool unsaid = show->config.message_count && !show->said;
    return !show->player.busy && !show->config.endless && !unsaid && show->banner.count == 0 &&
           sim_is_dark(show->placement.sim);
}

bool show_has_legible_words(const struct show *show)
{
    return banner_is_legible(&show->banner);
}

int show_captions(struct show *show, enum text_slot slot, const struct caption **captions)
{
    return lettering_captions(show->lettering, slot, captions);
}

const char *show_launch(struct show *show, int nth, float x, float y)
{
    struct placement *placement = &show->placement;
    uint64_t set = placement->allowed;
    for (int skip = nth % __builtin_popcountll(set); skip > 0; skip--)
        set &= set - 1;
    const struct shell *shell = nth >= 0
                                    ? &shells[__builtin_ctzll(set)]
                                    : placement_pick(placement, isnan(x) ? ROLE_AERIAL : ROLE_BALL);
    struct request request = placement_request(
        shell, sim_now(placement->sim) + (shell->lift ? steps_in(CLIMB_SECONDS) : 0));
    request.launch.x = x;
    request.launch.y = y;
    request.launch.size = 0.9F * shell_default_size(shell);
    request.launch.wait = 0;
    placement_fire(placement, request);
    return shell->name;
}

void show_finale(struct show *show)
{
    if (sim_now(show->placement.sim) >= show->finale_ends)
        call_finale(show, ACT_FINALE, sim_now(show->placement.sim) + steps_in(CLIMB_SECONDS));
}

bool show_toggle_automatic(struct show *show)
{
    show->automatic = !show->automatic;
    director_restart(&show->director, &show->placement, 0);
    return show->automatic;
}
