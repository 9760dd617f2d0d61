/* Turning an option's text into its field. */
#pragma once

#include "cli/options.h"

/* The text is NULL for a bare switch, an optional value left out, or a message still to be read. */
bool value_parse(const struct option *option, const char *text, void *field, struct fault *fault);

/* One of a number option's bounds. */
double value_bound(const struct option *option, const char *bound);
