#include "cli/about.h"

#include <inttypes.h>
#include <stdio.h>

#include "render/css.h"
#include "script/reader.h"
#include "show/sequences.h"
#include "sim/shells.h"

enum { HELP_COLUMN = 24, WIDTH = 79 };

static void name_of(const struct option *option, char *text, size_t size)
{
    snprintf(text, size,
             option->optional   ? "--%s%s[=%s]"
             : option->argument ? "--%s%s %s"
                                : "--%s%s",
             option->initial && !option->argument ? "no-" : "", option->name, option->argument);
}

void about_help(void)
{
    int used = 0; /* of a line of brief options */
    puts("Usage: fireworks [OPTION]... [MESSAGE]...\n"
         "A fireworks show in the terminal. Any MESSAGE is spelled in sparks.");
    for (const struct option *option = option_table; option < option_table + option_names.count;
         option++) {
        char name[MAX_ITEM];
        name_of(option, name, sizeof name);
        if (used && (option->heading || used + 2 + (int)strlen(name) > WIDTH))
            used = !putchar('\n');
        if (option->heading)
            printf("\n%s:\n", option->heading);
        if (option->brief) {
            used += printf("%s%s", used ? "  " : "      ", name);
            continue;
        }
        printf(option->letter ? "  -%c, " : "      ", option->letter);
        printf("%-*s%s\n", HELP_COLUMN - 6, name, option->help);
    }
    puts("\n\nA TIME is 10, 2.5s, 1h30m or 1:30. In the show, q quits and ? lists the keys.\n"
         "It has flashing lights; --calm removes them. `man fireworks` explains it all.");
}

void about_version(void)
{
    puts("fireworks " FIREWORKS_VERSION);
}

static void list_colours(void)
{
    const struct names own = colour_names();
    for (int row = 0; row < own.count; row++)
        puts(names_at(&own, row));
    for (const char *const *alias = own.aliases; *alias; alias += 2)
        printf("%-21s the same as %s\n", alias[0], alias[1]);
    for (int row = 0; row < css_names.count; row++)
        printf("%-21s #%06" PRIx32 "\n", css_colours[row].name, css_colours[row].rgb);
}

void about_list(enum listing listing)
{
    static const struct names *const lists[] = {&shell_names, &show_names, &palette_names,
                                                &sequence_names};
    if (listing == LIST_COLORS) {
        list_colours();
        return;
    }
    for (int row = 0; row < lists[listing]->count; row++) {
        printf("%-14s ", names_at(lists[listing], row));
        if (listing == LIST_SEQUENCES)
            printf("%2.0fs  ", sequence_seconds(&sequences[row]));
        puts(names_description(lists[listing], row));
    }
}
