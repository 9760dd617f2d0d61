#include "link/damage.h"

#include <stdlib.h>

/*
 * Curses sends a gap of up to 5 cells again, colours and all, rather than move the cursor. Over one
 * of up to 7 it weighs every way of moving, which is slower still. So we fill those ourselves.
 */
enum { SHORT_GAP = 7 };
enum { MOST_URGENCY = 63 };

struct shown {
    struct tile tile;
    uint8_t waited; /* frames for which the link had no room for its change */
};

struct candidate {
    int index;
    uint16_t row;
    uint8_t urgency;
};

struct damage {
    uint8_t alike[INK_COUNT];
    int cols, area;
    unsigned frame_number;
    struct shown *shown;
    struct bitset watched; /* all that is lit on the screen */
    struct candidate *candidates;
    struct change *list;
    int count;
    uint8_t pen; /* the ink of the last cell that curses will send */
};

struct damage *damage_create(const uint8_t alike[INK_COUNT])
{
    struct damage *damage = memory_take(1, sizeof *damage);
    memcpy(damage->alike, alike, sizeof damage->alike);
    return damage;
}

void damage_destroy(struct damage *damage)
{
    free(damage->shown);
    free(damage->watched.words);
    free(damage->candidates);
    free(damage->list);
    free(damage);
}

void damage_resize(struct damage *damage, int cols, int rows)
{
    damage->cols = cols;
    damage->area = cols * rows;
    damage->shown = memory_replace(damage->shown, damage->area, sizeof *damage->shown);
    /* One spare, since sift writes each candidate before it knows whether to keep it. */
    damage->candidates =
        memory_replace(damage->candidates, damage->area + 1, sizeof *damage->candidates);
    damage->list = memory_replace(damage->list, damage->area, sizeof *damage->list);
    bitset_resize(&damage->watched, damage->area);
    damage_forget(damage);
}

void damage_forget(struct damage *damage)
{
    for (int i = 0; i < damage->area; i++)
        damage->shown[i] = (struct shown){.tile.ink = INK_NONE};
    bitset_clear(&damage->watched);
}

static bool one_shade_apart(int a, int b)
{
    return abs(a - b) == 1 && a / SHADE_COUNT == b / SHADE_COUNT;
}

/* How much it matters that a cell differs. Heads come before embers, and erasing before dimming. */
static int urgency(const struct damage *damage, struct tile want, struct tile have)
{
    static const uint8_t by_weight[] = {[WEIGHT_BACKDROP] = 1,
                                        [WEIGHT_FADING] = 1,
                                        [WEIGHT_FRESH] = 10,
                                        [WEIGHT_HEAD] = 16,
                                        [WEIGHT_HELD] = 40};
    if (want.glyph == have.glyph)
        return damage->alike[want.ink] == damage->alike[have.ink] ? 0 : 1 + want.weight;
    const int appears = (want.glyph == GLYPH_BLANK) | (have.glyph == GLYPH_BLANK);
    return imax(by_weight[imax(want.weight, have.weight)], 8 * appears);
}

/* Lists the cells that may need drawing. */
static int sift(struct damage *damage, const struct frame *frame, int turns)
{
    bitset_merge(&damage->watched, &frame->lit);
    const struct bitset watched = damage->watched;
    const struct tile *const tiles = frame->tiles;
    const struct shown *const shown = damage->shown;
    struct candidate *const out = damage->candidates;
    int count = 0;
    int row = 0;
    int row_end = 0;
    bool turn = false;
    BITSET_EACH (walk, &watched) {
        const int index = walk.member;
        if (index >= row_end) {
            row = index / damage->cols;
            row_end = (row + 1) * damage->cols;
            turn = ((unsigned)row + damage->frame_number) % (unsigned)turns == 0;
        }
        const struct tile want = tiles[index];
        const struct shown have = shown[index];
        const int due = turn | (have.waited > 0) | (want.weight >= WEIGHT_FRESH) |
                        (have.tile.weight >= WEIGHT_HEAD);
        const int shades = abs(want.ink - have.tile.ink) - (want.weight == WEIGHT_FADING);
        const int differs =
            (want.glyph != have.tile.glyph) | ((want.glyph > GLYPH_CAPTION) & (shades > 0));
        out[count] = (struct candidate){index, (uint16_t)row, 0};
        count += due & differs;
        if (!(want.glyph | have.tile.glyph))
            bitset_remove(&watched, index);
    }
    return count;
}

/* Scores the candidates, and keeps those that need drawing. */
static int score(struct damage *damage, const struct frame *frame, int count, int tally[])
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        struct candidate next = damage->candidates[i];
        const struct shown *shown = &damage->shown[next.index];
        const int need = urgency(damage, frame->tiles[next.index], shown->tile);
        next.urgency = (uint8_t)imin(need + 2 * shown->waited, MOST_URGENCY);
        damage->candidates[kept] = next;
        kept += need > 0;
        tally[next.urgency] += need > 0;
    }
    return kept;
}

/* Brings a cell up to date, in the ink of the one before it wherever that cannot be seen. */
static void send(struct damage *damage, struct tile tile, int col, int row)
{
    struct shown *shown = &damage->shown[row * damage->cols + col];
    const bool borrows = tile.weight == WEIGHT_FADING && one_shade_apart(tile.ink, damage->pen) &&
                         damage->pen % SHADE_COUNT < SHADE_PALE;
    if (tile.glyph == GLYPH_BLANK || borrows)
        tile.ink = damage->pen;
    else if (tile.glyph != GLYPH_CAPTION)
        damage->pen = tile.ink;
    if (tile.glyph != GLYPH_CAPTION &&
        (tile.glyph != shown->tile.glyph || tile.ink != shown->tile.ink))
        damage->list[damage->count++] =
            (struct change){(uint16_t)col, (uint16_t)row, tile.glyph, tile.ink};
    *shown = (struct shown){tile, 0};
    if (tile.glyph != GLYPH_BLANK)
        bitset_add(&damage->watched, row * damage->cols + col);
}

struct change_list damage_list(struct damage *damage, const struct frame *frame,
                               struct change_limits limits)
{
    int tally[MOST_URGENCY + 1] = {0};
    damage->frame_number++;
    const int wanted = score(damage, frame, sift(damage, frame, limits.turns), tally);
    int cut = MOST_URGENCY;
    int spare = limits.most;
    for (; cut > 0 && tally[cut] <= spare; cut--)
        spare -= tally[cut];

    damage->count = 0;
    damage->pen = INK_NONE;
    int last = -1 - SHORT_GAP - 1;
    for (const struct candidate *next = damage->candidates; next < damage->candidates + wanted;
         next++) {
        struct shown *shown = &damage->shown[next->index];
        if (next->urgency < cut || (next->urgency == cut && spare-- <= 0)) {
            shown->waited = (uint8_t)imin(shown->waited + 1, MOST_URGENCY);
            continue;
        }
        const int row = next->row;
        const int start = row * damage->cols;
        const bool joined = last >= start && next->index - last - 1 <= SHORT_GAP;
        for (int index = joined ? last + 1 : next->index; index <= next->index; index++)
            send(damage, frame->tiles[index], index - start, row);
        last = next->index;
    }
    return (struct change_list){damage->list, damage->count, imin(wanted, limits.most), wanted};
}
