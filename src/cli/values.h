/* Turning an option's text into its field. */
#pragma once

#include "cli/options.h"

/* The text is NULL for a bare switch, an optional value left out, or a message still to be read. */
bool value_parse(const struct option *option, const char *text, double now, void *field,
                 struct fault *fault);

bool value_parse_switch(const char *text, bool *on, struct fault *fault);

/* Words, or a logo if they are art. The caller owns the result. */
bool value_parse_message(const char *text, struct message *message, struct fault *fault);

/* One of a number option's bounds. */
double value_bound(const struct option *option, const char *bound);
