#include "cli/values.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "script/when.h"
#include "sim/shells.h"

bool value_parse_switch(const char *text, bool *on, struct fault *fault)
{
    static const char *const answers[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    static const struct names answer_names = NAMES("answer", answers, false);
    const int row = text ? names_find(&answer_names, text) : 1;
    *on = row % 2 == 1;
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
    text = text ? text : option->implied;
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

static bool parse_clock(const char *text, int *hours, struct fault *fault)
{
    bool on = true;
    const bool twelve = text && strcmp(text, "12") == 0;
    if (text && !twelve && strcmp(text, "24") != 0 && !value_parse_switch(text, &on, fault))
        return fault_set(fault, "'%.60s' is not 12, 24, yes or no", text);
    *hours = twelve ? 12 : 24 * on;
    return true;
}

static bool parse_text(const char *text, wchar_t **decoded, struct fault *fault)
{
    free(*decoded);
    *decoded = text_decode(text, fault);
    return *decoded != NULL;
}

bool value_parse_message(const char *text, struct message *message, struct fault *fault)
{
    if (logo_is_art(text))
        message->logo = logo_parse(text, strlen(text), fault);
    else
        message->text = text_decode(text, fault);
    return message->logo || message->text;
}

static bool add_message(const char *text, struct messages *messages, struct fault *fault)
{
    struct message message = {0};
    if (messages->count == MAX_MESSAGES)
        return fault_set(fault, "there are over %d messages; use a show file's text cues",
                         MAX_MESSAGES);
    if (text && !value_parse_message(text, &message, fault))
        return false;
    messages->items[messages->count++] = message;
    return true;
}

bool value_parse(const struct option *option, const char *text, double now, void *field,
                 struct fault *fault)
{
    switch (option->kind) {
    case VALUE_SWITCH:
        return value_parse_switch(text, field, fault);
    case VALUE_CLOCK:
        return parse_clock(text, field, fault);
    case VALUE_TEXT:
        return parse_text(text, field, fault);
    case VALUE_NUMBER:
        return parse_bounded(option, text, field, fault);
    case VALUE_CHOICE:
        if (strcmp(option->name, "colors") == 0 && names_find(option->choices, text) < 0 &&
            palette_is_colour(text))
            return fault_set(fault, "this is how many colours; use --palette %.60s", text);
        return names_parse(option->choices, text, field, fault);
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
        return when_parse(text, now, field, fault);
    case VALUE_MESSAGE:
        return add_message(text, field, fault);
    }
    return false;
}
