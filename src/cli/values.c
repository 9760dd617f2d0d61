#include "cli/values.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"
#include "script/when.h"
#include "sim/shells.h"

static bool parse_switch(const char *text, void *field, struct fault *fault)
{
    static const char *const answers[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    static const struct names answer_names = NAMES("answer", answers, false);
    const int row = text ? names_find(&answer_names, text) : 1;
    *(bool *)field = row % 2 == 1;
    return row >= 0 || fault_set(fault, "'%.60s' is not yes or no", text);
}

double value_bound(const struct option *option, const char *bound)
{
    double value = 0;
    struct fault never;
    option->parse(bound, &value, &never);
    return value;
}

static bool parse_bounded(const struct option *option, const char *text, void *field,
                          struct fault *fault)
{
    double *value = field;
    if (!text) {
        *value = -1;
        return true;
    }
    if (!option->parse(text, value, fault))
        return false;
    if (*value < value_bound(option, option->least) || *value > value_bound(option, option->most))
        return fault_set(fault, "%.60s is out of range; give %s to %s", text, option->least,
                         option->most);
    return true;
}

static bool parse_choice(const struct option *option, const char *text, void *field,
                         struct fault *fault)
{
    const int row = names_find(option->choices, text);
    *(int *)field = row;
    if (row >= 0)
        return true;
    char all[128] = "";
    for (int i = 0; i < option->choices->count; i++)
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", i ? ", " : "",
                 names_at(option->choices, i));
    struct guess guess = {0};
    names_guess(option->choices, text, &guess);
    return fault_set(fault, "'%.60s' is not one of %s; did you mean '%s'?", text, all, guess.name);
}

static bool parse_path(const struct option *option, const char *text, void *field,
                       struct fault *fault)
{
    char **path = field;
    /* No shell has seen a config file, or what follows an = sign. */
    const char *home = strncmp(text, "~/", 2) == 0 ? getenv("HOME") : NULL;
    const size_t size = strlen(text) + (home ? strlen(home) : 0) + 1;
    *path = memory_replace(*path, (int)size, 1);
    snprintf(*path, size, "%s%s", home ? home : "", home ? text + 1 : text);
    return *text || fault_set(fault, "it is empty; give a %s", option->argument);
}

static bool parse_seed(const char *text, void *field, struct fault *fault)
{
    errno = 0;
    *(uint64_t *)field = strtoull(text, NULL, 10);
    if (*text && !text[strspn(text, "0123456789")] && !errno)
        return true;
    return fault_set(fault, "'%.60s' is not a whole number from 0 to 18446744073709551615", text);
}

static bool parse_size(const char *text, void *field, struct fault *fault)
{
    char *end = NULL;
    const long cols = strtol(text, &end, 10);
    const long rows = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || cols < 1 || rows < 1 || cols > MAX_COLS || rows > MAX_ROWS)
        return fault_set(fault, "'%.60s' is not a size from 1x1 to %dx%d", text, MAX_COLS,
                         MAX_ROWS);
    *(struct size *)field = (struct size){(int)cols, (int)rows};
    return true;
}

static bool parse_message(const char *text, void *field, struct fault *fault)
{
    struct messages *messages = field;
    if (messages->count == MAX_MESSAGES)
        return fault_set(fault, "there are over %d messages; use a show file's text cues",
                         MAX_MESSAGES);
    wchar_t *decoded = text ? text_decode(text, fault) : NULL;
    if (text && !decoded)
        return false;
    messages->texts[messages->count++] = decoded;
    return true;
}

bool value_parse(const struct option *option, const char *text, void *field, struct fault *fault)
{
    switch (option->kind) {
    case VALUE_SWITCH:
        return parse_switch(text, field, fault);
    case VALUE_NUMBER:
        return parse_bounded(option, text, field, fault);
    case VALUE_CHOICE:
        return parse_choice(option, text, field, fault);
    case VALUE_PATH:
        return parse_path(option, text, field, fault);
    case VALUE_SEED:
        return parse_seed(text, field, fault);
    case VALUE_SIZE:
        return parse_size(text, field, fault);
    case VALUE_SHELLS:
        return shells_parse(text, field, fault);
    case VALUE_PALETTE:
        return palette_parse(text, field, fault);
    case VALUE_MOMENT:
        return when_parse(text, wall_clock(), field, fault);
    case VALUE_MESSAGE:
        return parse_message(text, field, fault);
    }
    return false;
}
