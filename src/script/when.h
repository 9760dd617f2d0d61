/* The moment that a countdown runs to. */
#pragma once

#include "base/fault.h"

/*
 * Reads a length of time, a time of day, a date with or without one, `midnight`, `noon` or
 * `newyear`, in local time. `now` and the result are seconds since the epoch.
 */
bool when_parse(const char *text, double now, double *moment, struct fault *fault);
