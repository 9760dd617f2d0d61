/*
 * One record a cell. Its level falls evenly, which on the ramps looks like a steady percentage,
 * and each of its eight dots counts down by itself, so that older dots go out first. Decay is
 * whole-number subtraction, done when a cell is next touched: only lit cells are ever visited,
 * and the picture at a step is the same however many frames were drawn on the way.
 */
#include "render/grid.h"

#include <stdlib.h>

#include "base/rng.h"
#include "render/frame.h"

enum { STEPS_PER_TICK = 2, MOST_TICKS = 127 }; /* a dot's countdown has 7 bits */
enum { SWEEP_STEPS = 1024 };                   /* every cell is touched well before `tick` wraps */
enum { FRESH_TICKS = 2, BRIGHTEST_SUM = LEVEL_HOT - 1 };

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define TOP_BITS (EACH_BYTE << 7)

struct cell {
    uint64_t dots;         /* a byte each: ticks until it goes out */
    uint16_t level;        /* in 256ths */
    uint16_t fade;         /* lost each tick */
    uint16_t tick;         /* that it has decayed up to */
    uint8_t longest, full; /* the longest countdown now, and when it was lit */
    uint8_t hue;
    /* The heads in it, for this frame only. */
    uint8_t head_dots, head_hue, head_level;
    bool letter;
};

struct grid {
    int cols, dots_across, dots_down;
    int64_t step;
    uint16_t tick;
    struct cell *cells;
    struct bitset lit;
    struct light *lights;
};

struct grid *grid_create(void)
{
    return memory_take(1, sizeof(struct grid));
}

void grid_destroy(struct grid *grid)
{
    free(grid->cells);
    free(grid->lit.words);
    free(grid->lights);
    free(grid);
}

void grid_resize(struct grid *grid, const struct stage *stage)
{
    const int area = stage->cols * stage->ground;
    grid->cols = stage->cols;
    grid->dots_across = stage->cols * DOTS_ACROSS;
    grid->dots_down = stage->ground * DOTS_DOWN;
    grid->cells = memory_retake(grid->cells, area, sizeof *grid->cells);
    /* One spare, since grid_read writes each light before it knows whether to keep it. */
    grid->lights = memory_retake(grid->lights, area + 1, sizeof *grid->lights);
    bitset_resize(&grid->lit, area);
}

/* The top bit of each byte of `dots` that is at least `ticks`, over what is left of that byte. */
static uint64_t less(uint64_t dots, int ticks)
{
    return (dots | TOP_BITS) - EACH_BYTE * (uint64_t)ticks;
}

static inline void decay(struct cell *cell, uint16_t tick)
{
    const int ticks = imin((uint16_t)(tick - cell->tick), MOST_TICKS);
    const uint64_t left = less(cell->dots, ticks);
    const uint64_t alive = left & TOP_BITS;
    cell->dots = left & (alive - (alive >> 7));
    cell->level = (uint16_t)imax(cell->level - ticks * cell->fade, 0);
    cell->longest = (uint8_t)imax(cell->longest - ticks, 0);
    cell->tick = tick;
}

/* The cell that holds a dot, now counted as lit, or NULL if the dot is off the grid. */
static inline struct cell *touch(struct grid *grid, int x, int y)
{
    if ((unsigned)x >= (unsigned)grid->dots_across || (unsigned)y >= (unsigned)grid->dots_down)
        return NULL;
    const int index =
        (int)((unsigned)y / DOTS_DOWN) * grid->cols + (int)((unsigned)x / DOTS_ACROSS);
    bitset_add(&grid->lit, index);
    return &grid->cells[index];
}

static int dot_number(int x, int y)
{
    return (y & (DOTS_DOWN - 1)) * DOTS_ACROSS + (x & (DOTS_ACROSS - 1));
}

static void light_dot(struct grid *grid, int x, int y, const struct streak *streak, int steps)
{
    struct cell *cell = touch(grid, x, y);
    if (!cell)
        return;
    decay(cell, grid->tick);
    const int shift = 8 * dot_number(x, y);
    const int had = (int)(cell->dots >> shift & 0xff);
    /* The last eighth of a fade is too faint to see, and would cost as much as the rest. */
    const int ticks = iclamp(steps * 7 / 8 / STEPS_PER_TICK, 1, MOST_TICKS);
    const int old = cell->longest ? cell->level >> 8 : 0;
    /* Light adds where paths cross, not where one star goes on through its cell. */
    const int extra = had || cell->hue != streak->hue ? imin(old, streak->level) / 6 : 0;
    if (streak->level >= old)
        cell->hue = streak->hue;
    if (ticks >= cell->longest)
        cell->longest = cell->full = (uint8_t)ticks;
    cell->dots += (uint64_t)imax(ticks - had, 0) << shift;
    cell->level = (uint16_t)(imin(imax(old, streak->level) + extra, BRIGHTEST_SUM) << 8);

    cell->fade = (uint16_t)(cell->level * 7 / 8 / (cell->longest + 1));
}

/* A glittering trail is a thread that soon breaks up, among sparks with lives of their own. */
static void glitter(struct grid *grid, int x, int y, bool steep, const struct streak *streak)
{
    uint32_t luck = rng_hash(grid->step, x * 4099 + y);
    light_dot(grid, x, y, streak, streak->steps * (int)(6 + luck % 11) / 16);
    for (int spark = 0; spark < streak->glitter * 2 - 1; spark++) {
        luck = luck / 256 + luck * 77777;
        const int stray = (int)(luck / 16 % (2U * streak->glitter + 1)) - streak->glitter;
        light_dot(grid, x + (steep ? stray : 0), y + (steep ? 0 : stray), streak,
                  streak->steps * (int)(3 + luck % 14) / 16);
    }
}

static void draw_streak(struct grid *grid, const struct streak *streak)
{
    const struct passage along = passage_of(streak->from, streak->to);
    const float from = along.steep ? streak->from.x * DOTS_ACROSS : streak->from.y * DOTS_DOWN;
    const float to = along.steep ? streak->to.x * DOTS_ACROSS : streak->to.y * DOTS_DOWN;
    const int first = imin(ifloor(along.from), ifloor(along.to)) + 1;
    const int last = imax(ifloor(along.from), ifloor(along.to));
    for (int major = first; major <= last; major++) {
        const int minor =
            ifloor(mix(from, to, ((float)major - along.from) / (along.to - along.from)));
        const int x = along.steep ? minor : major;
        const int y = along.steep ? major : minor;
        if (streak->glitter)
            glitter(grid, x, y, along.steep, streak);
        else
            light_dot(grid, x, y, streak, streak->steps);
    }
}

/*
 * After the sleep between frames, the cells are in no cache. Asking for them all at once lets the
 * waits overlap.
 */
static void fetch(const struct grid *grid)
{
    BITSET_EACH (walk, &grid->lit)
        __builtin_prefetch(&grid->cells[walk.member]);
}

void grid_deposit(struct grid *grid, int64_t step, const struct streak *streaks, int count)
{
    grid->step = step;
    grid->tick = (uint16_t)(step / STEPS_PER_TICK);
    if (step % SWEEP_STEPS == 0) {
        BITSET_EACH (walk, &grid->lit)
            decay(&grid->cells[walk.member], grid->tick);
    }
    for (int i = 0; i < count; i++)
        draw_streak(grid, &streaks[i]);
}

static inline void light_head_cell(struct cell *cell, unsigned dots, const struct head *head)
{
    if (cell->letter != head->letter) {
        if (cell->letter)
            return;
        cell->head_dots = cell->head_level = 0;
        cell->letter = true;
    }
    cell->head_dots |= (uint8_t)dots;
    cell->head_hue = head->level > cell->head_level ? head->hue : cell->head_hue;
    cell->head_level = (uint8_t)imax(head->level, cell->head_level);
}

/* The dots of a cell that lie within a box, which is given in dots from the cell's corner. */
static inline unsigned dots_within(int left, int top, int width, int height)
{
    const unsigned columns =
        (left <= 0 && left + width > 0 ? 0x55U : 0) | (left <= 1 && left + width > 1 ? 0xaaU : 0);
    const unsigned above = (1U << DOTS_ACROSS * iclamp(top, 0, DOTS_DOWN)) - 1;
    return columns & ~above & ((1U << DOTS_ACROSS * iclamp(top + height, 0, DOTS_DOWN)) - 1);
}

/* A large head is round: two boxes that cross, so that it has no corners. */
static void draw_head(struct grid *grid, const struct head *head)
{
    const int width = head->width;
    const int height = head->height;
    const int left = iround(head->at.x * DOTS_ACROSS - (float)width / 2);
    const int top = iround(head->at.y * DOTS_DOWN - (float)height / 2);
    const bool round = width > 2 && !head->letter;
    for (int y = top & -DOTS_DOWN; y < top + height; y += DOTS_DOWN) {
        for (int x = left & -DOTS_ACROSS; x < left + width; x += DOTS_ACROSS) {
            const unsigned dots = round ? dots_within(left - x + 1, top - y, width - 2, height) |
                                              dots_within(left - x, top - y + 1, width, height - 2)
                                        : dots_within(left - x, top - y, width, height);
            struct cell *cell = dots ? touch(grid, x, y) : NULL;
            if (cell)
                light_head_cell(cell, dots, head);
        }
    }
}

/* Dots far older than the cell's newest are left out, which keeps rays apart where they crowd. */
static uint8_t trail_dots(const struct cell *cell)
{
    const uint64_t shown = less(cell->dots, cell->longest / 2 + 1) & TOP_BITS;
    return (uint8_t)((shown >> 7) * UINT64_C(0x0102040810204080) >> 56);
}

/* Which of head and trail shows is as good as random, so it is chosen by masks, not branches. */
static inline struct light light_of(const struct cell *cell, int index)
{
    const int level = cell->level >> 8 & -(cell->longest > 0);
    const int head = -((cell->head_level > imin(level, BRIGHTEST_TRAIL)) | cell->letter);
    const int fresh = (cell->head_dots != 0) | (cell->full - cell->longest < FRESH_TICKS);
    return (struct light){
        .index = index,
        .dots = (uint8_t)((trail_dots(cell) & (cell->letter - 1)) | cell->head_dots),
        .hue = (uint8_t)((cell->head_hue & head) | (cell->hue & ~head)),
        .level = (uint8_t)((cell->head_level & head) | (level & ~head)),
        .weight = (uint8_t)(WEIGHT_FADING + fresh - head + cell->letter),
    };
}

int grid_read(struct grid *grid, const struct head *heads, int count, const struct light **lights)
{
    fetch(grid);
    for (int i = 0; i < count; i++)
        draw_head(grid, &heads[i]);
    /* Copies, since the compiler must assume that a store of one byte changes anything else. */
    const struct bitset set = grid->lit;
    const uint16_t tick = grid->tick;
    struct cell *const cells = grid->cells;
    struct light *const out = grid->lights;
    int lit = 0;
    BITSET_EACH (walk, &set) {
        struct cell *cell = &cells[walk.member];
        decay(cell, tick);
        out[lit] = light_of(cell, walk.member);
        lit += (cell->longest | cell->head_dots) != 0;
        bitset_remove_if(&set, walk.member, !cell->longest);
        cell->head_dots = cell->head_level = 0;
        cell->letter = false;
    }
    *lights = grid->lights;
    return lit;
}
