/* The named palettes, and colours as users write them. */
#pragma once

#include "base/names.h"
#include "base/settings.h"
#include "render/hue.h"

extern const struct names palette_names;
extern const struct names colour_names;

struct palette palette_named(int row);

/* Colours by name, #rrggbb or #rgb. */
bool palette_parse_colours(const char *text, struct palette *palette, struct fault *fault);

/* A palette's name, or colours. */
bool palette_parse(const char *text, struct palette *palette, struct fault *fault);
