/* When the user's messages, logo and closing words have their turns on the banner. */
#pragma once

#include "show/banner.h"

/* Start from zero, with the first group set and `next_round` -1. */
struct turns {
    struct banner *banner;
    const struct message *messages;
    int count;
    bool shared;            /* a script has words of its own, which need a share of the time */
    const wchar_t *closing; /* or NULL */

    int next;
    int64_t starts_at;        /* the step of the start, or of zero */
    int64_t next_round;       /* the step, or -1 before the first is planned */
    int64_t celebration_ends; /* until then, words stay longer and come back sooner */
    bool said, closed;        /* every message has had a turn; the closing words are posted */
};

/* `ends_at` is the step by which the show will be dark, or NEVER. */
void turns_step(struct turns *turns, int64_t ends_at);

static inline bool turns_are_owed(const struct turns *turns)
{
    return (turns->count && !turns->said && !turns->closed) || (turns->closing && !turns->closed);
}
