#include "link/damage.h"

#include <stdlib.h>

enum { SHORT_GAP = 5 }; /* spaces that cost no more than a move of the cursor */
enum { MOST_URGENCY = 63, LONGEST_RUN = 8 };

/* Errors in a background, in eighths of a step. Dots in front hide some more. */
enum { SOON_STALE = 5, NEAR = 8, STALE = 11, HIDDEN = 2 };

struct shown {
    struct tile tile;
    uint8_t waited; /* frames for which the link had no room for its change */
};

struct candidate {
    int index;
    uint8_t urgency;
};

struct damage {
    int cols, area;
    unsigned repaints;
    bool forgotten;
    enum paint paint;
    struct shown *shown;
    struct rgb *backgrounds; /* as shown */
    struct bitset watched;   /* all that is lit on the screen, or has the wrong background */
    struct bitset stale;     /* the second kind */
    struct bitset owed;      /* what the next frame must look at, even if it has not changed */
    struct candidate *candidates;
    struct change *list;
    int count;
    struct tile pen;    /* the colour of the last glyph that curses will send */
    struct change last; /* and the last cell */
    float coarseness;
    uint8_t steps[256]; /* between backgrounds, by their strongest channel */
};

struct damage *damage_create(void)
{
    return memory_take(1, sizeof(struct damage));
}

void damage_destroy(struct damage *damage)
{
    free(damage->shown);
    free(damage->backgrounds);
    free(damage->watched.words);
    free(damage->stale.words);
    free(damage->owed.words);
    free(damage->candidates);
    free(damage->list);
    free(damage);
}

void damage_resize(struct damage *damage, int cols, int rows)
{
    damage->cols = cols;
    damage->area = cols * rows;
    MEMORY_RENEW(damage->shown, damage->area);
    MEMORY_RENEW(damage->backgrounds, damage->area);
    MEMORY_RENEW(damage->candidates, damage->area);
    MEMORY_RENEW(damage->list, damage->area);
    bitset_resize(&damage->watched, damage->area);
    bitset_resize(&damage->stale, damage->area);
    bitset_resize(&damage->owed, damage->area);
    damage_forget(damage);
}

void damage_forget(struct damage *damage)
{
    memset(damage->shown, 0, (size_t)damage->area * sizeof *damage->shown);
    bitset_clear(&damage->watched);
    bitset_clear(&damage->stale);
    damage->paint = PAINT_NONE;
    damage->forgotten = true;
}

/* The eye sees a step less in a bright colour than in a dark one. */
static void set_steps(struct damage *damage, float coarseness)
{
    damage->coarseness = coarseness;
    for (int most = 0; most < COUNT(damage->steps); most++)
        damage->steps[most] = (uint8_t)iround(coarseness * fminf(2 + (float)most / 18, 9));
}

/* Black is a silhouette, whose edge must stay sharp. */
static int step_for(const struct damage *damage, struct rgb rgb)
{
    return damage->paint == PAINT_EXACT && rgb.blue
               ? damage->steps[imax(rgb.red, imax(rgb.green, rgb.blue))]
               : 0;
}

/* In eighths. The eye sees a step in blue least, and in green most. */
static inline int gap_between(struct rgb a, struct rgb b)
{
    return imax(7 * abs(a.red - b.red), imax(8 * abs(a.green - b.green), 5 * abs(a.blue - b.blue)));
}

static inline bool is_near(const struct damage *damage, struct rgb shown, struct rgb wanted,
                           bool covered)
{
    return gap_between(shown, wanted) <= step_for(damage, wanted) * (NEAR + covered * HIDDEN);
}

/* A run costs little more than one cell, so a stale cell takes along those that soon would be. */
static void find_stale(struct damage *damage, const struct frame *frame, bool all)
{
    int first = 0;
    bool stale = false;
    bitset_clear(&damage->stale);
    for (int index = 0; index < damage->area; index++) {
        const int gap = gap_between(damage->backgrounds[index], frame->backgrounds[index]);
        const int step = step_for(damage, frame->backgrounds[index]);
        if (!all && gap <= step * (SOON_STALE + (frame->tiles[index].glyph ? HIDDEN : 0))) {
            first = index + 1;
            stale = false;
            continue;
        }
        for (stale |= all || gap > step * STALE; stale && first <= index; first++)
            bitset_add(&damage->stale, first);
    }
    bitset_merge(&damage->watched, &damage->stale);
}

/* How much it matters that a cell's glyph differs. Heads come before embers, and erasing before
 * dimming. */
static int urgency(struct tile want, struct tile have, enum depth depth)
{
    static const uint8_t by_weight[] = {[WEIGHT_BACKDROP] = 2,
                                        [WEIGHT_FADING] = 2,
                                        [WEIGHT_FRESH] = 10,
                                        [WEIGHT_HEAD] = 16,
                                        [WEIGHT_HELD] = 40};
    if (want.glyph != have.glyph)
        return imax(by_weight[imax(want.weight, have.weight)], want.glyph && have.glyph ? 0 : 8);
    /* A fading cell may be one shade behind, which halves its changes. */
    const int slack = want.weight == WEIGHT_FADING && have.shade < SHADE_PALE;
    if (want.glyph == GLYPH_BLANK ||
        (want.hue == have.hue && abs(want.shade - have.shade) <= slack))
        return 0;
    const struct pen wanted = frame_pen(want.hue, want.shade, depth);
    const struct pen shown = frame_pen(have.hue, have.shade, depth);
    return wanted.colour == shown.colour && wanted.bold == shown.bold ? 0 : 2 + want.weight;
}

/* Lists the cells that need drawing, and tallies them by urgency. A background alone has the least.
 */
static int sift(struct damage *damage, const struct frame *frame, int turns, int tally[])
{
    int count = 0;
    int row_end = 0;
    bool turn = false;
    bitset_prefetch(&damage->owed, damage->shown, sizeof *damage->shown);
    BITSET_EACH (walk, &damage->owed) {
        const int index = walk.member;
        if (index >= row_end) {
            const int row = index / damage->cols;
            row_end = (row + 1) * damage->cols;
            turn = turns && ((unsigned)row + damage->repaints) % (unsigned)turns == 0;
        }
        const struct tile want = frame->tiles[index];
        const struct shown have = damage->shown[index];
        const int due = turn | (have.waited > 0) | (want.weight >= WEIGHT_FRESH) |
                        (have.tile.weight >= WEIGHT_HEAD);
        /* Most cells pass here, at random, so this test has no branches of its own. */
        if (!((due & ((want.glyph != have.tile.glyph) | (want.shade != have.tile.shade) |
                      (want.hue != have.tile.hue))) |
              bitset_has(&damage->stale, index) | (want.glyph <= GLYPH_CAPTION)))
            continue;
        int need = due ? urgency(want, have.tile, frame->depth) : 0;
        if (need)
            need = imin(need + 2 * have.waited, MOST_URGENCY);
        else if (bitset_has(&damage->stale, index) || want.glyph == GLYPH_CAPTION)
            need = want.glyph == GLYPH_CAPTION ? MOST_URGENCY : have.waited > 8 ? 8 : 1;
        else if (!(want.glyph | have.tile.glyph))
            bitset_remove(&damage->watched, index);
        if (need) {
            damage->candidates[count++] = (struct candidate){index, (uint8_t)need};
            tally[need]++;
            __builtin_prefetch(&damage->backgrounds[index]);
        }
    }
    bitset_clear(&damage->owed);
    return count;
}

/* The screen takes no odd red or blue. */
static uint8_t even_mean(int sum, int count)
{
    return (uint8_t)((sum + count - 1) / (2 * count) * 2);
}

static struct rgb background_for(const struct damage *damage, const struct frame *frame, int index)
{
    const struct rgb wanted = frame->backgrounds[index];
    if (frame->paint < PAINT_GREYS)
        return (struct rgb){0};
    if (damage->count &&
        is_near(damage, damage->last.background, wanted, frame->tiles[index].glyph))
        return damage->last.background;
    /* The cells after it will take this colour too, so it is their mean. */
    int sums[3] = {wanted.red, wanted.green, wanted.blue};
    int run = 1;
    for (const struct rgb *next = &frame->backgrounds[index + 1];
         run < imin(LONGEST_RUN, damage->area - index) && is_near(damage, *next, wanted, false);
         next++, run++) {
        sums[0] += next->red;
        sums[1] += next->green;
        sums[2] += next->blue;
    }
    return (struct rgb){even_mean(sums[0], run), (uint8_t)((sums[1] + run / 2) / run),
                        even_mean(sums[2], run)};
}

/* Brings a cell up to date, in the colours of the one before it wherever that cannot be seen. */
static void send(struct damage *damage, const struct frame *frame, int col, int row)
{
    const int index = row * damage->cols + col;
    struct tile tile = frame->tiles[index];
    struct change change = {(uint16_t)col, (uint16_t)row, tile.glyph, damage->last.pen,
                            background_for(damage, frame, index)};
    if (tile.weight == WEIGHT_FADING && tile.hue == damage->pen.hue &&
        abs(tile.shade - damage->pen.shade) == 1 && damage->pen.shade < SHADE_PALE)
        tile.shade = damage->pen.shade;
    if (tile.glyph != GLYPH_BLANK) {
        damage->pen = tile;
        change.pen = frame_pen(tile.hue, tile.shade, frame->depth);
        bitset_add(&damage->watched, index);
    }
    damage->list[damage->count++] = damage->last = change;
    damage->shown[index] = (struct shown){tile, 0};
    damage->backgrounds[index] = change.background;
    bitset_remove(&damage->stale, index);
}

static bool is_cheap_to_fill(const struct damage *damage, const struct frame *frame, int from,
                             int to)
{
    for (int index = from; index < to; index++)
        if (to - from > SHORT_GAP || frame->tiles[index].glyph != GLYPH_BLANK ||
            (frame->paint >= PAINT_GREYS &&
             !is_near(damage, damage->last.background, frame->backgrounds[index], false)))
            return false;
    return true;
}

struct change_list damage_list(struct damage *damage, const struct frame *frame,
                               struct change_limits limits)
{
    int tally[MOST_URGENCY + 1] = {0};
    /* The night is painted at once, whatever the link, since it costs about a byte a cell. */
    const bool all = frame->paint != damage->paint;
    damage->paint = frame->paint;
    damage->repaints += frame->repainted;
    if (limits.coarseness != damage->coarseness)
        set_steps(damage, limits.coarseness);
    if (all || (frame->repainted && frame->paint >= PAINT_GREYS))
        find_stale(damage, frame, all);
    const bool whole = all || frame->repainted || damage->forgotten;
    damage->forgotten = false;
    bitset_merge(&damage->owed, whole ? &frame->lit : &frame->changed);
    if (whole)
        bitset_merge(&damage->owed, &damage->watched);
    const int wanted = sift(damage, frame, whole ? limits.turns : 0, tally);
    int cut = MOST_URGENCY;
    int spare = all ? wanted : limits.most;
    for (; cut > 0 && tally[cut] <= spare; cut--)
        spare -= tally[cut];

    struct change_list list = {damage->list, .stars_wanted = wanted - tally[1]};
    damage->count = 0;
    damage->pen = (struct tile){.hue = HUE_BLACK};
    damage->last = (struct change){.pen = frame_pen(HUE_WHITE, SHADE_HOT, frame->depth)};
    int last = -1;
    for (const struct candidate *next = damage->candidates; next < damage->candidates + wanted;
         next++) {
        struct shown *shown = &damage->shown[next->index];
        if (next->urgency < cut || (next->urgency == cut && spare-- <= 0)) {
            shown->waited = (uint8_t)imin(shown->waited + 1, MOST_URGENCY);
            bitset_add(&damage->owed, next->index);
            continue;
        }
        const int row = next->index / damage->cols;
        const int start = row * damage->cols;
        const bool joined = last >= start && is_cheap_to_fill(damage, frame, last + 1, next->index);
        for (int index = joined ? last + 1 : next->index; index <= next->index; index++)
            send(damage, frame, index - start, row);
        last = next->index;
        list.chosen++;
        list.stars_sent += next->urgency > 1;
    }
    list.count = damage->count;
    list.complete = list.chosen == wanted;
    return list;
}
