/* Every setting, from one table that drives parsing, bounds, --help and the completions. */
#pragma once

#include "base/parse.h"
#include "render/palette.h"
#include "render/renderer.h"
#include "text/message.h"

enum { MAX_OPTIONS = 48, MAX_MESSAGES = 100 };
enum listing {
    LIST_NOTHING = -1,
    LIST_SHELLS,
    LIST_SHOWS,
    LIST_PALETTES,
    LIST_SEQUENCES,
    LIST_COLORS
};
enum completion { COMPLETE_NOTHING = -1, COMPLETE_BASH, COMPLETE_ZSH, COMPLETE_FISH };

/* Where a setting came from. A later one here wins over an earlier. */
enum source { SOURCE_DEFAULT, SOURCE_CONFIG, SOURCE_SHOW, SOURCE_COMMAND };

struct size {
    int cols, rows;
};

struct messages {
    struct message items[MAX_MESSAGES]; /* owned; an empty one stands for standard input */
    int count;
};

/* A number is 0, and a path NULL, when it has no default and was not given. */
struct options {
    struct style style;
    double duration, start, strip_rows, fps, bandwidth;
    double countdown; /* its end, in seconds since the epoch */
    double now;       /* when the program began, from which a countdown runs */
    double print_at;  /* negative for a full frame */
    uint64_t seed;
    struct size size;
    int sky, scene, glyphs, colors, list, completion; /* each a row of its choices */
    bool screensaver, keys, passive, bell, check, mouse, help, version;
    char *show, *font, *config, *logo, *record; /* owned */
    wchar_t *label, *closing;                   /* owned */
    struct messages messages;
    enum source sources[MAX_OPTIONS];
};

enum value_kind {
    VALUE_SWITCH,
    VALUE_CLOCK,
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_CHOICE,
    VALUE_PATH,
    VALUE_SEED,
    VALUE_SIZE,
    VALUE_SHELLS,
    VALUE_PALETTE,
    VALUE_MOMENT,
    VALUE_MESSAGE
};

enum scope {
    SCOPE_COMMAND, /* it asks for something other than a show */
    SCOPE_CONFIG,  /* a config file may set it too */
    SCOPE_SHOW,    /* and so may a show file, at its start */
    SCOPE_STYLE,   /* or at any time */
};

struct option {
    const char *name, *help;
    const char *argument; /* NULL for a switch */
    enum value_kind kind;
    size_t field;
    enum scope scope;
    char letter;
    bool optional; /* its argument must follow an = sign */
    bool takes_file;
    bool brief;          /* --help gives only its name */
    const char *implied; /* the value of an optional argument that is left out */
    const char *initial; /* its default */
    number_parser parse;
    const char *least, *most;
    const struct names *choices;
    const char *heading; /* in --help, over this and those that follow */
};

extern const struct option option_table[];
extern const struct names option_names;

static inline bool option_is_switch(const struct option *option)
{
    return option->kind == VALUE_SWITCH || option->kind == VALUE_CLOCK;
}

/* The seconds from a time on the wall clock until the countdown's zero, if there is one. */
static inline double options_wait(const struct options *options, double now)
{
    return fmax(options->countdown - now, 0);
}

/* And until the duration ends, or infinity. */
static inline double options_length(const struct options *options, double now)
{
    return options->duration > 0 ? options_wait(options, now) + options->duration : INFINITY;
}

void options_init(struct options *options);
void options_free(struct options *options);

/* The option with that name or its no- form, in which case `negated` is set. NULL on a fault. */
const struct option *options_find(const char *name, bool *negated, struct fault *fault);

/* Checks the text, and keeps it unless a stronger source has spoken. It is NULL for a bare switch.
 */
bool options_set(struct options *options, const struct option *option, const char *text,
                 enum source source, struct fault *fault);

/* The same for a `name = value` line. */
bool options_set_named(struct options *options, const char *name, const char *text,
                       enum source source, struct fault *fault);

/* The same for a setting that a show makes while it plays. */
bool options_change(struct options *options, const char *name, const char *text,
                    struct fault *fault);

enum source options_source(const struct options *options, const char *name);
bool options_is_set(const struct options *options, const char *name);

/* Moves a number by so many quarter-doublings, within its bounds, and returns it. */
double options_nudge(struct options *options, const char *name, int steps);

/* arguments.c */
bool options_parse(struct options *options, int count, char *const words[], struct fault *fault);
