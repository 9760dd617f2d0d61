/*
 * An endless skyline that slides by a column at a time. It is drawn as outlines and a few lit
 * windows, since a cell's background is too blocky, and it hides what is behind it.
 */
#include <stdlib.h>

#include "render/backdrop.h"

enum { DRIFT_STEPS = 40 * STEPS_PER_SECOND, BLOCK_LOTS = 3 };
enum { ROOF = 0x03, WINDOW = 0x3c, SMALL_WINDOW = 0x14 };

#define TALLEST 0.21F /* of the window's height */

struct building {
    int left, right; /* columns in its block */
    int height;      /* dots */
    uint32_t seed;
};

void city_resize(struct city *city, const struct stage *stage)
{
    city->built_for = -1;
    city->skyline = memory_replace(city->skyline, stage->cols, sizeof *city->skyline);
    city->bricks = memory_replace(city->bricks, stage->cols * stage->rows, sizeof *city->bricks);
}

void city_free(struct city *city)
{
    free(city->skyline);
    free(city->bricks);
}

/* Where a lot starts in its block, give or take. */
static int lot_edge(int64_t block, int lot, int lot_width)
{
    const int shift = (int)(rng_hash(block, lot) % (uint32_t)(lot_width / 2 + 1)) - lot_width / 4;
    return lot * lot_width + (lot % BLOCK_LOTS ? shift : 0);
}

static struct building building_at(int64_t block, int col, int lot_width, int rows)
{
    int lot = 0;
    while (col >= lot_edge(block, lot + 1, lot_width))
        lot++;
    const uint32_t seed = rng_hash(block, lot + BLOCK_LOTS);
    const float chance = (float)(seed % 256) / 255;
    const float height = mix(0.22F, 1, chance * chance) * TALLEST * (float)(rows * DOTS_DOWN);
    const int street = lot == BLOCK_LOTS - 1;
    return (struct building){lot_edge(block, lot, lot_width),
                             lot_edge(block, lot + 1, lot_width) - 1 - street, iround(height),
                             seed};
}

/* One column of a building. `street_col` is its place in the endless city. */
static void build_column(struct city *city, const struct stage *stage, int col, int64_t street_col)
{
    const int lot_width = iclamp(stage->rows / 6, 5, 16);
    const int block_width = lot_width * BLOCK_LOTS;
    const int in_block = (int)(street_col % block_width);
    const struct building building =
        building_at(street_col / block_width, in_block, lot_width, stage->rows);
    const int roof = stage->rows * DOTS_DOWN - building.height;
    city->skyline[col] =
        in_block > building.right || building.height < 2 ? stage->rows : roof / DOTS_DOWN;
    const int walls =
        (in_block == building.left ? LEFT_DOTS : 0) | (in_block == building.right ? RIGHT_DOTS : 0);
    for (int row = city->skyline[col]; row < stage->rows; row++) {
        struct brick brick = {row * stage->cols + col, col, (uint8_t)walls, false};
        if (row == city->skyline[col]) {
            brick.dots = (uint8_t)((ROOF | walls) << (roof % DOTS_DOWN * DOTS_ACROSS));
        } else if (!walls && rng_hash(street_col, row) % 10 < 2 + building.seed / 256 % 3) {
            brick.dots = building.seed / 1024 % 3 ? SMALL_WINDOW : WINDOW;
            brick.window = true;
        }
        if (brick.dots)
            city->bricks[city->brick_count++] = brick;
    }
}

void city_draw(struct city *city, struct backdrop *backdrop, int64_t step, struct glow glow)
{
    const struct stage *stage = &backdrop->stage;
    const int64_t drifted = backdrop->seed + step / DRIFT_STEPS;
    if (drifted != city->built_for) {
        city->built_for = drifted;
        city->brick_count = 0;
        for (int col = 0; col < stage->cols; col++)
            build_column(city, stage, col, drifted + col);
    }
    const float reach = 1.1F * stage_unit(stage) * stage->aspect;
    for (int i = 0; i < city->brick_count; i++) {
        const struct brick *brick = &city->bricks[i];
        const float light = glow.ground * (1 - fabsf((float)brick->col - glow.x) / reach);
        if (brick->window)
            backdrop_add(backdrop, brick->index, brick->dots, HUE_GOLD,
                         brick->index % 3 ? LEVEL_DIM : LEVEL_MID);
        else if (light > 0.2F)
            backdrop_add(backdrop, brick->index, brick->dots, glow.hue,
                         light > 0.5F ? LEVEL_MID : 0);
        else
            backdrop_add(backdrop, brick->index, brick->dots, HUE_SMOKE, LEVEL_MID);
    }
}
