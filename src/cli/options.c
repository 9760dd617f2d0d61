#include "cli/options.h"

#include <stdlib.h>
#include <strings.h>

#include "cli/values.h"
#include "script/reader.h"
#include "sim/shells.h"

/* A row leaves out the fields that are zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* Each in the order of its enum. */
static const char *const skies[] = {"auto", "night", "off"};
static const char *const glyph_sets[] = {"auto", "braille", "blocks", "ascii"};
static const char *const depths[] = {"auto", "24bit", "256", "16", "8", "none"};
static const char *const depth_aliases[] = {"truecolor", "24bit", NULL};
static const char *const listings[] = {"shells", "shows", "palettes"};
static const char *const completions[] = {"bash", "zsh", "fish"};

#define FIELD(name) offsetof(struct options, name)
#define SWITCH(name) NULL, VALUE_SWITCH, FIELD(name)
#define CHOICES(list) .choices = &(const struct names)NAMES("", list, false)
#define BOUNDS(parser, from, to) .parse = (parser), .least = (from), .most = (to)

/* clang-format off */
const struct option option_table[] = {
    {"duration", "close the show and exit at that time", "TIME", VALUE_NUMBER, FIELD(duration),
     SCOPE_CONFIG, 'd', BOUNDS(parse_time, "0.1s", "366d"), .heading = "The show"},
    {"show", "a built-in show, a show file, or - for live cues", "NAME|FILE|-", VALUE_PATH,
     FIELD(show), SCOPE_CONFIG, .takes_file = true, .choices = &show_names},
    {"message", "spell it in sparks; - reads standard input", "TEXT", VALUE_MESSAGE,
     FIELD(messages), SCOPE_STYLE, 'm'},
    {"countdown", "count down to 10s, 23:59, newyear or a date", "WHEN", VALUE_MOMENT,
     FIELD(countdown), SCOPE_CONFIG},
    {"clock", "show the time of day", SWITCH(clock), SCOPE_STYLE},
    {"screensaver", "any key exits", SWITCH(screensaver), SCOPE_CONFIG, 's'},
    {"seed", "repeat a show", "N", VALUE_SEED, FIELD(seed), SCOPE_STYLE},

    {"shells", "fire only these shells", "LIST", VALUE_SHELLS, FIELD(style.shells), SCOPE_STYLE,
     .choices = &shell_names, .heading = "The look"},
    {"palette", "a palette, or colours by name or #rrggbb", "NAME|LIST", VALUE_PALETTE,
     FIELD(style.palette), SCOPE_STYLE, .initial = "classic", .choices = &palette_names},
    {"density", "how busy the sky is", "X", VALUE_NUMBER, FIELD(style.density), SCOPE_STYLE,
     .initial = "1", BOUNDS(parse_number, "0.1", "4")},
    {"speed", "the pace", "X", VALUE_NUMBER, FIELD(style.speed), SCOPE_STYLE, .initial = "1",
     BOUNDS(parse_number, "0.1", "4")},
    {"scene", "the backdrop", "NAME", VALUE_CHOICE, FIELD(scene), SCOPE_STYLE, .initial = "harbour",
     .choices = &scene_names},
    {"sky", "paint the night, or keep your background", "MODE", VALUE_CHOICE, FIELD(sky), SCOPE_STYLE,
     .initial = "auto", CHOICES(skies)},
    {"glow", "how strongly light spreads into the sky", "X", VALUE_NUMBER, FIELD(style.glow),
     SCOPE_STYLE, .initial = "1", BOUNDS(parse_number, "0", "2")},
    {"calm", "no flash, strobe or salute, and a slower pace", SWITCH(style.calm), SCOPE_STYLE},
    {"font", "a GNU Unifont .hex file, for other scripts", "FILE", VALUE_PATH, FIELD(font),
     SCOPE_CONFIG, .takes_file = true},

    {"fps", "frames a second: 60, or 30 as a screensaver", "N", VALUE_NUMBER, FIELD(fps),
     SCOPE_CONFIG, BOUNDS(parse_whole, "1", "240"), .heading = "The terminal"},
    {"glyphs", "what to draw with", "SET", VALUE_CHOICE, FIELD(glyphs), SCOPE_CONFIG,
     .initial = "auto", CHOICES(glyph_sets)},
    {"colors", "how many colours to use", "DEPTH", VALUE_CHOICE, FIELD(colors), SCOPE_CONFIG,
     .initial = "auto", 
     .choices = &(const struct names)ALIASED_NAMES("", depths, false, depth_aliases)},
    {"bandwidth", "cap the output, as in 256kbit or 50kB", "RATE", VALUE_NUMBER, FIELD(bandwidth),
     SCOPE_CONFIG, BOUNDS(parse_rate, "16kbit", "1000mbit")},
    {"keys", "read keys; a show of 15s or less leaves them alone", SWITCH(keys), SCOPE_CONFIG,
     .initial = "yes"},
    {"mouse", "clicks launch shells, except as a screensaver", SWITCH(mouse), SCOPE_CONFIG,
     .initial = "yes"},
    {"passive", "ask the terminal nothing, and set no extra modes", SWITCH(passive), SCOPE_CONFIG},
    {"size", "the size to print, or the most of the window to use", "COLSxROWS", VALUE_SIZE,
     FIELD(size), SCOPE_CONFIG},

    {"print", "write one frame as text, and exit", "TIME", VALUE_NUMBER, FIELD(print_at),
     SCOPE_COMMAND, .optional = true, BOUNDS(parse_time, "0", "24h"), .heading = "Other"},
    {"list", "list names, and exit", "WHAT", VALUE_CHOICE, FIELD(list), SCOPE_COMMAND,
     CHOICES(listings)},
    {"config", "read this in place of ~/.config/fireworks/config", "FILE", VALUE_PATH,
     FIELD(config), SCOPE_COMMAND, .takes_file = true},
    {"completion", "write a completion script, and exit", "SHELL", VALUE_CHOICE, FIELD(completion),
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
        if (option->initial)
            value_parse(option, option->initial, field_of(options, option), &never);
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
    const bool good = value_parse(option, text, field_of(&scratch, option), fault);
    options_free(&scratch);
    enum source *holder = &options->sources[option - option_table];
    /* A date that has since passed is no fault of a file that is overruled. */
    if (!good || source < *holder)
        return good || (source < *holder && option->kind == VALUE_MOMENT);
    if (option->kind == VALUE_MESSAGE && source > *holder)
        forget_messages(&options->messages);
    *holder = source;
    return value_parse(option, text, field_of(options, option), fault);
}

bool options_set_named(struct options *options, const char *name, const char *text,
                       enum source source, struct fault *fault)
{
    bool negated = false;
    bool on = false;
    const struct option *option = options_find(name, &negated, fault);
    if (!option)
        return false;
    if (option->scope < (source == SOURCE_SHOW ? SCOPE_STYLE : SCOPE_CONFIG))
        return fault_set(fault, "a %s file cannot set %s; give it on the command line",
                         source == SOURCE_SHOW ? "show" : "config", option->name);
    if (!option->argument && !value_parse(option, text, &on, fault))
        return fault_locate(fault, "%s", option->name);
    if (!option->argument)
        text = on != negated ? "yes" : "no";
    /* Someone else's show must not bring back the flashes that the user has turned off. */
    if (source == SOURCE_SHOW && option->field == FIELD(style.calm) && options->style.calm)
        return true;
    return options_set(options, option, text, source, fault) ||
           fault_locate(fault, "%s", option->name);
}

enum source options_source(const struct options *options, const char *name)
{
    return options->sources[names_find(&option_names, name)];
}

bool options_is_set(const struct options *options, const char *name)
{
    return options_source(options, name) != SOURCE_DEFAULT;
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
