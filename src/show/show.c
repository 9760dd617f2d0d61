#include "show/show.h"

#include <stdlib.h>

#include "base/memory.h"
#include "show/countdown.h"
#include "show/finale.h"
#include "show/player.h"
#include "show/turns.h"

#define SHORT_SHOW 20   /* seconds */
#define AT_ZERO 1.1F    /* seconds from the salvo to the words */
#define FADE 5.0F       /* seconds from a last burst to the dark */
#define SALVO_RISE 3.2F /* seconds */

struct show {
    struct show_config config;
    struct placement placement;
    struct director director;
    struct lettering *lettering;
    struct banner banner;
    struct countdown countdown;
    struct player player;
    bool automatic;
    struct turns turns;
    int64_t finale_ends;
    int64_t script_ends; /* once its last cue is planned, or NEVER */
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
        &show->placement,
        show->lettering,
        config->zero,
        config->label,
        config->names_zero,
        .crowded = config->message_count || config->zero > 0 || is_scripted(show)};
    show->player =
        (struct player){config->script, &show->placement, &show->director,      &show->banner,
                        config->set,    config->context,  .open = config->live, .busy = true};
    show->automatic = true;
    show->script_ends = NEVER;
    show->turns = (struct turns){&show->banner,         config->messages,
                                 config->message_count, config->script->has_text,
                                 config->closing,       .next_round = -1};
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

/* Messages follow a script's own words, unless they are due at zero or time is short. */
static void play_script(struct show *show)
{
    const int64_t deadline = show->placement.settings->deadline;
    const int64_t ends_at = show->script_ends < deadline ? show->script_ends : deadline;
    const bool urgent = show->config.zero > 0 || deadline < steps_in(SHORT_SHOW);
    if (urgent)
        turns_step(&show->turns, ends_at);
    player_step(&show->player, show->automatic);
    turns_step(&show->turns, ends_at);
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
        play_script(show);
    banner_step(&show->banner);
    if (show->automatic && (is_counting(show) ? !show->salvo_sent : !scripted))
        director_lead(&show->director, &show->placement, is_counting(show));
    const bool running = director_step(&show->director, &show->placement);
    if (scripted && show->config.then_director && !show->player.busy && !running) {
        const int64_t last = show->player.last_due;
        show->script_over = true;
        show->director.own.at = (last > now ? last : now) + LEAD_STEPS;
    }
    show->player.busy |= running || show->config.then_director || !is_scripted(show);
    if (!show->player.busy && show->script_ends == NEVER &&
        (show->turns.said || !show->turns.count))
        show->script_ends =
            (show->player.last_due > now ? show->player.last_due : now + LEAD_STEPS) +
            steps_in(FADE + 2);
    if (show->config.endless && scripted && !show->player.busy &&
        sim_is_dark(show->placement.sim) && show->banner.count == 0 &&
        !turns_are_owed(&show->turns)) {
        player_restart(&show->player, now);
        show->script_ends = NEVER;
        show->turns.closed = false;
    }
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
    const struct settings *settings = show->placement.settings;
    show->turns.starts_at = step;
    show->turns.next_round = step + steps_in(fminf(AT_ZERO * (float)settings->style.speed,
                                                   seconds_in(settings->deadline - step) / 7));
    /* A first cue that waits only for its rocket is part of the break. */
    show->player.origin = step - (first && first->at <= STEPS_PER_SECOND ? first->at : 0);
    call_finale(show, ACT_MIDNIGHT, step);
    show->turns.celebration_ends = show->finale_ends;
}

enum tick show_tell_time(struct show *show, double now, bool still)
{
    if (is_counting(show) && !show->salvo_sent && show->countdown.zero - now < SALVO_RISE)
        send_salvo(show, show->countdown.zero - now);
    const enum tick tick = countdown_tell(&show->countdown, now, still);
    if (tick == TICK_ZERO)
        reach_zero(show);
    return tick;
}

void show_skip_to(struct show *show, int64_t step)
{
    sim_skip_to(show->placement.sim, step);
    banner_clear(&show->banner);
    show->director = (struct director){0};
    if (show->turns.next_round >= 0 && show->turns.next_round < step)
        show->turns.next_round = step;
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
    return !show->player.busy && !show->config.endless && !turns_are_owed(&show->turns) &&
           show->banner.count == 0 && sim_is_dark(show->placement.sim);
}

bool show_has_legible_words(const struct show *show)
{
    return banner_is_legible(&show->banner);
}

int show_captions(struct show *show, enum text_slot slot, const struct caption **captions)
{
    *captions = show->countdown.captions;
    if (slot == SLOT_NONE)
        return show->countdown.caption_count;
    return lettering_captions(show->lettering, slot, captions);
}

static const struct shell *nth_allowed(const struct show *show, int nth)
{
    uint64_t set = show->placement.allowed;
    for (int skip = nth % __builtin_popcountll(set); skip > 0; skip--)
        set &= set - 1;
    return &shells[__builtin_ctzll(set)];
}

const char *show_shell_name(const struct show *show, int nth)
{
    return nth_allowed(show, nth)->name;
}

const char *show_launch(struct show *show, int nth, bool small, float x, float y)
{
    struct placement *placement = &show->placement;
    const struct shell *shell = nth >= 0
                                    ? nth_allowed(show, nth)
                                    : placement_pick(placement, isnan(x) ? ROLE_AERIAL : ROLE_BALL);
    struct request request = placement_request(
        shell, sim_now(placement->sim) + (shell->lift ? steps_in(CLIMB_SECONDS) : 0));
    request.launch.x = x;
    request.launch.y = y;
    request.launch.size = (small ? 0.5F : 0.9F) * shell_default_size(shell);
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
