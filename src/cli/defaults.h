/* The defaults that depend on other options, or on the environment. The rest are in options.c. */
#pragma once

#include "cli/options.h"

/* A show file may still set the seed and the scene afterwards. */
void defaults_settle(struct options *options);
