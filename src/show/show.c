#include "show/show.h"

#include <stdlib.h>

#include "base/memory.h"
#include "show/player.h"
#include "show/timepiece.h"

#define FIRST_MESSAGE 1.3F /* seconds */
#define BETWEEN_ROUNDS 40  /* seconds */
#define SHORT_SHOW 20      /* seconds */
#define IN_A_FINALE 0.75F  /* the size of words that leave it some sky */
#define BY_HAND 0.85F      /* seconds from a key or a click to its burst */

struct show {
    struct occasion occasion;
    struct crew crew;
    struct director director;
    struct speller *speller;
    struct banner banner;
    struct timepiece timepiece;
    struct player player;
    bool automatic;
    int next_message;
    int64_t next_round; /* of messages, or -1 before the first is planned */
    bool said;          /* every message has had a turn */
    int64_t finale_ends;
};

struct show *show_create(struct sim *sim, uint64_t seed, const struct look *look,
                         const struct occasion *occasion)
{
    struct show *show = memory_take(1, sizeof *show);
    show->occasion = *occasion;
    show->crew.sim = sim;
    show->crew.rng.state = seed;
    crew_set_look(&show->crew, look);
    show->speller = speller_create(&show->crew, occasion->font);
    show->banner.crew = &show->crew;
    show->banner.speller = show->speller;
    show->banner.one_page = occasion->one_page;
    show->timepiece =
        (struct timepiece){&show->crew, show->speller, occasion->zero, occasion->clock,
                           .crowded = occasion->message_count || occasion->zero > 0 ||
                                      !script_is_empty(occasion->script)};
    show->player =
        (struct player){occasion->script, &show->crew, &show->director, &show->banner, 0, true};
    show->automatic = true;
    show->next_round = -1;
    return show;
}

void show_destroy(struct show *show)
{
    speller_destroy(show->speller);
    free(show);
}

void show_set_look(struct show *show, const struct look *look)
{
    crew_set_look(&show->crew, look);
}

void show_restage(struct show *show)
{
    banner_respell(&show->banner);
    timepiece_forget(&show->timepiece);
}

/* Messages go up one by one, each with an equal share of any time that is left. */
static void post_messages(struct show *show, int64_t now)
{
    const struct sim_rules *rules = sim_rules(show->crew.sim);
    const int count = show->occasion.message_count;
    const bool resting = show->said && show->next_message == 0;
    if (count == 0 || (banner_has_cue(&show->banner) && show->next_message == 0))
        return;
    if (show->next_round < 0)
        show->next_round = now + steps_in(fminf(FIRST_MESSAGE * rules->speed,
                                                seconds_in(rules->curfew - now) / 5));
    if (resting && show->banner.count > 0)
        show->next_round = now + steps_in(BETWEEN_ROUNDS * rules->speed);
    const int64_t left = rules->curfew - show->next_round;
    if (show->banner.count > 1 || show->next_round > now + steps_in(3) ||
        (resting && left < steps_in(5.0 * count * rules->speed)))
        return;
    const int shares = count + show->occasion.script->has_text;
    const int turn = show->next_message;
    const int64_t until = turn + 1 < shares ? show->next_round + left / shares * (turn + 1) : NEVER;
    const float size = show->next_round < show->finale_ends ? IN_A_FINALE : 1;
    const struct notice notice = {show->next_round, until,  false, OPEN, OPEN, size, OPEN,
                                  ANY_HUE,          ANY_HUE};
    banner_post(&show->banner, show->occasion.messages[turn], notice);
    show->next_message = (turn + 1) % count;
    show->said |= show->next_message == 0;
}

/* Messages follow a script's own words, unless they are due at zero or time is short. */
static void play_occasion(struct show *show, int64_t now)
{
    const bool urgent =
        show->occasion.zero > 0 || sim_rules(show->crew.sim)->curfew < steps_in(SHORT_SHOW);
    if (urgent)
        post_messages(show, now);
    if (!script_is_empty(show->occasion.script))
        player_step(&show->player, show->automatic);
    post_messages(show, now);
}

static bool is_counting(const struct show *show)
{
    return show->timepiece.zero > 0;
}

void show_step(struct show *show)
{
    const int64_t now = sim_now(show->crew.sim);
    const bool scripted = !script_is_empty(show->occasion.script);
    if (!is_counting(show))
        play_occasion(show, now);
    banner_step(&show->banner);
    if (show->automatic && (is_counting(show) || !scripted))
        director_lead(&show->director, &show->crew, is_counting(show));
    show->player.busy |= director_step(&show->director, &show->crew);
    if (show->occasion.endless && scripted && !show->player.busy && sim_is_dark(show->crew.sim))
        player_restart(&show->player, now);
}

static void call_finale(struct show *show, int64_t at)
{
    const struct sequence *finale = sequence_pick(&show->crew, ACT_FINALE, NULL, 0);
    director_restart(&show->director, &show->crew, at);
    show->finale_ends = director_call(&show->director, &show->crew, finale, at);
    director_restart(&show->director, &show->crew, show->finale_ends + steps_in(finale->rest));
}

bool show_tell_time(struct show *show, double now)
{
    const enum tick tick = timepiece_tell(&show->timepiece, now);
    if (tick == TICK_ZERO) {
        const int64_t step = sim_now(show->crew.sim);
        const struct cue *first = script_peek(show->occasion.script);
        show->next_round = step;
        /* A first cue that waits only for its rocket is part of the break. */
        show->player.origin = step - (first && first->at <= STEPS_PER_SECOND ? first->at : 0);
        call_finale(show, step);
    }
    return tick != TICK_NONE;
}

double show_next_tick(const struct show *show)
{
    return timepiece_next(&show->timepiece);
}

double show_zero(const struct show *show)
{
    return is_counting(show) ? show->timepiece.zero : INFINITY;
}

int64_t show_script_time(const struct show *show)
{
    return is_counting(show) ? 0 : sim_now(show->crew.sim) - show->player.origin;
}

bool show_is_over(const struct show *show)
{
    const bool unsaid = show->occasion.message_count && !show->said;
    return !show->player.busy && !show->occasion.endless && !unsaid && show->banner.count == 0 &&
           sim_is_dark(show->crew.sim);
}

bool show_has_legible_words(const struct show *show)
{
    return banner_is_legible(&show->banner);
}

int show_captions(struct show *show, enum tag tag, const struct caption **captions)
{
    return speller_captions(show->speller, tag, captions);
}

const char *show_launch(struct show *show, int nth, float x, float y)
{
    struct crew *crew = &show->crew;
    uint64_t set = crew->allowed;
    for (int skip = nth % __builtin_popcountll(set); skip > 0; skip--)
        set &= set - 1;
    const struct shell *shell = nth >= 0 ? &shells[__builtin_ctzll(set)]
                                         : crew_pick(crew, isnan(x) ? ROLE_AERIAL : ROLE_BALL);
    struct wish wish = crew_wish(shell, sim_now(crew->sim) + (shell->lift ? steps_in(BY_HAND) : 0));
    wish.order.x = x;
    wish.order.y = y;
    wish.order.size = 0.9F * shell_usual_size(shell);
    wish.order.wait = 0;
    crew_fire(crew, wish);
    return shell->name;
}

void show_finale(struct show *show)
{
    if (sim_now(show->crew.sim) >= show->finale_ends)
        call_finale(show, sim_now(show->crew.sim) + steps_in(BY_HAND));
}

bool show_toggle_automatic(struct show *show)
{
    show->automatic = !show->automatic;
    director_restart(&show->director, &show->crew, 0);
    return show->automatic;
}
