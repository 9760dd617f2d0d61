/*
 * Holds the finished picture to WCAG 2.3.1: at most three general or red flashes a second, in any
 * part of it. It dims only a part that is about to flash too soon. No I/O and no clock.
 */
#pragma once

#include "render/frame.h"

struct limiter;

struct limiter *limiter_create(void);
void limiter_destroy(struct limiter *limiter);

/* Call for each frame that is shown, with the viewer's time in seconds. `calm` allows no flash at
 * all, and `blocks` says that sparks are drawn in them. Returns whether it dimmed anything. */
bool limiter_apply(struct limiter *limiter, struct frame *frame, double now, bool calm,
                   bool blocks);
