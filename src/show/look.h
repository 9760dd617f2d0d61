/* What the user has chosen of the show's look: which shells, which colours, how many. */
#pragma once

#include "base/hue.h"
#include "base/names.h"

struct palette {
    uint8_t hues[HUE_COUNT];
    int count;
    uint8_t metal; /* of rockets' tails, willows and embers */
    int row;       /* among the named palettes, or -1 */
};

struct look {
    uint64_t shells; /* a bit for each row of the shell table; none set allows all */
    struct palette palette;
    double density;
    bool calm;
};

extern const struct names palette_names;
extern const struct names colour_names;

struct palette look_named_palette(int row);

/* Colours by name, #rrggbb or #rgb. */
bool look_parse_colours(const char *text, struct palette *palette, struct fault *fault);

/* A palette's name, or colours. */
bool look_parse_palette(const char *text, struct palette *palette, struct fault *fault);

bool look_parse_shells(const char *text, uint64_t *set, struct fault *fault);

/* The shells that may be fired, which is none if calm rules out all that were chosen. */
uint64_t look_allowed_shells(const struct look *look);
