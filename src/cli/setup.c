#include "cli/setup.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "cli/values.h"
#include "show/sequences.h"
#include "text/typeset.h"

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

static bool add_cue(void *context, struct cue cue, struct fault *fault)
{
    struct setup *setup = context;
    return script_add(&setup->script, cue, fault);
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
    const bool has_base = base && *base;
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
    for (int i = 0; i < setup->options.messages.count; i++)
        if (!setup->options.messages.texts[i])
            return fault_set(fault, "--show - and -m - cannot both read standard input; drop one");
    setup->lines = (struct lines){.fd = STDIN_FILENO, .name = standard_input};
    if (options_is_set(&setup->options, "print"))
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
    return gaps < 4 && wcsncasecmp(text, L"happy ", 6) != 0;
}

/* The first message fills in $1, and then takes no turn of its own. */
static void fill_in_name(struct setup *setup)
{
    struct messages *messages = &setup->options.messages;
    const bool named = messages->count > 0 && (!setup->builtin || is_name(messages->texts[0]));
    if (!named && !setup->builtin)
        return;
    if (script_fill_in(&setup->script, named ? messages->texts[0] : L"") && named)
        setup->first_message = 1;
}

static bool load_show(struct setup *setup, struct fault *fault)
{
    const char *name = setup->options.show;
    struct reader reader = {
        .set = set_from_show, .add = add_cue, .context = setup, .sequences = &sequence_names};
    if (!name)
        return true;
    if (strcmp(name, "-") == 0)
        return open_live(setup, &reader, fault);
    const int row = names_find(&show_names, name);
    setup->builtin = row >= 0;
    if (setup->builtin)
        return reader_builtin(&reader, row, fault);
    if (lines_open(&setup->lines, name, fault))
        return read_opened(setup, &reader, fault);
    if (strpbrk(name, "./") || access(name, F_OK) == 0)
        return false;
    struct guess guess = {0};
    names_guess(&show_names, name, &guess);
    return names_unknown("show or file", name, guess, fault);
}

struct gathered {
    char text[MAX_MESSAGE * 4 + MAX_LINE + 2];
    size_t length;
};

static bool gather_line(void *context, char *line, struct fault *fault)
{
    struct gathered *all = context;
    if (all->length > (size_t)MAX_MESSAGE * 4 ||
        (mbstowcs(NULL, all->text, 0) + 1 > MAX_MESSAGE + 1 && *line))
        return fault_set(fault, "the message is over %d characters; shorten it", MAX_MESSAGE);
    if (line[strspn(line, " \t")])
        all->length += (size_t)snprintf(all->text + all->length, sizeof all->text - all->length,
                                        "%s%s", all->length ? "\n" : "", line);
    return true;
}

static bool load_messages(struct setup *setup, struct fault *fault)
{
    struct messages *messages = &setup->options.messages;
    for (wchar_t **text = messages->texts; text < messages->texts + messages->count; text++) {
        if (*text)
            continue;
        struct gathered all = {0};
        setup->lines = (struct lines){.fd = STDIN_FILENO, .name = standard_input};
        if (!lines_read_all(&setup->lines, gather_line, &all, fault))
            return false;
        *text = text_decode(all.text, fault);
        if (!*text)
            return fault_locate(fault, "%s", standard_input);
    }
    return true;
}

static bool needs_font(const struct setup *setup)
{
    const struct script *script = &setup->script;
    bool needed = setup->live;
    for (int i = 0; !needed && i < setup->options.messages.count; i++)
        needed = typeset_needs_font(setup->options.messages.texts[i]);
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

static void settle_defaults(struct setup *setup)
{
    struct options *options = &setup->options;
    const char *no_color = getenv("NO_COLOR");
    /* Screensavers on two monitors start in the same instant. */
    if (!options_is_set(options, "seed"))
        options->seed = (uint64_t)(wall_clock() * 1e6) ^ (uint64_t)getpid() << 44;
    if (options->fps == 0)
        options->fps = options->screensaver ? 30 : 60;
    if (options->colors == DEPTH_AUTO && no_color && *no_color)
        options->colors = DEPTH_NONE;
    options->mouse &= !options->screensaver;
    options->glyphs = (int)charset_glyphs(&setup->charset, (enum glyphs)options->glyphs);
}

bool setup_load(struct setup *setup, struct fault *fault)
{
    if (!load_config(setup, fault) || !load_show(setup, fault) || !load_messages(setup, fault) ||
        !load_font(setup, fault))
        return false;
    if (!shells_allowed(&setup->options.style))
        return fault_set(
            fault, "calm rules out every shell that was chosen; add another, or use --no-calm");
    script_sort(&setup->script);
    if (setup->builtin)
        fit_builtin(setup);
    fill_in_name(setup);
    settle_defaults(setup);
    return true;
}

void setup_free(struct setup *setup)
{
    options_free(&setup->options);
    script_free(&setup->script);
    unifont_close(setup->font);
}
