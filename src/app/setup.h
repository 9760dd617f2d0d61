/* Everything that is read before the screen is touched: config, show, messages and font. */
#pragma once

#include "app/options.h"
#include "base/lines.h"
#include "show/reader.h"
#include "show/show.h"
#include "term/charset.h"

struct setup {
    struct options options;
    enum charset charset;
    struct script script;
    struct reader reader; /* of the show, which goes on for live cues */
    bool look_changed;    /* by a line that it has read */
    struct unifont *font;
    struct lines lines; /* the file being read, and at last the live cues */
};

/* Fills in the rest, once `options` holds the command line. Every default is then settled. */
bool setup_load(struct setup *setup, struct fault *fault);
void setup_free(struct setup *setup);
