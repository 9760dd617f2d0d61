/* The setters of the option table: each turns text into one kind of field. */
#pragma once

#include "app/options.h"

#define SETTER(name)                                                                               \
    bool name(const struct option *option, const char *text, void *field, struct fault *fault)

SETTER(value_switch);
SETTER(value_number);
SETTER(value_choice);
SETTER(value_path);
SETTER(value_seed);
SETTER(value_size);
SETTER(value_shells);
SETTER(value_palette);
SETTER(value_moment);
SETTER(value_message);

/* One of a number option's bounds. */
double value_bound(const struct option *option, const char *bound);

/* Seconds since the epoch. */
double wall_clock(void);
