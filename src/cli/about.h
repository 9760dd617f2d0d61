/* What the program says of itself, on standard output, all of it from its tables. */
#pragma once

#include "cli/options.h"

void about_help(void);
void about_version(void);
void about_list(enum listing listing);

/* completion.c */
void about_completion(enum completion shell);
