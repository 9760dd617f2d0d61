/* What needs no terminal, and goes to standard output. */
#pragma once

#include "cli/setup.h"

/* --print: one frame as lines of text. */
void print_show(const struct setup *setup);

/* --check: the number of cues, and the length. */
void print_summary(const struct setup *setup);
