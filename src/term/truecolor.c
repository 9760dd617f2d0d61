#include "term/truecolor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/basics.h"

enum { FIRST_EXACT_XTERM = 331 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool truecolor_named(const char *version)
{
    static const char *const names[] = {"alacritty", "contour", "foot",    "ghostty",
                                        "iTerm2",    "kitty",   "Konsole", "mintty",
                                        "VTE",       "WezTerm", "xterm.js"};
    if (starts_with(version, "XTerm("))
        return strtol(version + strlen("XTerm("), NULL, 10) >= FIRST_EXACT_XTERM;
    for (int i = 0; i < COUNT(names); i++)
        if (starts_with(version, names[i]))
            return true;
    return false;
}

/* tmux squeezes the colours for any client that lacks setrgbb, and COLORTERM in it may be left from
 * another. */
static bool tmux_passes_it(void)
{
    FILE *info =
        popen("tmux info 2>/dev/null </dev/null", "r"); /* NOLINT(cert-env33-c): a fixed command */
    int having = 0;
    int lacking = 0;
    for (char line[256]; info && fgets(line, sizeof line, info);) {
        having += strstr(line, " setrgbb: (string)") != NULL;
        lacking += strstr(line, " setrgbb: [missing]") != NULL;
    }
    if (info)
        pclose(info);
    return having > 0 && lacking == 0;
}

enum truecolor truecolor_detect(void)
{
    const char *term = variable("TERM");
    const char *colorterm = variable("COLORTERM");
    if (*variable("STY"))
        return TRUECOLOR_NO;
    if (*variable("TMUX"))
        return tmux_passes_it() ? TRUECOLOR_YES : TRUECOLOR_NO;
    if (strstr(term, "-direct"))
        return TRUECOLOR_YES;
    if (starts_with(term, "screen") || starts_with(term, "tmux") || starts_with(term, "linux") ||
        starts_with(term, "rxvt"))
        return TRUECOLOR_NO;
    const bool xterm = starts_with(term, "xterm-");
    const bool declared = strcmp(colorterm, "truecolor") == 0 || strcmp(colorterm, "24bit") == 0;
    return declared || truecolor_named(xterm ? term + strlen("xterm-") : term) ||
                   (xterm && truecolor_named(variable("XTERM_VERSION")))
               ? TRUECOLOR_YES
               : TRUECOLOR_UNKNOWN;
}
