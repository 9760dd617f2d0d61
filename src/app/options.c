#include "app/options.h"

#include <stdlib.h>
#include <strings.h>

#include "app/values.h"
#include "show/reader.h"
#include "sim/shells.h"

/* A row leaves out the fields that are zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* Each in the order of its enum. */
static const char *const skies[] = {"auto", "night", "off"};
static const char *const glyph_sets[] = {"auto", "braille", "blocks", "ascii"};
static const char *const depths[] = {"auto", "256", "16", "8", "none"};
static const char *const listings[] = {"shells", "shows", "palettes"};
static const char *const completions[] = {"bash", "zsh", "fish"};

#define FIELD(name) offsetof(struct options, name)
#define SWITCH(name) NULL, value_switch, FIELD(name)
#define CHOICES(list) .choices = &(const struct names)NAMES("", list, false)
#define BOUNDS(parser, from, to) .parse = (parser), .least = (from), .most = (to)

/* clang-format off */
const struct option option_table[] = {
    {"duration", "close the show and exit at that time", "TIME", value_number, FIELD(duration),
     SCOPE_CONFIG, 'd', BOUNDS(parse_time, "0.1s", "366d"), .heading = "The show"},
    {"show", "a built-in show, a show file, or - for live cues", "NAME|FILE|-", value_path,
     FIELD(show), SCOPE_CONFIG, .takes_file = true, .choices = &show_names},
    {"message", "spell it in sparks; - reads standard input", "TEXT", value_message,
     FIELD(messages), SCOPE_LOOK, 'm'},
    {"countdown", "count down to 10s, 23:59, newyear or a date", "WHEN", value_moment,
     FIELD(countdown), SCOPE_CONFIG},
    {"clock", "show the time of day", SWITCH(clock), SCOPE_LOOK},
    {"screensaver", "any key exits", SWITCH(screensaver), SCOPE_CONFIG, 's'},
    {"seed", "repeat a show", "N", value_seed, FIELD(seed), SCOPE_LOOK},

    {"shells", "fire only these shells", "LIST", value_shells, FIELD(look.shells), SCOPE_LOOK,
     .choices = &shell_names, .heading = "The look"},
    {"palette", "a palette, or colours by name or #rrggbb", "NAME|LIST", value_palette,
     FIELD(look.palette), SCOPE_LOOK, .usual = "classic", .choices = &palette_names},
    {"density", "how busy the sky is", "X", value_number, FIELD(look.density), SCOPE_LOOK,
     .usual = "1", BOUNDS(parse_number, "0.1", "4")},
    {"speed", "the pace", "X", value_number, FIELD(speed), SCOPE_LOOK, .usual = "1",
     BOUNDS(parse_number, "0.1", "4")},
    {"scene", "the backdrop", "NAME", value_choice, FIELD(scene), SCOPE_LOOK, .usual = "stars",
     .choices = &scene_names},
    {"sky", "how bursts light the sky", "MODE", value_choice, FIELD(sky), SCOPE_LOOK,
     .usual = "auto", CHOICES(skies)},
    {"calm", "no sky flash, strobe or salute, and a slower pace", SWITCH(look.calm), SCOPE_LOOK},
    {"font", "a GNU Unifont .hex file, for other scripts", "FILE", value_path, FIELD(font),
     SCOPE_CONFIG, .takes_file = true},

    {"fps", "frames a second: 60, or 30 as a screensaver", "N", value_number, FIELD(fps),
     SCOPE_CONFIG, BOUNDS(parse_whole, "1", "240"), .heading = "The terminal"},
    {"glyphs", "what to draw with", "SET", value_choice, FIELD(glyphs), SCOPE_CONFIG,
     .usual = "auto", CHOICES(glyph_sets)},
    {"colors", "how many colours to use", "DEPTH", value_choice, FIELD(colors), SCOPE_CONFIG,
     .usual = "auto", CHOICES(depths)},
    {"bandwidth", "cap the output, as in 256kbit or 50kB", "RATE", value_number, FIELD(bandwidth),
     SCOPE_CONFIG, BOUNDS(parse_rate, "16kbit", "1000mbit")},
    {"keys", "read keys; a show of 15s or less leaves them alone", SWITCH(keys), SCOPE_CONFIG,
     .usual = "yes"},
    {"mouse", "clicks launch shells, except as a screensaver", SWITCH(mouse), SCOPE_CONFIG,
     .usual = "yes"},
    {"passive", "ask the terminal nothing, and set no extra modes", SWITCH(passive), SCOPE_CONFIG},
    {"size", "the size to print, or the most of the window to use", "COLSxROWS", value_size,
     FIELD(size), SCOPE_CONFIG},

    {"print", "write one frame as text, and exit", "TIME", value_number, FIELD(print_at),
     SCOPE_COMMAND, .optional = true, BOUNDS(parse_time, "0", "24h"), .heading = "Other"},
    {"list", "list names, and exit", "WHAT", value_choice, FIELD(list), SCOPE_COMMAND,
     CHOICES(listings)},
    {"config", "read this in place of ~/.config/fireworks/config", "FILE", value_path,
     FIELD(config), SCOPE_COMMAND, .takes_file = true},
    {"completion", "write a completion script, and exit", "SHELL", value_choice, FIELD(completion),
     SCOPE_COMMAND, CHOICES(completions)},
    {"help", "show this help, and exit", SWITCH(help), SCOPE_COMMAND, 'h'},
    {"version", "show the version, and exit", SWITCH(version), SCOPE_COMMAND, 'V'},
};
/* clang-format on */

const struct names option_names = NAMES("option", option_table, true);

_Static_assert(COUNT(option_table) <= MAX_OPTIONS, "each option needs a place in `sources`");

static void *field_of(struct options *options, const struct option *option)
{
    return (char *)options + option->field;
}

void options_init(struct options *options)
{
    struct fault never;
    *options = (struct options){.list = LIST_NOTHING, .completion = COMPLETE_NOTHING};
    for (const struct option *option = option_table; option < option_table + COUNT(option_table);
         option++)
        if (option->usual)
            option->set(option, option->usual, field_of(options, option), &never);
}

static void forget_messages(struct messages *messages)
{
    while (messages->count > 0)
        free(messages->texts[--messages->count]);
}

void options_free(struct options *options)
{
    forget_messages(&options->messages);
    free(options->show);
    free(options->font);
    free(options->config);
}

const struct option *options_find(const char *name, bool *negated, struct fault *fault)
{
    int row = strncasecmp(name, "no-", 3) == 0 ? names_find(&option_names, name + 3) : -1;
    *negated = row >= 0;
    if (*negated && option_table[row].argument) {
        fault_set(fault, "%s is not a switch, and cannot be turned off; give it a value",
                  option_table[row].name);
        return NULL;
    }
    return *negated || names_parse(&option_names, name, &row, fault) ? &option_table[row] : NULL;
}

bool options_set(struct options *options, const struct option *option, const char *text,
                 enum source source, struct fault *fault)
{
    /* Into a scratch copy first: a bad value, or one that is outranked, must change nothing. */
    struct options scratch = {0};
    const bool good = option->set(option, text, field_of(&scratch, option), fault);
    options_free(&scratch);
    enum source *holder = &options->sources[option - option_table];
    /* A date that has since passed is no fault of a file that is overruled. */
    if (!good || source < *holder)
        return good || (source < *holder && option->set == value_moment);
    if (option->set == value_message && source > *holder)
        forget_messages(&options->messages);
    *holder = source;
    return option->set(option, text, field_of(options, option), fault);
}

bool options_set_named(struct options *options, const char *name, const char *text,
                       enum source source, struct fault *fault)
{
    bool negated = false;
    bool on = false;
    const struct option *option = options_find(name, &negated, fault);
    if (!option)
        return false;
    if (option->scope < (source == SOURCE_SHOW ? SCOPE_LOOK : SCOPE_CONFIG))
        return fault_set(fault, "a %s file cannot set %s; give it on the command line",
                         source == SOURCE_SHOW ? "show" : "config", option->name);
    if (!option->argument && !value_switch(option, text, &on, fault))
        return fault_locate(fault, "%s", option->name);
    if (!option->argument)
        text = on != negated ? "yes" : "no";
    /* Someone else's show must not bring back the flashes that the user has turned off. */
    if (source == SOURCE_SHOW && option->field == FIELD(look.calm) && options->look.calm)
        return true;
    return options_set(options, option, text, source, fault) ||
           fault_locate(fault, "%s", option->name);
}

bool options_is_set(const struct options *options, const char *name)
{
    return options->sources[names_find(&option_names, name)] != SOURCE_DEFAULT;
}

double options_nudge(struct options *options, const char *name, int steps)
{
    const struct option *option = &option_table[names_find(&option_names, name)];
    double *value = field_of(options, option);
    const double moved = exp2((round(log2(*value) * 4) + steps) / 4);
    *value =
        fmin(fmax(moved, value_bound(option, option->least)), value_bound(option, option->most));
    return *value;
}
