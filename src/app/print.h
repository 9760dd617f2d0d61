/* --print: one frame as lines of text, with no terminal needed. */
#pragma once

#include "cli/setup.h"

void print_show(const struct setup *setup);
