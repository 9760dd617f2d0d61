#include "show/turns.h"

/* Seconds on the wall clock. */
#define FIRST_MESSAGE 1.3F
#define BETWEEN_ROUNDS 40.0F
#define BETWEEN_CELEBRATING 10.0F
#define HOLD_CELEBRATING 11.0F /* shared among the messages */
#define CLOSING 6.5F

static struct notice notice_at(int64_t at, int64_t until, float hold)
{
    return (struct notice){at, until, false, UNSET, UNSET, 1, hold, ANY_HUE, ANY_HUE};
}

/* Messages go up one by one, each with an equal share of the time that is left. */
static void post_message(struct turns *turns, int64_t now, int64_t end, float speed)
{
    const bool resting = turns->said && turns->next == 0;
    if (turns->count == 0 || (banner_has_cue(turns->banner) && turns->next == 0))
        return;
    if (turns->next_round < 0)
        turns->next_round = now + steps_in(fminf(FIRST_MESSAGE * speed, seconds_in(end - now) / 5));
    if (resting && turns->banner->count > 0)
        turns->next_round =
            now + steps_in(speed *
                           (now < turns->celebration_ends ? BETWEEN_CELEBRATING : BETWEEN_ROUNDS));
    const int64_t left = end - turns->next_round;
    if (turns->banner->count > 1 || turns->next_round > now + steps_in(3) ||
        (resting && left < steps_in(5.0 * turns->count * speed)))
        return;
    const int shares = turns->count + turns->shared;
    const bool limited = turns->next + 1 < shares || turns->closing;
    const int64_t until = limited ? turns->next_round + left / shares * (turns->next + 1) : NEVER;
    const float hold = turns->next_round < turns->celebration_ends
                           ? fmaxf(HOLD_CELEBRATING / (float)turns->count, 4)
                           : UNSET;
    banner_post(turns->banner, turns->messages[turns->next],
                notice_at(turns->next_round, until, hold));
    turns->next = (turns->next + 1) % turns->count;
    turns->said |= turns->next == 0;
}

void turns_step(struct turns *turns, int64_t ends_at)
{
    const struct placement *placement = turns->banner->placement;
    const int64_t now = sim_now(placement->sim);
    const float speed = (float)placement->settings->style.speed;
    const float closing = fminf(CLOSING * speed, seconds_in(ends_at - turns->starts_at) /
                                                     (float)(turns->count + turns->shared + 1.5));
    const int64_t closes = turns->closing ? ends_at - steps_in(closing) : ends_at;
    if (turns->closed)
        return;
    if (!turns->closing || now < closes) {
        post_message(turns, now, closes, speed);
        return;
    }
    banner_clear(turns->banner);
    turns->closed = banner_post(turns->banner, (struct message){turns->closing, NULL},
                                notice_at(now, NEVER, CLOSING - 2));
}
