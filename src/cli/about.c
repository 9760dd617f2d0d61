#include "cli/about.h"

#include <stdio.h>

#include "cli/values.h"
#include "script/reader.h"
#include "sim/shells.h"

enum { HELP_COLUMN = 26 };

/* The line under an option: what it may be, and what it is if not given. */
static void describe_values(const struct option *option)
{
    const bool listed = option->kind == VALUE_CHOICE;
    const bool has_default = option->initial && option->argument;
    if (!listed && !option->least && !has_default)
        return;
    printf("%*s", HELP_COLUMN + 2, "");
    for (int i = 0; listed && i < option->choices->count; i++)
        printf("%s%s", i ? ", " : "", names_at(option->choices, i));
    if (option->least)
        printf("%s to %s", option->least, option->most);
    if (has_default)
        printf("%sdefault %s", listed || option->least ? "; " : "", option->initial);
    putchar('\n');
}

static void describe(const struct option *option)
{
    if (option->heading)
        printf("\n%s:\n", option->heading);
    int used = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    used += printf("--%s%s", option->initial && !option->argument ? "[no-]" : "", option->name);
    if (option->argument)
        used += printf(option->optional ? "[=%s]" : " %s", option->argument);
    printf("%*s%s\n", imax(HELP_COLUMN + 2 - used, 1), "", option->help);
    describe_values(option);
}

void about_help(const struct names *keys)
{
    puts("Usage: fireworks [OPTION]... [MESSAGE]...\n"
         "A fireworks show in the terminal. Any MESSAGE is spelled in sparks.");
    for (int row = 0; row < option_names.count; row++)
        describe(&option_table[row]);
    puts("\nKeys:");
    for (int row = 0; row < keys->count; row++)
        printf("  %-*s%s\n", HELP_COLUMN, names_at(keys, row), names_description(keys, row));
    puts("\nA TIME is 10, 2.5s, 500ms, 5m, 1h30m or 1:30. Every switch has a --no- form.\n"
         "The show has flashing lights; --calm removes them. See fireworks(6) for more.");
}

void about_version(void)
{
    puts("fireworks " FIREWORKS_VERSION);
}

void about_list(enum listing listing)
{
    const struct names *names = listing == LIST_SHELLS  ? &shell_names
                                : listing == LIST_SHOWS ? &show_names
                                                        : &palette_names;
    for (int row = 0; row < names->count; row++)
        printf("%-14s %s\n", names_at(names, row), names_description(names, row));
}
