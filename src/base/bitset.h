/* A set of small integers that is walked in order, at a cost that follows its members. */
#pragma once

#include <string.h>

#include "base/basics.h"
#include "base/memory.h"

struct bitset {
    uint64_t *words;
    int word_count;
};

/* Leaves the set empty, with room for members below `size`. */
static inline void bitset_resize(struct bitset *set, int size)
{
    set->word_count = (size + 63) / 64;
    MEMORY_RENEW(set->words, set->word_count);
}

static inline void bitset_clear(struct bitset *set)
{
    memset(set->words, 0, (size_t)set->word_count * sizeof *set->words);
}

static inline uint64_t bitset_bit(int member)
{
    return UINT64_C(1) << (member & 63);
}

static inline void bitset_add(struct bitset *set, int member)
{
    set->words[member >> 6] |= bitset_bit(member);
}

static inline bool bitset_has(const struct bitset *set, int member)
{
    return set->words[member >> 6] & bitset_bit(member);
}

static inline void bitset_remove(const struct bitset *set, int member)
{
    set->words[member >> 6] &= ~bitset_bit(member);
}

/* Adds the members of a set of the same size. */
static inline void bitset_merge(struct bitset *set, const struct bitset *other)
{
    for (int i = 0; i < set->word_count; i++)
        set->words[i] |= other->words[i];
}

struct bitset_walk {
    int word, member, row;
    uint64_t left;
};

static inline bool bitset_advance(const struct bitset *set, struct bitset_walk *walk)
{
    while (!walk->left) {
        if (++walk->word >= set->word_count)
            return false;
        walk->left = set->words[walk->word];
    }
    walk->member = walk->word * 64 + __builtin_ctzll(walk->left);
    walk->left &= walk->left - 1;
    return true;
}

/* Loops with `walk.member` as each member in turn, which the body may remove. */
#define BITSET_EACH(walk, set)                                                                     \
    for (struct bitset_walk walk = {-1, 0, 0, 0}; bitset_advance(set, &(walk));)

/* The row of a member, for a walk over a grid that is stored row by row. It saves a division. */
static inline int bitset_row(struct bitset_walk *walk, int cols)
{
    while (walk->member >= (walk->row + 1) * cols)
        walk->row++;
    return walk->row;
}

/* After the sleep between frames nothing is in a cache. Asking for all the members' items at once
 * lets the waits overlap. */
static inline void bitset_prefetch(const struct bitset *set, const void *items, size_t size)
{
    BITSET_EACH (walk, set)
        __builtin_prefetch((const char *)items + (size_t)walk.member * size);
}
