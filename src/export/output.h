/* A file that is written under another name, and takes its own only once it is whole. */
#pragma once

#include <limits.h>
#include <stdio.h>

#include "base/fault.h"

struct output {
    FILE *file;
    char path[PATH_MAX], draft[PATH_MAX + 32];
};

bool output_open(struct output *output, const char *path, struct fault *fault);

/* Puts it in place if it is `good` and was all written, and otherwise removes it. Returns which. */
bool output_close(struct output *output, bool good, struct fault *fault);
