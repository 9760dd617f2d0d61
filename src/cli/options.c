#include "cli/options.h"

#include <stdlib.h>
#include <strings.h>

#include "base/clock.h"
#include "cli/values.h"
#include "script/reader.h"
#include "sim/shells.h"

/* A row leaves out the fields that are zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* Each in the order of its enum. */
static const char *const skies[] = {"auto", "night", "off"};
static const char *const glyph_sets[] = {"auto", "braille", "blocks", "ascii"};
static const char *const depths[] = {"auto", "24bit", "256", "16", "8", "none"};
static const char *const spellings[] = {"colours", "colors", "truecolor", "24bit", NULL};
static const char *const listings[] = {"shells", "shows", "palettes", "sequences", "colors"};
static const char *const completions[] = {"bash", "zsh", "fish"};

#define FIELD(name) offsetof(struct options, name)
#define SWITCH(name) NULL, VALUE_SWITCH, FIELD(name)
#define CHOICES(kind, list) .choices = &(const struct names)NAMES(kind, list, false)
#define BOUNDS(parser, from, to) .parse = (parser), .least = (from), .most = (to)

/* clang-format off */
const struct option option_table[] = {
    {"duration", "close the show and exit after that long", "TIME", VALUE_NUMBER, FIELD(duration),
     SCOPE_CONFIG, 'd', BOUNDS(parse_time, "0.1s", "366d"), .heading = "Celebrate"},
    {"message", "spell it in sparks; - reads standard input", "TEXT", VALUE_MESSAGE,
     FIELD(messages), SCOPE_SHOW, 'm'},
    {"show", "birthday, newyear, a show file, or - for live cues", "NAME", VALUE_PATH,
     FIELD(show), SCOPE_CONFIG, .takes_file = true, .choices = &show_names},
    {"countdown", "count down to 25m, 7:30pm, newyear or a date", "WHEN", VALUE_MOMENT,
     FIELD(countdown), SCOPE_CONFIG},
    {"logo", "burst text art or a Netpbm picture", "FILE", VALUE_PATH, FIELD(logo), SCOPE_CONFIG,
     .takes_file = true},
    {"inline", "play for 4s under the prompt, hiding nothing", "ROWS", VALUE_NUMBER,
     FIELD(strip_rows), SCOPE_COMMAND, .optional = true, .implied = "12",
     BOUNDS(parse_whole, "2", "300")},
    {"screensaver", "any key exits", SWITCH(screensaver), SCOPE_CONFIG, 's'},
    {"closing", "words for the end of the show", "TEXT", VALUE_TEXT, FIELD(closing), SCOPE_SHOW,
     .brief = true},
    {"label", "a caption under the count", "TEXT", VALUE_TEXT, FIELD(label), SCOPE_CONFIG,
     .brief = true},
    {"bell", "ring the bell at zero", SWITCH(bell), SCOPE_CONFIG, .brief = true},
    {"clock", "show the time of day", "12", VALUE_CLOCK, FIELD(style.clock), SCOPE_STYLE,
     .optional = true, .brief = true},

    {"palette", "a palette, or colours such as red,#0057b8", "LIST", VALUE_PALETTE,
     FIELD(style.palette), SCOPE_STYLE, .initial = "classic", .choices = &palette_names,
     .heading = "The look"},
    {"shells", "fire only these shells", "LIST", VALUE_SHELLS, FIELD(style.shells), SCOPE_STYLE,
     .choices = &shell_names},
    {"scene", "none, stars, city, lake or harbour", "NAME", VALUE_CHOICE, FIELD(scene),
     SCOPE_STYLE, .initial = "harbour", .choices = &scene_names},
    {"calm", "no flashes, and a slower pace", SWITCH(style.calm), SCOPE_STYLE},
    {"sky", "off keeps your background and its transparency", "MODE", VALUE_CHOICE, FIELD(sky),
     SCOPE_STYLE, .initial = "auto", CHOICES("sky", skies)},
    {"density", "how busy the sky is", "X", VALUE_NUMBER, FIELD(style.density), SCOPE_STYLE,
     .initial = "1", BOUNDS(parse_number, "0.1", "4"), .brief = true},
    {"speed", "the pace", "X", VALUE_NUMBER, FIELD(style.speed), SCOPE_STYLE, .initial = "1",
     BOUNDS(parse_number, "0.1", "4"), .brief = true},
    {"glow", "how strongly light spreads into the sky", "X", VALUE_NUMBER, FIELD(style.glow),
     SCOPE_STYLE, .initial = "1", BOUNDS(parse_number, "0", "2"), .brief = true},
    {"seed", "repeat a show", "N", VALUE_SEED, FIELD(seed), SCOPE_SHOW, .brief = true},
    {"font", "a GNU Unifont .hex file, for other scripts", "FILE", VALUE_PATH, FIELD(font),
     SCOPE_CONFIG, .takes_file = true, .brief = true},

    {"record", "write it to a .gif, .mp4, .webm, .png or .cast", "FILE", VALUE_PATH, FIELD(record),
     SCOPE_COMMAND, .takes_file = true, .heading = "Make and share"},
    {"print", "write one frame as text", "TIME", VALUE_NUMBER, FIELD(print_at), SCOPE_COMMAND,
     .optional = true, BOUNDS(parse_time, "0", "366d")},
    {"list", "shells, shows, palettes, sequences or colors", "WHAT", VALUE_CHOICE, FIELD(list),
     SCOPE_COMMAND, .choices = &(const struct names)ALIASED_NAMES("list", listings, spellings)},
    {"start", "begin that far into the show", "TIME", VALUE_NUMBER, FIELD(start), SCOPE_COMMAND,
     BOUNDS(parse_time, "0", "366d"), .brief = true},
    {"check", "read the files, and give the length and the cues", SWITCH(check), SCOPE_COMMAND,
     .brief = true},
    {"size", "the size to print, or the most of the window to use", "COLSxROWS", VALUE_SIZE,
     FIELD(size), SCOPE_CONFIG, .brief = true},

    {"fps", "frames a second", "N", VALUE_NUMBER, FIELD(fps), SCOPE_CONFIG,
     BOUNDS(parse_whole, "1", "240"), .brief = true, .heading = "The terminal, and the rest"},
    {"glyphs", "what to draw with", "SET", VALUE_CHOICE, FIELD(glyphs), SCOPE_CONFIG,
     .initial = "auto", CHOICES("glyphs", glyph_sets), .brief = true},
    {"colors", "how many colours to use", "DEPTH", VALUE_CHOICE, FIELD(colors), SCOPE_CONFIG,
     .initial = "auto", .brief = true,
     .choices = &(const struct names)ALIASED_NAMES("depth", depths, spellings)},
    {"bandwidth", "cap the output, as in 256kbit or 50kB", "RATE", VALUE_NUMBER, FIELD(bandwidth),
     SCOPE_CONFIG, BOUNDS(parse_rate, "16kbit", "1000mbit"), .brief = true},
    {"keys", "read keys", SWITCH(keys), SCOPE_CONFIG, .initial = "yes", .brief = true},
    {"mouse", "clicks launch shells", SWITCH(mouse), SCOPE_CONFIG, .initial = "yes", .brief = true},
    {"passive", "ask the terminal nothing, and set no extra modes", SWITCH(passive), SCOPE_CONFIG,
     .brief = true},
    {"config", "read this in place of the usual config file", "FILE", VALUE_PATH, FIELD(config),
     SCOPE_COMMAND, .takes_file = true, .brief = true},
    {"completion", "write a completion script", "SHELL", VALUE_CHOICE, FIELD(completion),
     SCOPE_COMMAND, CHOICES("shell", completions), .brief = true},
    {"help", "show a summary", SWITCH(help), SCOPE_COMMAND, 'h', .brief = true},
    {"version", "show the version", SWITCH(version), SCOPE_COMMAND, 'V', .brief = true},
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
    *options =
        (struct options){.now = wall_clock(), .list = LIST_NOTHING, .completion = COMPLETE_NOTHING};
    for (const struct option *option = option_table; option < option_table + COUNT(option_table);
         option++)
        if (option->initial)
            value_parse(option, option->initial, options->now, field_of(options, option), &never);
}

static void forget_messages(struct messages *messages)
{
    while (messages->count > 0) {
        const struct message message = messages->items[--messages->count];
        free((wchar_t *)message.text);
        logo_free((struct logo *)message.logo);
    }
}

void options_free(struct options *options)
{
    forget_messages(&options->messages);
    free(options->show);
    free(options->font);
    free(options->config);
    free(options->logo);
    free(options->record);
    free(options->label);
    free(options->closing);
}

const struct option *options_find(const char *name, bool *negated, struct fault *fault)
{
    int row = strncasecmp(name, "no-", 3) == 0 ? names_find(&option_names, name + 3) : -1;
    *negated = row >= 0;
    if (*negated && !option_is_switch(&option_table[row])) {
        fault_set(fault, "%s is not a switch, and cannot be turned off; give it a value",
                  option_table[row].name);
        return NULL;
    }
    row = *negated ? row : names_find(&option_names, name);
    if (row >= 0)
        return &option_table[row];
    struct guess guess = {0};
    names_guess(&option_names, name, &guess);
    names_unknown("option", name, guess, "see --help", fault);
    return NULL;
}

bool options_set(struct options *options, const struct option *option, const char *text,
                 enum source source, struct fault *fault)
{
    /* Into a scratch copy first: a bad value, or one that is outranked, must change nothing. */
    struct options scratch = {0};
    const bool good = value_parse(option, text, options->now, field_of(&scratch, option), fault);
    options_free(&scratch);
    enum source *holder = &options->sources[option - option_table];
    /* A date that has since passed is no fault of a file that is overruled. */
    if (!good || source < *holder)
        return good || (source < *holder && option->kind == VALUE_MOMENT);
    if (option->kind == VALUE_MESSAGE && source > *holder)
        forget_messages(&options->messages);
    *holder = source;
    return value_parse(option, text, options->now, field_of(options, option), fault);
}

bool options_set_named(struct options *options, const char *name, const char *text,
                       enum source source, struct fault *fault)
{
    bool negated = false;
    bool on = false;
    const struct option *option = options_find(name, &negated, fault);
    if (!option)
        return false;
    if (option->scope < (source == SOURCE_SHOW ? SCOPE_SHOW : SCOPE_CONFIG))
        return fault_set(fault, "a %s file cannot set %s; give it on the command line",
                         source == SOURCE_SHOW ? "show" : "config", option->name);
    if (negated && !value_parse_switch(text, &on, fault))
        return fault_locate(fault, "%s", option->name);
    if (negated)
        text = on ? "no" : "yes";
    /* Someone else's show must not bring back the flashes that the user has turned off. */
    if (source == SOURCE_SHOW && option->field == FIELD(style.calm) && options->style.calm)
        return true;
    return options_set(options, option, text, source, fault) ||
           fault_locate(fault, "%s", option->name);
}

bool options_change(struct options *options, const char *name, const char *text,
                    struct fault *fault)
{
    const struct option *option = options_find(name, &(bool){false}, fault);
    if (option && option->scope == SCOPE_SHOW)
        return fault_set(fault, "%s cannot change while a show plays%s", option->name,
                         option->kind == VALUE_SEED ? "" : "; use a text cue");
    return option && options_set_named(options, name, text, SOURCE_SHOW, fault);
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
