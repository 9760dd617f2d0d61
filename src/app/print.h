/* What needs no terminal, and goes to standard output. */
#pragma once

#include "cli/setup.h"

/* --print: one frame as lines of text. */
void print_show(const struct setup *setup);

/* --check: the number of cues, and the length. */
void print_summary(const struct setup *setup);

/* The step that a still shows: that of --print, or else one in full bloom. */
int64_t print_moment(const struct setup *setup, struct window window);

/* In seconds, not counting any countdown; or infinity. */
double print_length(const struct setup *setup);
