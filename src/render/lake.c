/* Water below the ground: the sky upside down, squeezed, dimmed and broken into level ripples. */
#include <stdlib.h>

#include "render/backdrop.h"

enum { RIPPLE_STEPS = 6, RIPPLE_PERIOD = 30, CELLS_PER_WAVE = 45, WAVE_STEPS = 200 };

void lake_resize(struct lake *lake, const struct stage *stage)
{
    const int rows = stage->rows - stage->ground;
    lake->cells = memory_replace(lake->cells, rows * stage->cols, sizeof *lake->cells);
    lake->ripples = memory_replace(lake->ripples, rows * DOTS_DOWN, sizeof *lake->ripples);
    bitset_resize(&lake->lit, rows * stage->cols);
}

void lake_free(struct lake *lake)
{
    free(lake->cells);
    free(lake->ripples);
    free(lake->lit.words);
}

/* A dash a cell wide, at `y` dots below the shore. */
static void glint(struct lake *lake, const struct stage *stage, int col, int y, int hue, int level)
{
    if (col < 0 || col >= stage->cols)
        return;
    const int index = y / DOTS_DOWN * stage->cols + col;
    struct light *cell = &lake->cells[index];
    if (level > cell->level) {
        cell->level = (uint8_t)level;
        cell->hue = (uint8_t)hue;
    }
    cell->dots |= (uint8_t)(3 << dot_number(0, y));
    bitset_add(&lake->lit, index);
}

/* Short waves come and go, thickest along the shore, so that the water shows with the sky dark. */
static void draw_waves(struct lake *lake, const struct backdrop *backdrop, int64_t step, int depth)
{
    const struct stage *stage = &backdrop->stage;
    for (int wave = 0; wave < stage->cols * depth / DOTS_DOWN / CELLS_PER_WAVE + stage->cols / 6;
         wave++) {
        const uint32_t seed =
            rng_hash(backdrop->seed + wave, (step + (int64_t)wave * 37) / WAVE_STEPS);
        const int y = wave < stage->cols / 6 ? 0 : (int)(seed / 4096 % (uint32_t)depth) & ~1;
        for (int i = 0; i < (y ? 2 : 6) + (int)(seed >> 30); i++)
            glint(lake, stage, (int)(seed % (uint32_t)stage->cols) + i - 2, y, HUE_SMOKE,
                  y ? LEVEL_DIM : LEVEL_MID);
    }
}

void lake_draw(struct lake *lake, struct backdrop *backdrop, int64_t step,
               const struct light *fireworks, int count)
{
    const struct stage *stage = &backdrop->stage;
    const int depth = (stage->rows - stage->ground) * DOTS_DOWN;
    if (depth == 0)
        return;
    const float phase = TAU * (float)(step / RIPPLE_STEPS % RIPPLE_PERIOD) / RIPPLE_PERIOD;
    for (int y = 0; y < depth; y += 2)
        lake->ripples[y] = iround((0.6F + (float)y / 16) * sinf((float)y * 1.1F - phase));
    draw_waves(lake, backdrop, step, depth);
    for (int i = 0; i < count; i++) {
        const struct light *light = &fireworks[i];
        const int y = stage->ground - 1 - light->index / stage->cols;
        /* Only every other row of dots, which leaves dark water between the ripples. */
        if (y % 2 == 0 && y < depth && light->level >= LEVEL_MID)
            glint(lake, stage, light->index % stage->cols + lake->ripples[y], y, light->hue,
                  light->level >= LEVEL_FULL + 40 ? LEVEL_MID + 1 : LEVEL_DIM + 1);
    }
    BITSET_EACH (walk, &lake->lit) {
        struct light *cell = &lake->cells[walk.member];
        backdrop_add(backdrop, stage->ground * stage->cols + walk.member, cell->dots, cell->hue,
                     cell->level);
        *cell = (struct light){0};
    }
    bitset_clear(&lake->lit);
}
