/* The command line: options anywhere, and bare words as one message. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/values.h"

struct arguments {
    struct options *options;
    char *const *next, *const *end;
};

/* `value` is what was joined to the option, or NULL. */
static bool take(struct arguments *arguments, const struct option *option, const char *value,
                 struct fault *fault)
{
    if (!value && option->argument && !option->optional) {
        if (arguments->next == arguments->end)
            return fault_set(fault, "--%s needs a value: --%s %s", option->name, option->name,
                             option->argument);
        value = *arguments->next++;
    }
    if (option->kind == VALUE_MESSAGE && value && strcmp(value, "-") == 0)
        value = NULL;
    return options_set(arguments->options, option, value, SOURCE_COMMAND, fault) ||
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
        good = options_set(options, &option_table[names_find(&option_names, "message")], text,
                           SOURCE_COMMAND, fault);
    free(text);
    return good;
}
