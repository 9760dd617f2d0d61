/* Everything that is read before the screen is touched: config, show, messages and font. */
#pragma once

#include "base/lines.h"
#include "cli/options.h"
#include "script/reader.h"
#include "term/charset.h"
#include "text/unifont.h"

struct setup {
    struct options options;
    enum charset charset;
    struct script script;
    bool builtin, then_director;
    int first_message; /* of those that take turns */
    bool live;         /* cues will arrive on standard input */
    struct unifont *font;
    struct lines lines; /* the file being read, and at last the live cues */
};

/* Fills in the rest, once `options` holds the command line. Every default is then settled. */
bool setup_load(struct setup *setup, struct fault *fault);
void setup_free(struct setup *setup);
