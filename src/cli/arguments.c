/* The command line: options anywhere, and bare words as one message. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/values.h"
#include "script/when.h"
#include "sim/shells.h"

struct arguments {
    struct options *options;
    char *const *next, *const *end;
};

enum { MOST_JOINED = 6, LONGEST_JOINED = 256 };

static bool is_bare(const struct arguments *arguments, char *const *word)
{
    return word < arguments->end && **word != '-';
}

static bool is_time(const struct option *option, const char *text)
{
    if (option->kind == VALUE_MOMENT)
        return when_is_form(text);
    return parse_is_time(text);
}

/* People leave the quotes off a time or a list. Takes as many more words as belong to the value. */
static const char *join_words(struct arguments *arguments, const struct option *option,
                              const char *value, char joined[LONGEST_JOINED])
{
    const bool list = option->kind == VALUE_PALETTE || option->kind == VALUE_SHELLS;
    const bool time = option->kind == VALUE_MOMENT || option->parse == parse_time;
    size_t length = (size_t)snprintf(joined, LONGEST_JOINED, "%s", value);
    size_t best = 0;
    for (char *const *word = arguments->next, *const *first = word;
         is_bare(arguments, word) && length > 0 && length + strlen(*word) + 1 < LONGEST_JOINED;
         word++) {
        if (!(list ? joined[length - 1] == ',' || **word == ','
                   : time && word < first + MOST_JOINED))
            break;
        length += (size_t)snprintf(joined + length, LONGEST_JOINED - length, " %s", *word);
        if (list || is_time(option, joined)) {
            best = length;
            arguments->next = word + 1;
        }
    }
    joined[best] = '\0';
    return best ? joined : value;
}

/* Whether the next word was meant for a list. A capital makes it someone's name, as in Violet. */
static bool goes_on(const struct arguments *arguments, const struct option *option,
                    const char *value)
{
    const char *next = is_bare(arguments, arguments->next) ? *arguments->next : "";
    if ((!islower((unsigned char)*next) && *next != '#') || strchr(next, ' '))
        return false;
    if (option->kind == VALUE_PALETTE)
        return palette_is_colour(value) && palette_is_colour(next);
    return option->kind == VALUE_SHELLS && shells_parse(next, &(uint64_t){0}, &(struct fault){""});
}

/* Their offsets change with the season, and some stand for two zones, so they are not guessed at.
 */
static bool names_a_zone(const struct arguments *arguments, const char *moment)
{
    static const char *const zones[] = {
        "et",  "est", "edt",  "ct",   "cst",     "cdt",     "mst",      "mdt",
        "pt",  "pst", "pdt",  "bst",  "cet",     "cest",    "eet",      "ist",
        "jst", "kst", "aest", "aedt", "eastern", "central", "mountain", "pacific"};
    static const struct names zone_names = NAMES("zone", zones, false);
    return is_bare(arguments, arguments->next) && names_find(&zone_names, *arguments->next) >= 0 &&
           (strchr(moment, ':') || !parse_is_time(moment));
}

/* kb and Mb are bits to some people and bytes to others. */
static bool has_unclear_unit(const char *rate)
{
    const char *unit = rate + strspn(rate, "0123456789. ");
    return *unit && strchr("kKmM", *unit) && unit[1] == 'b' && (!unit[2] || unit[2] == '/');
}

/* A shell passes \n on as two characters. */
static char *with_line_breaks(const char *text)
{
    char *copy = memory_take((int)strlen(text) + 1, 1);
    const bool art = logo_is_art(text);
    for (char *out = copy; *text; text++) {
        const bool escaped =
            !art && text[0] == '\\' && (text[1] == 'n' || (text[1] == '\\' && text[2] == 'n'));
        text += escaped;
        *out++ = (char)(escaped && *text == 'n' ? '\n' : *text);
    }
    return copy;
}

static bool set(struct options *options, const struct option *option, const char *value,
                struct fault *fault)
{
    char *text = value && (option->kind == VALUE_MESSAGE || option->kind == VALUE_TEXT)
                     ? with_line_breaks(value)
                     : NULL;
    const bool good = options_set(options, option, text ? text : value, SOURCE_COMMAND, fault);
    free(text);
    return good;
}

/* `value` is what was joined to the option, or NULL. */
static bool take(struct arguments *arguments, const struct option *option, const char *value,
                 struct fault *fault)
{
    char joined[LONGEST_JOINED];
    if (!value && option->argument && !option->optional) {
        if (arguments->next == arguments->end)
            return fault_set(fault, "--%s needs a value: --%s %s", option->name, option->name,
                             option->argument);
        value = *arguments->next++;
    }
    if (!value && option->kind == VALUE_CLOCK && is_bare(arguments, arguments->next) &&
        (strcmp(*arguments->next, "12") == 0 || strcmp(*arguments->next, "24") == 0))
        value = *arguments->next++;
    value = value && !option->optional ? join_words(arguments, option, value, joined) : value;
    if (value && goes_on(arguments, option, value))
        return fault_set(fault, "--%s: use commas, as in %.60s,%s; or give a message with -m",
                         option->name, value, *arguments->next);
    if (value && option->kind == VALUE_MOMENT && names_a_zone(arguments, value))
        return fault_set(fault, "--%s: give the zone %s as an offset, such as UTC-5", option->name,
                         *arguments->next);
    if (value && option->parse == parse_rate && has_unclear_unit(value))
        return fault_set(fault,
                         "--%s: '%.60s' could be bits or bytes; write kbit or kB, mbit or MB",
                         option->name, value);
    if (option->kind == VALUE_MESSAGE && value && strcmp(value, "-") == 0)
        value = NULL;
    return set(arguments->options, option, value, fault) ||
           fault_locate(fault, "--%s", option->name);
}

static bool take_long(struct arguments *arguments, const char *word, struct fault *fault)
{
    char name[MAX_ITEM];
    bool negated = false;
    const char *equals = strchr(word, '=');
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    const struct option *option = options_find(name, &negated, fault);
    if (!option)
        return false;
    if (negated && equals)
        return fault_set(fault, "--no-%s takes no value; remove it", option->name);
    return take(arguments, option, negated ? "no" : equals ? equals + 1 : NULL, fault);
}

static bool take_short(struct arguments *arguments, const char *word, struct fault *fault)
{
    /* -seed would otherwise be -s and then a puzzle. */
    if (names_find(&option_names, word) >= 0)
        return fault_set(fault, "unknown option '-%s'; did you mean '--%s'?", word, word);
    for (const char *letter = word; *letter; letter++) {
        int row = 0;
        while (row < option_names.count && option_table[row].letter != *letter)
            row++;
        if (row == option_names.count)
            return fault_set(
                fault, "unknown option '-%.60s'; see --help, or put -- before a message", letter);
        const struct option *option = &option_table[row];
        if (option->argument)
            return take(arguments, option, letter[1] ? letter + 1 : NULL, fault);
        if (!take(arguments, option, NULL, fault))
            return false;
    }
    return true;
}

static bool take_all(struct arguments *arguments, FILE *message, struct fault *fault)
{
    bool options_over = false;
    for (const char *gap = ""; arguments->next < arguments->end;) {
        const char *word = *arguments->next++;
        if (options_over || word[0] != '-' || !word[1]) {
            fprintf(message, "%s%s", gap, word);
            gap = " ";
        } else if (strcmp(word, "--") == 0) {
            options_over = true;
        } else if (!(word[1] == '-' ? take_long(arguments, word + 2, fault)
                                    : take_short(arguments, word + 1, fault))) {
            return false;
        }
    }
    return true;
}

bool options_parse(struct options *options, int count, char *const words[], struct fault *fault)
{
    struct arguments arguments = {options, words, words + count};
    char *text = NULL;
    size_t size = 0;
    FILE *message = open_memstream(&text, &size);
    if (!message)
        return fault_set(fault, "out of memory");
    bool good = take_all(&arguments, message, fault);
    fclose(message);
    if (good && size > 0)
        good = set(options, &option_table[names_find(&option_names, "message")], text, fault);
    free(text);
    return good;
}
