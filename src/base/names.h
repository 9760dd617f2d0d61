/* Finding a row of a table by the name that a user typed. */
#pragma once

#include "base/basics.h"
#include "base/fault.h"

/* A view of any table whose rows begin with a `const char *` name. */
struct names {
    const char *kind; /* what a row is, for messages */
    const void *rows;
    size_t row_size;
    int count;
    bool described;             /* a few words follow each name in the row */
    const char *const *aliases; /* pairs of another name and the row's own, ending in NULL */
    const char *listing;        /* what --list calls them, if they are too many for a message */
};

#define NAMES_WITH(kind, table, ...)                                                               \
    {                                                                                              \
        kind, table, sizeof((table)[0]), COUNT(table), __VA_ARGS__                                 \
    }
#define NAMES(kind, table, described) NAMES_WITH(kind, table, described, NULL, NULL)
#define ALIASED_NAMES(kind, table, aliases) NAMES_WITH(kind, table, false, aliases, NULL)
#define LISTED_NAMES(kind, table, aliases, listing) NAMES_WITH(kind, table, true, aliases, listing)

const char *names_at(const struct names *names, int row);
const char *names_description(const struct names *names, int row);

/* The row with that name in any letter case, or -1. */
int names_find(const struct names *names, const char *name);

/* The closest name so far, if any is near. Start from zero, and show it each table that could be
 * meant. */
struct guess {
    const char *name;
    int distance;
};

void names_guess(const struct names *names, const char *typed, struct guess *guess);

/* Faults with the guess, or else with some advice. Returns false. */
bool names_unknown(const char *kind, const char *typed, struct guess guess, const char *advice,
                   struct fault *fault);

/* As names_find, with a fault that suggests a near name, or gives the valid ones. */
bool names_parse(const struct names *names, const char *name, int *row, struct fault *fault);
