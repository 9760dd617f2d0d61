#include "term/changes.h"

#include <stdlib.h>

/* Curses sends a gap this short again, colours and all, rather than move the cursor over it. */
enum { SHORT_GAP = 5 };
enum { MOST_URGENCY = 63 };

struct shown {
    struct tile tile;
    uint8_t waited; /* frames for which the link had no room for its change */
};

struct candidate {
    int index;
    uint8_t urgency;
};

struct changes {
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

struct changes *changes_create(const uint8_t alike[INK_COUNT])
{
    struct changes *changes = memory_take(1, sizeof *changes);
    memcpy(changes->alike, alike, sizeof changes->alike);
    return changes;
}

void changes_destroy(struct changes *changes)
{
    free(changes->shown);
    free(changes->watched.words);
    free(changes->candidates);
    free(changes->list);
    free(changes);
}

void changes_resize(struct changes *changes, int cols, int rows)
{
    changes->cols = cols;
    changes->area = cols * rows;
    changes->shown = memory_retake(changes->shown, changes->area, sizeof *changes->shown);
    changes->candidates =
        memory_retake(changes->candidates, changes->area, sizeof *changes->candidates);
    changes->list = memory_retake(changes->list, changes->area, sizeof *changes->list);
    bitset_resize(&changes->watched, changes->area);
    changes_forget(changes);
}

void changes_forget(struct changes *changes)
{
    for (int i = 0; i < changes->area; i++)
        changes->shown[i] = (struct shown){.tile.ink = INK_NONE};
    bitset_clear(&changes->watched);
}

static bool one_shade_apart(int a, int b)
{
    return abs(a - b) == 1 && a / SHADE_COUNT == b / SHADE_COUNT;
}

/* How much a cell needs drawing: 0 if it is right, or near enough until its row's turn. */
static int urgency(const struct changes *changes, struct tile want, struct tile have, bool turn)
{
    if (want.glyph == have.glyph) {
        if (want.glyph <= GLYPH_CAPTION || changes->alike[want.ink] == changes->alike[have.ink])
            return 0;
        if (want.weight == WEIGHT_FADING && one_shade_apart(want.ink, have.ink))
            return 0;
    }
    if (want.weight == WEIGHT_LETTER || have.weight == WEIGHT_LETTER)
        return want.glyph == have.glyph ? 4 : 40;
    if (want.weight == WEIGHT_HEAD)
        return 16;
    if (have.weight == WEIGHT_HEAD)
        return 14;
    if (want.weight == WEIGHT_FRESH)
        return 10;
    return !turn ? 0 : want.glyph == GLYPH_BLANK || have.glyph == GLYPH_BLANK ? 8 : 1;
}

static int gather(struct changes *changes, const struct frame *frame, int turns, int tally[])
{
    int count = 0;
    int row = -1;
    int row_end = 0;
    bool turn = false;
    bitset_merge(&changes->watched, &frame->lit);
    BITSET_EACH (walk, &changes->watched) {
        const int index = walk.member;
        if (index >= row_end) {
            row = index / changes->cols;
            row_end = (row + 1) * changes->cols;
            turn = ((unsigned)row + changes->frame_number) % (unsigned)turns == 0;
        }
        struct shown *shown = &changes->shown[index];
        const struct tile want = frame->tiles[index];
        const int need = urgency(changes, want, shown->tile, turn || shown->waited);
        if (need) {
            const int score = imin(need + 2 * shown->waited, MOST_URGENCY);
            changes->candidates[count++] = (struct candidate){index, (uint8_t)score};
            tally[score]++;
            continue;
        }
        shown->waited = 0;
        if (want.glyph == shown->tile.glyph)
            shown->tile.weight = want.weight;
        if (shown->tile.glyph == GLYPH_BLANK)
            bitset_remove(&changes->watched, index);
    }
    return count;
}

/* Brings a cell up to date, in the ink of the one before it wherever that cannot be seen. */
static void send(struct changes *changes, struct tile tile, int col, int row)
{
    struct shown *shown = &changes->shown[row * changes->cols + col];
    const bool borrows = tile.weight == WEIGHT_FADING && one_shade_apart(tile.ink, changes->pen) &&
                         changes->pen % SHADE_COUNT < SHADE_PALE;
    if (tile.glyph == GLYPH_BLANK || borrows)
        tile.ink = changes->pen;
    else if (tile.glyph != GLYPH_CAPTION)
        changes->pen = tile.ink;
    if (tile.glyph != GLYPH_CAPTION &&
        (tile.glyph != shown->tile.glyph || tile.ink != shown->tile.ink))
        changes->list[changes->count++] =
            (struct change){(uint16_t)col, (uint16_t)row, tile.glyph, tile.ink};
    *shown = (struct shown){tile, 0};
    if (tile.glyph != GLYPH_BLANK)
        bitset_add(&changes->watched, row * changes->cols + col);
}

struct change_list changes_list(struct changes *changes, const struct frame *frame,
                                struct change_limits limits)
{
    int tally[MOST_URGENCY + 1] = {0};
    changes->frame_number++;
    const int wanted = gather(changes, frame, limits.turns, tally);
    int cut = MOST_URGENCY;
    int spare = limits.most;
    for (; cut > 0 && tally[cut] <= spare; cut--)
        spare -= tally[cut];

    changes->count = 0;
    changes->pen = INK_NONE;
    int last = -1 - SHORT_GAP - 1;
    for (const struct candidate *next = changes->candidates; next < changes->candidates + wanted;
         next++) {
        struct shown *shown = &changes->shown[next->index];
        if (next->urgency < cut || (next->urgency == cut && spare-- <= 0)) {
            shown->waited = (uint8_t)imin(shown->waited + 1, MOST_URGENCY);
            continue;
        }
        const int row = next->index / changes->cols;
        const int start = row * changes->cols;
        const bool joined = last >= start && next->index - last - 1 <= SHORT_GAP;
        for (int index = joined ? last + 1 : next->index; index <= next->index; index++)
            send(changes, frame->tiles[index], index - start, row);
        last = next->index;
    }
    return (struct change_list){changes->list, changes->count, imin(wanted, limits.most), wanted};
}
