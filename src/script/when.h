/* The moment that a countdown runs to. */
#pragma once

#include "base/fault.h"

/*
 * Reads a length of time, a time of day, a day with or without one, or `newyear`, in local time
 * unless it names a zone. `now` and the result are seconds since the epoch. The result is `now`
 * for a moment only just past.
 */
bool when_parse(const char *text, double now, double *moment, struct fault *fault);

/* True if all the text has the form of a moment, even a past, impossible or ambiguous one. */
bool when_is_form(const char *text);
