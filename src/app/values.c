#include "app/values.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "show/when.h"

double wall_clock(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

SETTER(value_switch)
{
    static const char *const answers[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    static const struct names answer_names = NAMES("answer", answers, false);
    (void)option;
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

SETTER(value_number)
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

SETTER(value_choice)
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

SETTER(value_path)
{
    char **path = field;
    /* No shell has seen a config file, or what follows an = sign. */
    const char *home = strncmp(text, "~/", 2) == 0 ? getenv("HOME") : NULL;
    const size_t size = strlen(text) + (home ? strlen(home) : 0) + 1;
    *path = memory_retake(*path, (int)size, 1);
    snprintf(*path, size, "%s%s", home ? home : "", home ? text + 1 : text);
    return *text || fault_set(fault, "it is empty; give a %s", option->argument);
}

SETTER(value_seed)
{
    (void)option;
    errno = 0;
    *(uint64_t *)field = strtoull(text, NULL, 10);
    if (*text && !text[strspn(text, "0123456789")] && !errno)
        return true;
    return fault_set(fault, "'%.60s' is not a whole number from 0 to 18446744073709551615", text);
}

SETTER(value_size)
{
    (void)option;
    char *end = NULL;
    const long cols = strtol(text, &end, 10);
    const long rows = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || cols < 1 || rows < 1 || cols > MAX_COLS || rows > MAX_ROWS)
        return fault_set(fault, "'%.60s' is not a size from 1x1 to %dx%d", text, MAX_COLS,
                         MAX_ROWS);
    *(struct size *)field = (struct size){(int)cols, (int)rows};
    return true;
}

SETTER(value_shells)
{
    (void)option;
    return look_parse_shells(text, field, fault);
}

SETTER(value_palette)
{
    (void)option;
    return look_parse_palette(text, field, fault);
}

SETTER(value_moment)
{
    (void)option;
    return when_parse(text, wall_clock(), field, fault);
}

SETTER(value_message)
{
    (void)option;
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
