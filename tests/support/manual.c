#include "support/manual.h"

#include <stdio.h>
#include <string.h>

#include "support/files.h"

const char *manual_between(const char *start, const char *end)
{
    static char piece[1 << 14];
    const char *from = strstr(file_text("man/fireworks.6"), start);
    const char *to = from ? strstr(from + strlen(start), end) : NULL;
    snprintf(piece, sizeof piece, "%.*s", to ? (int)(to - from) : 0, to ? from : "");
    return piece;
}

const char *manual_sample(const char *name)
{
    char command[256];
    snprintf(
        command, sizeof command,
        "sed -n '/sample: %s$/,/^\\.Ed/p' man/fireworks.6 | sed '/^\\./d; s/600/3/; s/\\\\.u00EB./ë/'",
        name);
    return scratch_text(name, command_output(command, &(int){0}));
}
