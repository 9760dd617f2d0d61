/* All that steers a show while it plays. The engine owns it, and every layer below only reads it.
 */
#pragma once

#include "base/basics.h"

enum { MAX_PALETTE = 257 };

struct palette {
    uint8_t hues[MAX_PALETTE];
    int count;
    uint8_t metal; /* the hue of rockets' tails, willows and embers */
    int row;       /* among the named palettes, or -1 */
};

/* What the user has chosen. */
struct style {
    uint64_t shells; /* a bit for each row of the shell table; none set allows all */
    struct palette palette;
    double density, speed, glow;
    int clock; /* the hours on its face: 12, 24, or 0 for none */
    bool calm;
};

struct settings {
    struct style style;
    float detail;      /* from 0 to 1: the share of the stars to make */
    float glow;        /* and the share of the glow to show */
    int64_t deadline;  /* all is dark by this step */
    int64_t seen_from; /* no frame is drawn before this step, so earlier stars need not be made */
};
