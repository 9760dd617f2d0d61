#include "render/water.h"

#include <stdlib.h>

#include "base/noise.h"
#include "render/glyphs.h"

enum { LINES_IN_A_ROW = 2, WAVE_STEPS = 80 };
enum { BRIGHTEST = 56 }; /* of what it mirrors, or letters would show as tiles */

#define MIRRORED 0.88F /* the share of the sky that the water shows */
#define GLINT 0.66F    /* a crest higher than this catches a star */

static const struct rgb deep = {1, 2, 7};

void water_resize(struct water *water, const struct stage *stage)
{
    const int area = (stage->rows - stage->ground) * stage->cols;
    MEMORY_RENEW(water->glints, area);
    MEMORY_RENEW(water->crests, area * LINES_IN_A_ROW);
}

void water_free(struct water *water)
{
    free(water->glints);
    free(water->crests);
}

/* Waves are longer near the viewer, and each line of them rises and falls by itself. */
static void raise_waves(struct water *water, const struct backdrop *backdrop, int lines)
{
    const struct stage *stage = backdrop->stage;
    for (int line = 0; line < lines; line++) {
        const float length = mix(1.7F, 2 + stage_unit(stage) / 20, (float)line / (float)lines);
        const float time =
            noise_drift(backdrop->step + (int64_t)line * 37, WAVE_STEPS) + (float)(line * 19);
        for (int col = 0; col < stage->cols; col++)
            water->crests[line * stage->cols + col] =
                noise_at((float)col / length + (float)line * 0.37F, time);
    }
}

/* Rows of sky in one row of water. */
static float squeeze_of(const struct stage *stage)
{
    return MIRRORED * (float)stage->ground / (float)(stage->rows - stage->ground);
}

/* The mean of the crests round a cell, taken mostly sideways. */
static float swell_at(const struct water *water, const struct stage *stage, int col, int row)
{
    const float *line = &water->crests[(size_t)row * LINES_IN_A_ROW * (size_t)stage->cols];
    float sum = 0;
    for (int x = col - 2; x <= col + 2; x++)
        sum +=
            line[iclamp(x, 0, stage->cols - 1)] + line[stage->cols + iclamp(x, 0, stage->cols - 1)];
    return sum / 10;
}

static void paint_row(const struct water *water, const struct backdrop *backdrop, int row)
{
    const struct stage *stage = backdrop->stage;
    struct rgb *backgrounds = backdrop->frame->backgrounds;
    const int first = (int)((float)row * squeeze_of(stage));
    const int last =
        iclamp((int)((float)(row + 1) * squeeze_of(stage)) - 1, first, stage->ground - 1);
    for (int col = 0; col < stage->cols; col++) {
        const float crest = swell_at(water, stage, col, row);
        int sums[3] = {0};
        for (int up = first; up <= last; up++) {
            /* Each row of sky is taken from a little to one side, which blurs them together. */
            const int from =
                iclamp(col + iround((crest - 0.5F) * 6) + up * 3 % 7 - 3, 0, stage->cols - 1);
            const struct rgb sky = backgrounds[(stage->ground - 1 - up) * stage->cols + from];
            const int brightness = rgb_brightness(sky);
            const int share = brightness > BRIGHTEST ? 256 * BRIGHTEST / brightness : 256;
            sums[0] += sky.red * share;
            sums[1] += sky.green * share;
            sums[2] += sky.blue * share;
        }
        const float share = mix(0.15F, 1.3F, crest) / (float)(256 * (last - first + 1));
        backgrounds[(stage->ground + row) * stage->cols + col] =
            (struct rgb){(uint8_t)((float)deep.red + (float)sums[0] * share),
                         (uint8_t)((float)deep.green + (float)sums[1] * share),
                         (uint8_t)((float)deep.blue + (float)sums[2] * share)};
    }
}

/* A dash a cell wide. */
static void glint(struct water *water, const struct stage *stage, int col, int line, int hue,
                  int level)
{
    const int index = line / LINES_IN_A_ROW * stage->cols + col;
    struct light *cell = &water->glints[index];
    if (level > cell->level) {
        cell->level = (uint8_t)level;
        cell->hue = (uint8_t)hue;
    }
    cell->dots |= (uint8_t)(3 << dot_number(0, line * DOTS_DOWN / LINES_IN_A_ROW));
}

static void mirror_lights(struct water *water, const struct backdrop *backdrop, int lines)
{
    const struct stage *stage = backdrop->stage;
    const float scale = LINES_IN_A_ROW / squeeze_of(stage);
    for (const struct light *light = backdrop->lights;
         light < backdrop->lights + backdrop->light_count; light++) {
        const int up = stage->ground - 1 - light->row;
        const int line = (int)((float)up * scale);
        const int col = light->col;
        const float crest = line < lines ? water->crests[line * stage->cols + col] : 0;
        /* Few levels, since each change is drawn. */
        const bool bright = light->level >= LEVEL_LIGHT - 30;
        if (light->level >= LEVEL_MID && crest > GLINT)
            glint(water, stage, col, line, light->hue,
                  crest > 0.9F && bright    ? LEVEL_PALE
                  : crest > 0.78F && bright ? LEVEL_FULL
                                            : LEVEL_DIM);
    }
}

/* Lights on the shore lay broken columns on the water. Bare water shows by its highest crests. */
static void mirror_shore(struct water *water, const struct backdrop *backdrop, int lines)
{
    const struct stage *stage = backdrop->stage;
    const struct tile *shore =
        &backdrop->frame->tiles[(size_t)(stage->ground - 1) * (size_t)stage->cols];
    const bool bare = backdrop->frame->paint < PAINT_GREYS;
    for (int line = 0; line < (bare ? lines : lines / 3 + 1); line++) {
        for (int col = 0; col < stage->cols; col++) {
            const float crest = water->crests[line * stage->cols + col];
            const bool lamp = shore[col].weight == WEIGHT_BACKDROP && shore[col].hue == HUE_GOLD;
            if (lamp && crest > 0.4F + 1.3F * (float)line / (float)lines)
                glint(water, stage, col, line, HUE_GOLD, line ? LEVEL_DARK : LEVEL_DIM);
            else if (bare && crest > (line ? 0.88F : 0.4F))
                glint(water, stage, col, line, HUE_SMOKE, LEVEL_DIM);
        }
    }
}

void water_draw(struct water *water, const struct backdrop *backdrop)
{
    const struct stage *stage = backdrop->stage;
    const int rows = stage->rows - stage->ground;
    if (rows == 0)
        return;
    raise_waves(water, backdrop, rows * LINES_IN_A_ROW);
    for (int row = 0; row < rows && backdrop->frame->paint >= PAINT_GREYS; row++)
        paint_row(water, backdrop, row);
    mirror_shore(water, backdrop, rows * LINES_IN_A_ROW);
    mirror_lights(water, backdrop, rows * LINES_IN_A_ROW);
    for (int i = 0; i < rows * stage->cols; i++) {
        water->glints[i].index = stage->ground * stage->cols + i;
        if (water->glints[i].dots)
            glyph_put(backdrop->frame, backdrop->glyphs, &water->glints[i]);
        water->glints[i] = (struct light){0};
    }
}
