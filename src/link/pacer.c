#include "link/pacer.h"

#include <math.h>

#define SLOWEST 2e3
#define FIRST_RATE 25e3
#define FASTEST 1e8
#define TRICKLE 4e3

#define QUEUE_SEEN 0.07    /* a reply this late shows that the link is full */
#define QUEUE_MOST 0.11    /* what may be in flight beyond the round trip, as time */
#define TIMING_DOUBT 0.005 /* or a small frame would make any link look fast */
#define NEAR 0.02          /* a round trip this short has crossed no slow link */
#define BATCH                                                                                      \
    0.045 /* a terminal may keep its input this long, to take it in with its next frame            \
           */
#define NEAR_RATE 4e6
#define LONGEST_DOUBT 30.0
#define STALLED 0.3
#define LOST 3.0
#define SETTLED 0.5
#define PATIENCE 2.0 /* with a reply that may never come */
#define TRIP_MEMORY 4.0
#define BUCKET 0.07      /* of the rate, that may be saved up */
#define PING_GAP 0.5     /* on a link with room to spare */
#define USEFUL_FRAME 3e3 /* bytes: on a tight link, fewer frames beat emptier ones */
#define LEAST_DETAIL 0.1
#define MOST_EASE 1.3

void pacer_start(struct pacer *pacer, double cap, double blind_cap, double now)
{
    *pacer = (struct pacer){.cap = cap,
                            .blind_cap = blind_cap,
                            .rate = FIRST_RATE,
                            .tokens = USEFUL_FRAME,
                            .refilled_at = now,
                            .drawn_at = now - 1,
                            .limited_at = now - 60,
                            .trip = INFINITY,
                            .recent_trip = INFINITY,
                            .trip_since = now,
                            .doubted_until = now,
                            .ease = MOST_EASE};
}

double pacer_rate(const struct pacer *pacer)
{
    const double link = pacer->state == LINK_UNKNOWN ? pacer->blind_cap
                        : pacer->state == LINK_LOST  ? TRICKLE
                                                     : pacer->rate;
    return fmin(fmin(link, pacer->cap), FASTEST);
}

static double oldest_wait(const struct pacer *pacer, double now)
{
    return pacer->count ? now - pacer->pings[pacer->first].at : 0;
}

static void forget_pings(struct pacer *pacer, enum link_state state)
{
    pacer->state = state;
    pacer->count = 0;
    pacer->owed *= state == LINK_LOST;
    pacer->arrived = pacer->pinged = pacer->sent;
}

double pacer_budget(struct pacer *pacer, double now)
{
    if (pacer->state == LINK_PACED && oldest_wait(pacer, now) > LOST &&
        now - pacer->heard_at > LOST)
        forget_pings(pacer, LINK_LOST);
    if (pacer->state == LINK_BACK && now - pacer->heard_at > SETTLED)
        forget_pings(pacer, LINK_PACED);
    const double rate = pacer_rate(pacer);
    pacer->tokens = fmin(pacer->tokens + rate * (now - pacer->refilled_at),
                         fmax(rate * BUCKET, USEFUL_FRAME / 3));
    pacer->refilled_at = now;
    const double gap = now - pacer->limited_at < 1 ? fmin(USEFUL_FRAME / rate, 1.0 / 28) : 0;
    if (now - pacer->drawn_at < gap * 0.9 || pacer->state == LINK_BACK)
        return 0;
    if (pacer->state != LINK_PACED)
        return fmax(pacer->tokens, 0);
    if (oldest_wait(pacer, now) > pacer->trip + STALLED)
        return 0;
    const double room =
        pacer->rate * (pacer->trip + QUEUE_MOST) - (double)(pacer->sent - pacer->arrived);
    /* With no query out, nothing would ever make room. */
    return fmax(pacer->count ? fmin(pacer->tokens, room) : pacer->tokens, 0);
}

void pacer_drawn(struct pacer *pacer, double share, double now)
{
    const double elapsed = fmin(now - pacer->drawn_at, 0.2);
    pacer->ease += elapsed * (share < 0.45 ? -0.4 : share < 0.8 ? 0 : 0.3);
    pacer->ease = fmin(fmax(pacer->ease, LEAST_DETAIL), MOST_EASE);
    pacer->drawn_at = now;
    if (share < 1)
        pacer->limited_at = now;
}

void pacer_ask(struct pacer *pacer, double now)
{
    if (pacer->count < MAX_PINGS && pacer->state != LINK_LOST)
        pacer->pings[(pacer->first + pacer->count++) % MAX_PINGS] =
            (struct ping){now, pacer->sent, pacer->burst};
    pacer->owed++;
    pacer->pinged = pacer->sent;
    pacer->pinged_at = now;
}

static bool wants_ping(const struct pacer *pacer, double now)
{
    if (pacer->state == LINK_UNKNOWN)
        return pacer->count == 0;
    if (pacer->state == LINK_LOST)
        return now - pacer->pinged_at > 1;
    return pacer->state == LINK_PACED && pacer->count < MAX_PINGS - 1 &&
           (now - pacer->pinged_at > PING_GAP ||
            (double)(pacer->sent - pacer->pinged) > fmin(pacer->rate * 0.02, 48e3));
}

bool pacer_send(struct pacer *pacer, size_t bytes, bool may_ask, double now)
{
    pacer->burst = (int64_t)bytes;
    pacer->sent += pacer->burst;
    pacer->tokens -= (double)bytes;
    if (!may_ask || !wants_ping(pacer, now))
        return false;
    pacer_ask(pacer, now);
    return true;
}

/* A full link adds a little to every trip, so only a clear and lasting rise is a new route. */
static void learn_trip(struct pacer *pacer, double trip, double now)
{
    /* The first replies are late if the terminal is still starting. */
    if (trip < pacer->trip / 2)
        pacer->rate = fmax(pacer->rate, fmin(500 / (trip + 1e-4), 2e6));
    pacer->trip = fmin(pacer->trip, trip);
    pacer->recent_trip = fmin(pacer->recent_trip, trip);
    if (now - pacer->trip_since < TRIP_MEMORY)
        return;
    if (pacer->recent_trip > pacer->trip + QUEUE_SEEN)
        pacer->trip = pacer->recent_trip;
    pacer->recent_trip = INFINITY;
    pacer->trip_since = now;
}

/*
 * Each frame is a burst, so even an idle link shows its speed by how long it spends on one.
 * Jitter makes that look slower than it is, so it lowers the rate only once a queue is seen.
 */
static void learn_rate(struct pacer *pacer, struct ping ping, double now)
{
    const double idle_until = ping.at + pacer->trip - fmin(pacer->trip, TIMING_DOUBT);
    const double spent = fmax(now - fmax(pacer->heard_at, idle_until), 1e-5);
    const double kept = exp(-fmax(spent, 0.02) / 0.25);
    /* If the link has had time to idle, only the last write is known to have taken that long. */
    const int64_t bytes = pacer->heard_at > idle_until ? ping.sent - pacer->arrived : ping.burst;
    pacer->served = pacer->served * kept + (double)bytes;
    pacer->busy = pacer->busy * kept + spent;
    const double safe = 0.92 * pacer->served / pacer->busy;
    const double growth =
        now - pacer->limited_at < 0.3 ? 0.5 * fmin(now - pacer->heard_at, 0.2) : 0;
    const double probed = fmin(pacer->rate * (1 + growth), 1.2 * safe);
    if (now - ping.at - pacer->trip > QUEUE_SEEN)
        pacer->rate = fmax(fmin(pacer->rate, safe), SLOWEST);
    else
        pacer->rate = fmin(fmax(fmax(pacer->rate, probed), fmin(safe, 2 * pacer->rate)), FASTEST);
}

/*
 * A terminal that takes its input in batches looks like a slow link. So one near by is given more
 * and more until a queue shows, and after each queue it waits longer before that is tried again.
 */
static void trust_if_near(struct pacer *pacer, double late, double now)
{
    if (late > QUEUE_SEEN && now > pacer->doubted_until)
        pacer->doubt = now - pacer->doubted_until > LONGEST_DOUBT
                           ? 0.5
                           : fmin(2 * pacer->doubt + 0.5, LONGEST_DOUBT);
    if (late > QUEUE_SEEN)
        pacer->doubted_until = now + pacer->doubt;
    else if (pacer->trip < NEAR && late < BATCH && now > pacer->doubted_until)
        pacer->rate = fmax(pacer->rate, fmin(1.12 * pacer->rate, NEAR_RATE));
}

void pacer_hear(struct pacer *pacer, double now)
{
    pacer->owed = imax(pacer->owed - 1, 0);
    if (pacer->state == LINK_LOST)
        pacer->state = LINK_BACK;
    if (pacer->count > 0) {
        const struct ping ping = pacer->pings[pacer->first];
        pacer->first = (pacer->first + 1) % MAX_PINGS;
        pacer->count--;
        learn_trip(pacer, now - ping.at, now);
        learn_rate(pacer, ping, now);
        trust_if_near(pacer, now - ping.at - pacer->trip, now);
        pacer->arrived = ping.sent;
        if (pacer->state == LINK_UNKNOWN)
            forget_pings(pacer, LINK_PACED);
    }
    pacer->heard_at = now;
}

double pacer_awaits(const struct pacer *pacer)
{
    if (pacer->owed == 0)
        return 0;
    if (pacer->state == LINK_UNKNOWN)
        return pacer->pinged_at + PATIENCE;
    return pacer->heard_at < pacer->pinged_at ? INFINITY : pacer->heard_at + pacer->trip + PATIENCE;
}

float pacer_detail(const struct pacer *pacer)
{
    return (float)fmin(pacer->ease, 1);
}
