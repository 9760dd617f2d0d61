/* How much glow a link can carry. It coarsens and slows first, then goes, before any star does. No
 * I/O and no clock. */
#pragma once

#include "render/frame.h"

/* Start from zero. */
struct allowance {
    float share;      /* of the glow to show, from 0 to 1 */
    float coarseness; /* 1 or more: how much larger its steps are, in colour and in time */
    bool on, started;
    double now, changed_at, agreed_at; /* the last is when the link last suited `on` */
    double rest;                       /* how long it stays off, which grows each time */
};

/* `rate` is the bytes a second that the link allows, and `detail` the share of stars that it
 * carries. */
void allowance_update(struct allowance *allowance, const struct frame *frame, double rate,
                      float detail, double now);
