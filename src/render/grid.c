/*
 * One record a cell: a hue, a level that falls evenly, and the time at which each of its eight dots
 * goes out, so that older dots go first. Decay is worked out from the time when a cell is read.
 * So only lit cells are visited, and the picture at a step does not depend on the frames before it.
 */
#include "render/grid.h"

#include <stdlib.h>

#include "base/rng.h"
#include "render/frame.h"

enum { DOTS = DOTS_ACROSS * DOTS_DOWN, STEPS_PER_TICK = 2, FRESH_TICKS = 2, CROSSING_TICKS = 12 };
enum { COOLING = 6 }; /* levels a tick */
enum { SPARKLE_TICKS = 4, ONE_SPARKLE_IN = 22 };

typedef int32_t four_dots __attribute__((vector_size(16)));

/* Times are in ticks. */
struct cell {
    int32_t dot_ends[DOTS];
    int32_t ends, renewed; /* when its last dot goes out, and when that dot was lit */
    int32_t lit_at;
    int level, fade; /* in 256ths: its level at `lit_at`, and what it loses each tick */
    uint8_t hue;
    bool sparkles;
    struct {
        uint8_t dots, hue, level, shine;
        bool held;
    } head; /* for this frame only */
};

struct grid {
    int cols, rows;
    int64_t step;
    int32_t now;
    struct cell *cells;
    struct bitset lit;
    struct bitset busy; /* those that do more than fade, or did when they were last read */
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
    free(grid->busy.words);
    free(grid->lights);
    free(grid);
}

void grid_resize(struct grid *grid, const struct stage *stage)
{
    const int area = stage->cols * stage->ground;
    grid->cols = stage->cols;
    grid->rows = stage->ground;
    MEMORY_RENEW(grid->cells, area);
    MEMORY_RENEW(grid->lights, area);
    bitset_resize(&grid->lit, area);
    bitset_resize(&grid->busy, area);
}

static int level_now(const struct cell *cell, int32_t now)
{
    return now < cell->ends ? (cell->level - (now - cell->lit_at) * cell->fade) / 256 : 0;
}

/* For loading ahead, as bitset_prefetch does. A cell may lie across two lines of the cache. */
#define PREFETCH(cell) (__builtin_prefetch(cell), __builtin_prefetch(&(cell)->head))

static const struct cell *cell_near(const struct grid *grid, struct vec at)
{
    return &grid->cells[iclamp((int)at.y, 0, grid->rows - 1) * grid->cols +
                        iclamp((int)at.x, 0, grid->cols - 1)];
}

/* The cell that holds a dot, now counted as busy, or NULL if the dot is off the grid. */
static struct cell *touch(struct grid *grid, int x, int y)
{
    if (x < 0 || x >= grid->cols * DOTS_ACROSS || y < 0 || y >= grid->rows * DOTS_DOWN)
        return NULL;
    const int index = y / DOTS_DOWN * grid->cols + x / DOTS_ACROSS;
    bitset_add(&grid->busy, index);
    return &grid->cells[index];
}

static void light_dot(struct grid *grid, int x, int y, const struct streak *streak, int steps)
{
    struct cell *cell = touch(grid, x, y);
    if (!cell)
        return;
    const int32_t now = grid->now;
    int32_t *dot_end = &cell->dot_ends[dot_number(x, y)];
    /* The last eighth of a fade is too faint to see, and would cost as much as the rest. */
    const int32_t end = now + imax(steps * 7 / 8 / STEPS_PER_TICK, 1);
    const int old = level_now(cell, now);
    /* A cell has one colour, so where rays cross, a much dimmer one gives way. */
    if (streak->level < old * 2 / 3 && cell->hue != streak->hue)
        return;
    if (old < streak->level * 3 / 4 &&
        (cell->hue != streak->hue || now - cell->lit_at > CROSSING_TICKS)) {
        memset(cell->dot_ends, 0, sizeof cell->dot_ends);
        cell->ends = 0;
    }
    /* Light adds where paths cross, not where one star goes on through its cell. */
    const int extra = *dot_end > now || cell->hue != streak->hue ? imin(old, streak->level) / 6 : 0;
    if (streak->level > old + old / 8) {
        cell->hue = streak->hue;
        cell->sparkles = streak->sparkles;
    }
    if (end >= cell->ends) {
        cell->ends = end;
        cell->renewed = now;
    }
    *dot_end = imax(*dot_end, end);
    cell->lit_at = now;
    cell->level = imin(imax(old, streak->level) + extra, LEVEL_HOT - 1) * 256;
    cell->fade = cell->level * 7 / 8 / (cell->ends - now + 1);
}

/* A glittering trail is a thread that soon breaks up, among sparks with lives of their own. */
static void glitter(struct grid *grid, int x, int y, bool steep, const struct streak *streak)
{
    uint32_t seed = rng_hash(grid->step, x * 4099 + y);
    light_dot(grid, x, y, streak, streak->steps * (int)(6 + seed % 11) / 16);
    for (int spark = 0; spark < streak->glitter * 2 - 1; spark++) {
        seed = seed / 256 + seed * 77777;
        const int stray = (int)(seed / 16 % (2U * streak->glitter + 1)) - streak->glitter;
        light_dot(grid, x + (steep ? stray : 0), y + (steep ? 0 : stray), streak,
                  streak->steps * (int)(3 + seed % 14) / 16);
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

void grid_deposit(struct grid *grid, int64_t step, const struct streak *streaks, int count)
{
    grid->step = step;
    /* Time starts again after a year or so, with an empty grid. */
    const int32_t now = (int32_t)(step / STEPS_PER_TICK % (INT32_MAX / 2));
    if (now < grid->now)
        memset(grid->cells, 0, (size_t)grid->cols * (size_t)grid->rows * sizeof *grid->cells);
    grid->now = now;
    for (int i = 0; i < count; i++)
        PREFETCH(cell_near(grid, streaks[i].to));
    for (int i = 0; i < count; i++)
        draw_streak(grid, &streaks[i]);
}

static void light_head_dot(struct grid *grid, int x, int y, const struct head *head)
{
    struct cell *cell = touch(grid, x, y);
    if (!cell || (cell->head.held && !head->held))
        return;
    if (head->held && !cell->head.held)
        cell->head.dots = cell->head.level = 0;
    cell->head.held = head->held;
    cell->head.shine = (uint8_t)imax(cell->head.shine, head->shine);
    cell->head.dots |= (uint8_t)(1 << dot_number(x, y));
    if (head->level > cell->head.level) {
        cell->head.hue = head->hue;
        cell->head.level = head->level;
    }
}

/* A large head loses its corners, to look round. */
static void draw_head(struct grid *grid, const struct head *head)
{
    const int left = iround(head->at.x * DOTS_ACROSS - (float)head->width / 2);
    const int top = iround(head->at.y * DOTS_DOWN - (float)head->height / 2);
    const bool round = head->width > 2 && !head->held;
    for (int y = 0; y < head->height; y++)
        for (int x = 0; x < head->width; x++)
            if (!round || x % (head->width - 1) || y % (head->height - 1))
                light_head_dot(grid, left + x, top + y, head);
}

/* Dots far older than the cell's newest are left out, which keeps rays apart where they crowd. */
static uint8_t trail_dots(const struct cell *cell, int32_t now)
{
    const int32_t least = now + imax(cell->ends - now, 0) / 2;
    four_dots upper;
    four_dots lower;
    memcpy(&upper, cell->dot_ends, sizeof upper);
    memcpy(&lower, cell->dot_ends + DOTS / 2, sizeof lower);
    const four_dots bits = ((upper > least) & (four_dots){1, 2, 4, 8}) |
                           ((lower > least) & (four_dots){16, 32, 64, 128});
    return (uint8_t)(bits[0] | bits[1] | bits[2] | bits[3]);
}

/* A trail dims quickly at first and then lingers, so that a ray tapers. */
static int curved(int level)
{
    enum { STRAIGHTNESS = 150 };
    return level * (level + STRAIGHTNESS) / (BRIGHTEST_TRAIL + STRAIGHTNESS);
}

static struct light light_of(const struct cell *cell, int index, int32_t now)
{
    if (cell->head.held)
        return (struct light){index,
                              cell->head.dots,
                              cell->head.hue,
                              cell->head.level,
                              WEIGHT_HELD,
                              cell->head.shine,
                              0,
                              0};
    /* However slowly it fades, a trail is pale only just behind its head. */
    const int cooled = COOLING * imin(now - cell->lit_at, LEVEL_MAX);
    const int level =
        imin(curved(level_now(cell, now)), imax(BRIGHTEST_TRAIL - cooled, LEVEL_LIGHT - 1));
    const uint8_t dots = trail_dots(cell, now) | cell->head.dots;
    if (cell->head.level > level * 3 / 4)
        return (struct light){
            index, dots, cell->head.hue, cell->head.level, WEIGHT_HEAD, cell->head.shine, 0, 0};
    if (dots && cell->sparkles && level < LEVEL_LIGHT &&
        rng_hash(index, (now + index) / SPARKLE_TICKS) % ONE_SPARKLE_IN == 0)
        return (struct light){
            index, (uint8_t)(dots & -dots), cell->hue, LEVEL_HOT, WEIGHT_HEAD, 6, 0, 0};
    const bool fresh = cell->head.dots || now - cell->renewed < FRESH_TICKS;
    return (struct light){
        index, dots, cell->hue, (uint8_t)level, fresh ? WEIGHT_FRESH : WEIGHT_FADING, 0, 0, 0};
}

/* Whether a cell touches one that holds a letter. */
static bool is_beside_held(const struct grid *grid, int col, int row)
{
    for (int y = imax(row - 1, 0); y <= imin(row + 1, grid->rows - 1); y++)
        for (int x = imax(col - 1, 0); x <= imin(col + 1, grid->cols - 1); x++)
            if (grid->cells[y * grid->cols + x].head.held && (y == row || x == col))
                return true;
    return false;
}

/* Letters outshine what touches them, which keeps their edges clear. */
static void clear_round_letters(struct grid *grid, int count)
{
    for (struct light *light = grid->lights; light < grid->lights + count; light++)
        if (light->weight != WEIGHT_HELD && is_beside_held(grid, light->col, light->row))
            *light = (struct light){.index = light->index};
    for (int i = 0; i < count; i++)
        grid->cells[grid->lights[i].index].head.held = false;
}

int grid_read(struct grid *grid, const struct sky_state *sky, bool all, const struct light **lights)
{
    const struct bitset *wanted = all ? &grid->lit : &grid->busy;
    int count = 0;
    bool any_held = false;
    for (int i = 0; i < sky->head_count; i++)
        PREFETCH(cell_near(grid, sky->heads[i].at));
    for (int i = 0; i < sky->head_count; i++) {
        draw_head(grid, &sky->heads[i]);
        any_held |= sky->heads[i].held;
    }
    bitset_merge(&grid->lit, &grid->busy);
    BITSET_EACH (walk, wanted)
        PREFETCH(&grid->cells[walk.member]);
    BITSET_EACH (walk, wanted) {
        struct cell *cell = &grid->cells[walk.member];
        struct light light = light_of(cell, walk.member, grid->now);
        light.row = (uint16_t)bitset_row(&walk, grid->cols);
        light.col = (uint16_t)(walk.member - light.row * grid->cols);
        grid->lights[count++] = light;
        cell->head.dots = cell->head.level = cell->head.shine = 0;
        if (!light.dots)
            bitset_remove(&grid->lit, walk.member);
        if (!light.dots || (light.weight == WEIGHT_FADING && !cell->sparkles))
            bitset_remove(&grid->busy, walk.member);
    }
    if (any_held)
        clear_round_letters(grid, count);
    *lights = grid->lights;
    return count;
}
