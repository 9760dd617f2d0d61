/* Numbers for pairs of colours, handed out as they are first wanted. */
#pragma once

#include "base/basics.h"

enum { MAX_PAIRS = 49152, PAIR_SLOTS = 1 << 16 };

struct colours {
    int front, back;
};

/* Start from zero, with `limit` set. Pair 0 is never handed out. */
struct pairs {
    int limit;                  /* the first number that cannot be had */
    int count, next;            /* how many are taken, and where to look for a free one */
    uint16_t slots[PAIR_SLOTS]; /* a hash table of the numbers */
    struct colours colours[MAX_PAIRS];
    bool taken[MAX_PAIRS];
};

/* Sets `fresh` if the number is new, and so has to be defined. Returns 0 if none is left. */
int pairs_find(struct pairs *pairs, struct colours colours, bool *fresh);

/* Frees every number. Those that are still wanted can then be kept, before any other call. */
void pairs_clear(struct pairs *pairs);

/* Returns false if it had been kept already. */
bool pairs_keep(struct pairs *pairs, int number);
