#include "base/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_COMPARED = 32 };

static const char *const *row_at(const struct names *names, int row)
{
    return (const void *)((const char *)names->rows + (size_t)row * names->row_size);
}

const char *names_at(const struct names *names, int row)
{
    return row_at(names, row)[0];
}

const char *names_description(const struct names *names, int row)
{
    return names->described ? row_at(names, row)[1] : "";
}

int names_find(const struct names *names, const char *name)
{
    for (const char *const *alias = names->aliases; alias && *alias; alias += 2)
        name = strcasecmp(name, alias[0]) == 0 ? alias[1] : name;
    /* The first letter settles most rows, which tells in a file of 100,000 cues. */
    const int first = tolower((unsigned char)name[0]);
    for (int row = 0; row < names->count; row++) {
        const char *known = names_at(names, row);
        if (known[0] == first && strcasecmp(known, name) == 0)
            return row;
    }
    return -1;
}

/* Edit distance, in which the rest of a name that was cut short is nearly free. */
static int distance(const char *typed, const char *name)
{
    const int length = (int)strnlen(typed, LONGEST_COMPARED);
    if (length >= 3 && strncasecmp(typed, name, (size_t)length) == 0)
        return 1;
    int costs[LONGEST_COMPARED + 1];
    for (int i = 0; i <= length; i++)
        costs[i] = 2 * i;
    for (; *name; name++) {
        int diagonal = costs[0];
        costs[0] += 2;
        for (int i = 1; i <= length; i++) {
            const int swapped = diagonal + 3 * (tolower((unsigned char)typed[i - 1]) != *name);
            diagonal = costs[i];
            costs[i] = imin(swapped, imin(costs[i], costs[i - 1]) + 2);
        }
    }
    return costs[length];
}

void names_guess(const struct names *names, const char *typed, struct guess *guess)
{
    /* One slip or one swap, and two in a long name. */
    const size_t length = strlen(typed);
    const int near = length < 4 ? 2 + (length == 3) : length < 8 ? 4 : 6;
    for (int row = 0; row < names->count; row++) {
        const struct guess next = {names_at(names, row), distance(typed, names_at(names, row))};
        if (next.distance <= near && (!guess->name || next.distance < guess->distance))
            *guess = next;
    }
}

bool names_unknown(const char *kind, const char *typed, struct guess guess, const char *advice,
                   struct fault *fault)
{
    if (guess.name)
        return fault_set(fault, "unknown %s '%.60s'; did you mean '%s'?", kind, typed, guess.name);
    return fault_set(fault, "unknown %s '%.60s'; %s", kind, typed, advice);
}

bool names_parse(const struct names *names, const char *name, int *row, struct fault *fault)
{
    const int found = names_find(names, name);
    if (found >= 0) {
        *row = found;
        return true;
    }
    struct guess guess = {0};
    names_guess(names, name, &guess);
    char advice[200] = "use";
    if (names->listing)
        snprintf(advice, sizeof advice, "see --list %s", names->listing);
    for (int i = 0; !names->listing && i < names->count; i++)
        snprintf(advice + strlen(advice), sizeof advice - strlen(advice), "%s %s",
                 i == 0                 ? ""
                 : i + 1 < names->count ? ","
                                        : " or",
                 names_at(names, i));
    return names_unknown(names->kind, name, guess, advice, fault);
}
