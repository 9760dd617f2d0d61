#include "cli/setup.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/defaults.h"
#include "cli/values.h"
#include "show/sequences.h"
#include "text/typeset.h"

#define RECORDING_SECONDS 15.0 /* of a show that has no end */

static const char standard_input[] = "standard input";

static bool set_from_config(void *context, const char *name, const char *value, struct fault *fault)
{
    return options_set_named(context, name, value, SOURCE_CONFIG, fault);
}

static bool set_from_show(void *context, const char *name, const char *value, struct fault *fault)
{
    struct setup *setup = context;
    return options_set_named(&setup->options, name, value, SOURCE_SHOW, fault);
}

bool setup_check_cue(const struct setup *setup, const struct cue *cue, struct fault *fault)
{
    if (!cue->setting)
        return true;
    struct options scratch = setup->options;
    if (options_change(&scratch, cue->setting, cue->setting + strlen(cue->setting) + 1, fault))
        return true;
    cue_free(cue);
    return false;
}

static bool add_cue(void *context, struct cue cue, struct fault *fault)
{
    struct setup *setup = context;
    return setup_check_cue(setup, &cue, fault) && script_add(&setup->script, cue, fault);
}

static const struct logo *find_logo(void *context, const char *name, struct fault *fault)
{
    struct setup *setup = context;
    return logos_find(&setup->logos, name, fault);
}

static bool read_opened(struct setup *setup, struct reader *reader, struct fault *fault)
{
    const bool good = lines_read_all(&setup->lines, reader_line, reader, fault);
    close(setup->lines.fd);
    return good;
}

static bool load_config(struct setup *setup, struct fault *fault)
{
    char path[PATH_MAX];
    const char *base = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    const bool has_base = base && *base == '/';
    snprintf(path, sizeof path, "%s%s/fireworks/config",
             has_base ? base
             : home   ? home
                      : "",
             has_base ? "" : "/.config");
    const char *given = setup->options.config;
    if (!given && access(path, F_OK) < 0)
        return true;
    return lines_open(&setup->lines, given ? given : path, fault) &&
           read_opened(setup, &(struct reader){.set = set_from_config, .context = &setup->options},
                       fault);
}

static bool open_live(struct setup *setup, struct reader *reader, struct fault *fault)
{
    setup->lines = (struct lines){.fd = STDIN_FILENO, .name = standard_input};
    if (options_is_set(&setup->options, "print") || setup->options.check || setup->options.record)
        return lines_read_all(&setup->lines, reader_line, reader, fault);
    if (isatty(STDIN_FILENO) || fcntl(STDIN_FILENO, F_GETFD) < 0)
        return fault_set(fault, "--show - reads cues from a pipe or a file; pipe some in");
    setup->live = true;
    return true;
}

/*
 * A built-in show takes the user's palette, and is shaped to a duration: the director goes on from
 * its last cue, and fires the finale. A user's cues keep their times and colours.
 */
static void fit_builtin(struct setup *setup)
{
    const struct options *options = &setup->options;
    struct script *script = &setup->script;
    for (int i = 0; options_source(options, "palette") == SOURCE_COMMAND && i < script->count; i++)
        script->cues[i].hue = script->cues[i].second = ANY_HUE;
    setup->then_director = script->count > 0 && (options->duration > 0 || options->countdown > 0);
    if (!setup->then_director)
        return;
    script->count -= script->cues[script->count - 1].kind == CUE_SEQUENCE;
    if (options->duration > 0)
        script_squeeze(script, steps_in(0.45 * options->duration * options->style.speed));
}

/* A whole greeting of the user's own is no name for a built-in show to greet. */
static bool is_name(const wchar_t *text)
{
    int gaps = 0;
    for (const wchar_t *next = text; *next; next++)
        gaps += *next == L' ' || *next == L'\n';
    return gaps < 4 && wcsncmp(text + 1, L"appy ", 5) != 0 && wcsncmp(text, L"HAPPY ", 6) != 0;
}

/* The first message fills in any $1, and then takes no turn of its own. Nor does a logo that is
 * cued. */
static void settle_turns(struct setup *setup)
{
    const struct messages *messages = &setup->options.messages;
    const wchar_t *first = messages->count ? messages->items[0].text : NULL;
    const bool named = first && (!setup->builtin || is_name(first));
    const bool used =
        (named || setup->builtin) && script_fill_in(&setup->script, named ? first : L"") && named;
    if (setup->logos.given && !setup->logos.given_is_cued)
        setup->turns[setup->turn_count++].logo = setup->logos.given;
    for (int i = used; i < messages->count; i++)
        setup->turns[setup->turn_count++] = messages->items[i];
}

static bool load_show(struct setup *setup, struct fault *fault)
{
    const char *name = setup->options.show;
    struct reader reader = {.set = set_from_show,
                            .add = add_cue,
                            .find_logo = find_logo,
                            .context = setup,
                            .sequences = &sequence_names};
    if (!name)
        return true;
    if (strcmp(name, "-") == 0)
        return open_live(setup, &reader, fault);
    const int row = names_find(&show_names, name);
    setup->builtin = row >= 0;
    if (setup->builtin)
        return reader_builtin(&reader, row, fault);
    setup->logos.show = name;
    if (lines_open(&setup->lines, name, fault))
        return read_opened(setup, &reader, fault);
    if (strpbrk(name, "./") || access(name, F_OK) == 0)
        return false;
    struct guess guess = {0};
    names_guess(&show_names, name, &guess);
    return names_unknown("show or file", name, guess, "see --list shows", fault);
}

enum { MOST_GATHERED = 1 << 18 }; /* bytes: room for art with a colour code in each cell */

struct gathered {
    char text[MOST_GATHERED + MAX_LINE + 2];
    size_t length;
};

static bool gather_line(void *context, char *line, struct fault *fault)
{
    struct gathered *all = context;
    if (all->length > MOST_GATHERED)
        return fault_set(fault, "the message is over %d characters; shorten it", MAX_MESSAGE);
    if (all->length || line[strspn(line, " \t")])
        all->length +=
            (size_t)snprintf(all->text + all->length, sizeof all->text - all->length, "%s\n", line);
    return true;
}

static bool read_message(struct setup *setup, struct message *message, struct fault *fault)
{
    struct gathered *all = memory_take(1, sizeof *all);
    setup->lines = (struct lines){.fd = STDIN_FILENO, .name = standard_input};
    bool good = lines_read_all(&setup->lines, gather_line, all, fault);
    while (all->length > 0 && strchr(" \t\n", all->text[all->length - 1]))
        all->text[--all->length] = '\0';
    good = good && (value_parse_message(all->text, message, fault) ||
                    fault_locate(fault, "%s", standard_input));
    free(all);
    return good;
}

/* The logo, and any message on standard input. */
static bool load_inputs(struct setup *setup, struct fault *fault)
{
    struct options *options = &setup->options;
    struct message *piped = NULL;
    int readers = (options->show && strcmp(options->show, "-") == 0) +
                  (options->logo && strcmp(options->logo, "-") == 0);
    for (struct message *next = options->messages.items;
         next < options->messages.items + options->messages.count; next++) {
        readers += !next->text && !next->logo;
        piped = next->text || next->logo ? piped : next;
    }
    if (readers > 1)
        return fault_set(
            fault, "two of --show -, -m - and --logo - cannot both read standard input; drop one");
    return (!piped || read_message(setup, piped, fault)) &&
           (!options->logo || logos_load_given(&setup->logos, options->logo, fault));
}

static bool needs_font(const struct setup *setup)
{
    const struct script *script = &setup->script;
    bool needed = setup->live;
    needed |=
        setup->options.label && setup->options.record && typeset_needs_font(setup->options.label);
    needed |= setup->options.closing && typeset_needs_font(setup->options.closing);
    for (int i = 0; !needed && i < setup->turn_count; i++)
        needed = setup->turns[i].text && typeset_needs_font(setup->turns[i].text);
    for (int i = 0; !needed && i < script->count + script->repeat_count; i++) {
        const struct cue *cue =
            i < script->count ? &script->cues[i] : &script->repeats[i - script->count];
        needed = cue->text && typeset_needs_font(cue->text);
    }
    return needed;
}

static bool load_font(struct setup *setup, struct fault *fault)
{
    const char *path = setup->options.font;
    if (path)
        setup->font = unifont_open(path, fault);
    else if (needs_font(setup))
        setup->font = unifont_open_installed();
    return setup->font || !path;
}

bool setup_ends(const struct setup *setup)
{
    return setup->options.duration > 0 || setup->live ||
           (script_ends(&setup->script) && !setup->then_director);
}

/* Options that would do nothing, or cannot both hold. A config file may keep them for when they
 * apply. */
static bool check_together(const struct setup *setup, struct fault *fault)
{
    const struct options *options = &setup->options;
    if (!shells_allowed(&options->style))
        return fault_set(
            fault, "calm rules out every shell that was chosen; add another, or use --no-calm");
    if (options->countdown == 0 &&
        (options_source(options, "label") == SOURCE_COMMAND ||
         (options->bell && options_source(options, "bell") == SOURCE_COMMAND)))
        return fault_set(fault, "--label and --bell are for a countdown; add --countdown");
    if (options_source(options, "closing") == SOURCE_COMMAND && !setup_ends(setup))
        return fault_set(fault, "--closing is for a show that ends; add --duration");
    if (options->strip_rows > 0 && (options->record || options_is_set(options, "print")))
        return fault_set(fault, "--inline plays on the terminal; drop it, or --print and --record");
    if (options->start > 0 && (options->countdown > 0 || setup->live))
        return fault_set(fault, "--start cannot skip a countdown or live cues; drop one");
    if (options->duration > 0 && options->start >= options->duration)
        return fault_set(fault, "--start is past the end that --duration sets");
    return true;
}

bool setup_load(struct setup *setup, struct fault *fault)
{
    if (!load_config(setup, fault))
        return false;
    defaults_settle(&setup->options);
    if (!load_inputs(setup, fault) || !load_show(setup, fault))
        return false;
    script_sort(&setup->script, 0);
    if (setup->options.record && setup->options.duration == 0 &&
        !options_is_set(&setup->options, "print") &&
        (!script_ends(&setup->script) || (setup->builtin && setup->options.countdown > 0)))
        setup->options.duration = setup->options.start + RECORDING_SECONDS;
    if (setup->builtin)
        fit_builtin(setup);
    settle_turns(setup);
    /* Last, since it may change the locale in which text is read. */
    setup->options.glyphs =
        (int)charset_glyphs(&setup->charset, (enum glyphs)setup->options.glyphs);
    return check_together(setup, fault) && load_font(setup, fault);
}

void setup_free(struct setup *setup)
{
    options_free(&setup->options);
    logos_free(&setup->logos);
    script_free(&setup->script);
    unifont_close(setup->font);
}
