/* The named palettes, and colours as users write them. */
#pragma once

#include "base/names.h"
#include "base/settings.h"
#include "render/hue.h"

extern const struct names palette_names;

/* The hues that have ramps picked for them. */
struct names colour_names(void);

struct palette palette_named(int row);

/* Colours by name, in hex, or by their number among the 256. */
bool palette_parse_colours(const char *text, struct palette *palette, struct fault *fault);

bool palette_is_colour(const char *text);

/* A palette's name, or colours. */
bool palette_parse(const char *text, struct palette *palette, struct fault *fault);
