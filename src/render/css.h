/* The colour names of CSS, less those that are hues of our own. */
#pragma once

#include "base/names.h"

struct css_colour {
    const char *name;
    uint32_t rgb;
};

extern const struct css_colour css_colours[];
extern const struct names css_names;
