/* --print: one frame as lines of text, with no terminal needed. */
#pragma once

#include "app/setup.h"

void print_show(struct setup *setup);
