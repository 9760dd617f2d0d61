/*
 * How much the link to the terminal can carry. Frames are followed by a status query, and the
 * time that each reply takes, over the least seen, is the queue that we have built. No I/O and
 * no clock: times are seconds, and rates bytes a second.
 */
#pragma once

#include "base/basics.h"

enum { MAX_PINGS = 256 };

struct ping {
    double at;
    int64_t sent, burst; /* bytes: all up to it, and those in the same write */
};

enum link_state {
    LINK_UNKNOWN, /* one query is out, and it may never be answered */
    LINK_PACED,
    LINK_LOST, /* replies stopped: trickle, and ask now and then */
    LINK_BACK, /* they came again: wait for the last of them */
};

struct pacer {
    enum link_state state;
    double cap, blind_cap; /* always, and while nothing is known of the link */
    double rate, tokens, refilled_at;
    int64_t sent, burst, pinged, arrived; /* bytes */
    struct ping pings[MAX_PINGS];
    int first, count;
    int owed; /* replies, those given up on included */
    double pinged_at, heard_at, drawn_at, limited_at;
    double trip;                    /* the least round trip */
    double recent_trip, trip_since; /* and the least of late */
    double doubt, doubted_until;    /* of a terminal near by that has shown a queue */
    double served, busy;            /* recent bytes, and the time that they took */
    double ease;                    /* the level of detail, with some in hand above 1 */
};

void pacer_start(struct pacer *pacer, double cap, double blind_cap, double now);

/* What may be sent, as far as is known. */
double pacer_rate(const struct pacer *pacer);

/* The bytes that a frame may take now, or 0 if none should be drawn. */
double pacer_budget(struct pacer *pacer, double now);

/* After a frame: the share of what had changed that it carried. */
void pacer_drawn(struct pacer *pacer, double share, double now);

/* Before each write. Returns whether a query should end it, which it then counts as sent. */
bool pacer_send(struct pacer *pacer, size_t bytes, bool may_ask, double now);

/* Counts a query that the caller has decided on. */
void pacer_ask(struct pacer *pacer, double now);
void pacer_hear(struct pacer *pacer, double now);

/*
 * Until when to wait for the replies still out: 0 if there are none, and for ever if a terminal
 * that has answered before has been silent since the last query.
 */
double pacer_awaits(const struct pacer *pacer);

/* From 0 to 1: how much of the show the link is carrying. */
float pacer_detail(const struct pacer *pacer);
