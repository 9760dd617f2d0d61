/* Everything that is read before the screen is touched: config, show, messages, logos and font. */
#pragma once

#include "base/lines.h"
#include "cli/logos.h"
#include "cli/options.h"
#include "script/reader.h"
#include "term/charset.h"
#include "text/unifont.h"

struct setup {
    struct options options;
    enum charset charset;
    struct script script;
    bool builtin;
    bool then_director; /* the director goes on where the script ends */
    bool live;          /* cues will arrive on standard input */
    struct logos logos;
    struct message turns[MAX_MESSAGES + 1]; /* what no cue shows: the logo, and the messages */
    int turn_count;
    struct unifont *font;
    struct lines lines; /* the file being read, and at last the live cues */
};

/* Fills in the rest, once `options` holds the command line. Every default is then settled. */
bool setup_load(struct setup *setup, struct fault *fault);
void setup_free(struct setup *setup);

/* Whether the show stops by itself. */
bool setup_ends(const struct setup *setup);

/* A timed setting is tried as it is read, so that a bad one is named with its line. Frees the cue
 * on a fault. */
bool setup_check_cue(const struct setup *setup, const struct cue *cue, struct fault *fault);
