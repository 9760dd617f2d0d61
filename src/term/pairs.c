#include "term/pairs.h"

#include <string.h>

static uint16_t *slot_for(struct pairs *pairs, struct colours colours)
{
    uint32_t place =
        ((uint32_t)colours.front * 0x85ebca77U + (uint32_t)colours.back) * 0x9e3779b1U >> 16;
    for (;; place++) {
        uint16_t *slot = &pairs->slots[place % PAIR_SLOTS];
        const struct colours *held = &pairs->colours[*slot];
        if (!*slot || (held->front == colours.front && held->back == colours.back))
            return slot;
    }
}

int pairs_find(struct pairs *pairs, struct colours colours, bool *fresh)
{
    const int known = *slot_for(pairs, colours);
    *fresh = !known && pairs->count + 1 < pairs->limit;
    if (!*fresh)
        return known;
    while (pairs->next == 0 || pairs->taken[pairs->next])
        pairs->next++;
    pairs->colours[pairs->next] = colours;
    pairs_keep(pairs, pairs->next);
    return pairs->next;
}

void pairs_clear(struct pairs *pairs)
{
    memset(pairs->slots, 0, sizeof pairs->slots);
    memset(pairs->taken, 0, sizeof pairs->taken);
    pairs->count = pairs->next = 0;
}

bool pairs_keep(struct pairs *pairs, int number)
{
    if (number == 0 || pairs->taken[number])
        return false;
    pairs->taken[number] = true;
    pairs->count++;
    *slot_for(pairs, pairs->colours[number]) = (uint16_t)number;
    return true;
}
