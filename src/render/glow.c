/*
 * Each lit cell gives light of its hue, which is spread at three widths and added up: a shine in
 * the cells next to it, a halo of about 1/30 of the height, and a wash of about 1/6. The last two
 * are blurred on coarse fields. Flashes add to them, and smoke makes whatever reaches it brighter.
 */
#include "render/glow.h"

#include <stdlib.h>

#include "base/noise.h"
#include "render/field.h"

enum { ROWS_PER_HALO = 28, WASH_SCALE = 4, BRIGHTEST_HUE = 150, BESIDE_LETTERS = 44 };

/* The share of a cell's light that each width gets. */
#define SHINE 0.085F
#define HALO 0.33F
#define WASH 0.46F

#define LETTER_HALO 0.4F /* letters are solid, and would flood the sky */
#define LETTER 0.8F      /* of its hue, behind a letter */
#define CLEAR_AIR 0.66F  /* how much of the wash and the flashes it sends back, */
#define SMOKE 2.1F       /* what thick smoke adds to that, */
#define EVEN_SMOKE 1.1F  /* and what stands for both where billows cannot be shown */
#define CEILING 165.0F   /* what a channel tends to, so that dots always stand out */
#define WHITE 100.0F     /* what bright light adds to every channel, */
#define HOTTEST 80.0F    /* and what the very brightest adds to that */
#define PURITY 0.55F     /* the share of grey that is taken out where hues mix */

static const colour night = {3, 4, 13, 0};
static const colour horizon = {33, 21, 56, 0};

struct glow {
    struct stage stage;
    int across, down; /* cells in a sample of the halo */
    colour *shine;    /* one a cell, with a margin all round; dark between calls */
    struct field halo, wash;
    float *smoke; /* one for each sample of the halo */
    colour *row;
    uint16_t *sample_cols; /* of the halo, for each column */
};

struct glow *glow_create(void)
{
    return memory_take(1, sizeof(struct glow));
}

void glow_destroy(struct glow *glow)
{
    field_free(&glow->halo);
    field_free(&glow->wash);
    free(glow->shine);
    free(glow->smoke);
    free(glow->row);
    free(glow->sample_cols);
    free(glow);
}

static int divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

void glow_resize(struct glow *glow, const struct stage *stage)
{
    struct field *halo = &glow->halo;
    glow->stage = *stage;
    glow->down = imax(iround(stage_unit(stage) / ROWS_PER_HALO + 0.2F), 1);
    glow->across = 2 * glow->down;
    field_resize(halo, divide_up(stage->cols, glow->across), divide_up(stage->ground, glow->down));
    field_resize(&glow->wash, divide_up(halo->cols, WASH_SCALE), divide_up(halo->rows, WASH_SCALE));
    MEMORY_RENEW(glow->shine, (stage->cols + 4) * (stage->ground + 2));
    MEMORY_RENEW(glow->smoke, halo->cols * halo->rows);
    MEMORY_RENEW(glow->row, stage->cols);
    MEMORY_RENEW(glow->sample_cols, stage->cols);
    for (int col = 0; col < stage->cols; col++)
        glow->sample_cols[col] = (uint16_t)(col / glow->across);
}

/* The light that comes out as a hue's glow, once its grey has been taken out. A pale hue gives
 * less, or it would flood the sky. */
static colour colour_of(int hue)
{
    const struct rgb rgb = hues[hue].glow;
    const float grey = (float)imin(rgb.red, imin(rgb.green, rgb.blue)) * (PURITY / (1 - PURITY));
    const int brightness = rgb_brightness(rgb);
    const float share = brightness > BRIGHTEST_HUE ? BRIGHTEST_HUE / (float)brightness : 1;
    return ((colour){rgb.red, rgb.green, rgb.blue, 0} + grey) * share;
}

/* A bell round the first dot of the head, five cells wide and three high. */
static void add_shine(colour *cell, int stride, unsigned dots, colour light)
{
    static const float across[DOTS_ACROSS][5] = {{0.24F, 0.77F, 0.97F, 0.48F, 0.1F},
                                                 {0.1F, 0.48F, 0.97F, 0.77F, 0.24F}};
    static const float down[DOTS_DOWN][3] = {
        {0.55F, 0.8F, 0.06F}, {0.32F, 0.98F, 0.15F}, {0.15F, 0.98F, 0.32F}, {0.06F, 0.8F, 0.55F}};
    const int dot = __builtin_ctz(dots);
    for (int y = 0; y < 3; y++) {
        const colour line = light * down[dot / DOTS_ACROSS][y];
        for (int x = 0; x < 5; x++)
            cell[(y - 1) * stride + x - 2] += line * across[dot % DOTS_ACROSS][x];
    }
}

static void gather(struct glow *glow, const struct glow_input *input)
{
    const int cols = glow->stage.cols;
    const float per_sample = input->strength / (float)(glow->across * glow->down);
    for (const struct light *light = input->lights; light < input->lights + input->light_count;
         light++) {
        const int row = light->row;
        const int col = light->col;
        const float level = (float)light->level / LEVEL_MAX;
        const float heads = (float)light->shine / 16;
        const float share =
            light->weight == WEIGHT_HELD ? LETTER_HALO : level * (0.36F + 0.95F * level);
        const colour given = colour_of(light->hue) * share;
        glow->halo.samples[row / glow->down * glow->halo.cols + glow->sample_cols[col]] +=
            given * (per_sample * (1 + heads * 0.3F));
        if (heads > 0 && input->fine)
            add_shine(&glow->shine[(row + 1) * (cols + 4) + col + 2], cols + 4, light->dots,
                      given * (SHINE * input->strength * heads));
    }
}

static void spread(struct glow *glow)
{
    const struct field *halo = &glow->halo;
    field_clear(&glow->wash);
    for (int row = 0; row < halo->rows; row++)
        for (int col = 0; col < halo->cols; col++)
            glow->wash.samples[row / WASH_SCALE * glow->wash.cols + col / WASH_SCALE] +=
                halo->samples[row * halo->cols + col] / (WASH_SCALE * WASH_SCALE);
    field_blur(&glow->halo, 2);
    field_blur(&glow->wash, 2);
}

/* From a place to the middle of a sample of the halo, in rows. */
static struct vec offset(const struct glow *glow, struct vec from, int col, int row)
{
    return (struct vec){(((float)col + 0.5F) * (float)glow->across - from.x) / glow->stage.aspect,
                        ((float)row + 0.5F) * (float)glow->down - from.y};
}

static void add_puff(struct glow *glow, const struct puff *puff)
{
    const float reach = puff->radius * glow->stage.aspect;
    const int left = imax(ifloor((puff->at.x - reach) / (float)glow->across), 0);
    const int right = imin(ifloor((puff->at.x + reach) / (float)glow->across), glow->halo.cols - 1);
    const int top = imax(ifloor((puff->at.y - puff->radius) / (float)glow->down), 0);
    const int bottom =
        imin(ifloor((puff->at.y + puff->radius) / (float)glow->down), glow->halo.rows - 1);
    for (int row = top; row <= bottom; row++) {
        for (int col = left; col <= right; col++) {
            const struct vec to = offset(glow, puff->at, col, row);
            const float inside = 1 - (to.x * to.x + to.y * to.y) / (puff->radius * puff->radius);
            glow->smoke[row * glow->halo.cols + col] += inside > 0 ? puff->density * inside : 0;
        }
    }
}

/* Noise breaks the puffs into billows. It is read at a slant, or they would be square. */
static float smoke_at(const struct glow *glow, int col, int row, int64_t step)
{
    const float amount = glow->smoke[row * glow->halo.cols + col];
    if (amount <= 0)
        return 0;
    const float scale = (float)glow->down / stage_unit(&glow->stage);
    const float x = (float)(4 * col + 4 * row) * scale - noise_drift(step, 9 * STEPS_PER_SECOND);
    const float y = (float)(6 * row - 3 * col) * scale + noise_drift(step, 16 * STEPS_PER_SECOND);
    const float billows = 0.62F * noise_at(x, y) + 0.38F * noise_at(2 * x + 9, 2 * y);
    return amount / (0.6F + amount) * smooth_step(fclamp(2.6F * billows - 0.85F, 0, 1));
}

static void add_flash(const struct glow *glow, const struct flash *flash, float strength, int row)
{
    const colour light = colour_of(flash->hue) * (flash->strength * strength);
    const float scale = 1 / (flash->radius * flash->radius);
    for (int col = 0; col < glow->halo.cols; col++) {
        const struct vec to = offset(glow, flash->at, col, row);
        const float square = (to.x * to.x + to.y * to.y) * scale;
        /* The second term keeps the far sky dark. */
        glow->row[col] += light / (1 + square + square * square / 24);
    }
}

/* `low` is 1 at the ground. In greys it is an even band, for the skyline to stand against. */
static float horizon_at(const struct glow *glow, const struct glow_input *input, int col, float low)
{
    const float x =
        3 * (float)col / (float)glow->halo.cols + noise_drift(input->step, 90 * STEPS_PER_SECOND);
    return input->fine ? low * low * (0.55F + 0.6F * noise_at(x, 0)) : fminf(2.4F * low, 0.68F);
}

/* Leaves all but the shine in the halo's field. */
static void compose(struct glow *glow, const struct glow_input *input)
{
    const struct field *halo = &glow->halo;
    memset(glow->smoke, 0, (size_t)halo->cols * (size_t)halo->rows * sizeof *glow->smoke);
    for (int i = 0; input->fine && i < input->sky->puff_count; i++)
        add_puff(glow, &input->sky->puffs[i]);
    for (int row = 0; row < halo->rows; row++) {
        field_enlarge_row(&glow->wash, WASH_SCALE, WASH_SCALE, row, glow->row, halo->cols);
        for (int col = 0; col < halo->cols; col++)
            glow->row[col] *= WASH;
        for (int i = 0; i < input->sky->flash_count; i++)
            add_flash(glow, &input->sky->flashes[i], input->strength, row);
        const float low = fclamp(
            2.2F * ((float)row + 0.5F) * (float)glow->down / (float)glow->stage.ground - 1.2F, 0,
            1);
        for (int col = 0; col < halo->cols; col++) {
            colour *sample = &halo->samples[row * halo->cols + col];
            const float smoke = smoke_at(glow, col, row, input->step);
            const float air = input->fine ? CLEAR_AIR + SMOKE * smoke : EVEN_SMOKE;
            *sample = night + *sample * HALO + glow->row[col] * air;
            if (low > 0)
                *sample += horizon * (input->horizon * horizon_at(glow, input, col, low));
        }
    }
}

/* Rolls bright light off, keeping its hue, until the very brightest turns white. */
static struct rgb exposed(colour light)
{
    const float high = light[0] > light[1] ? light[0] : light[1];
    const float low = light[0] < light[1] ? light[0] : light[1];
    const float most = high > light[2] ? high : light[2];
    const float scale = CEILING / (CEILING + most);
    const float over = (1 - scale) * (1 - scale);
    colour shown = (light - PURITY * (low < light[2] ? low : light[2])) * scale;
    /* Dim gold would be brown and bright gold peach, so it runs from dark red to yellow. */
    const float gold = (shown[0] < 2.2F * shown[1] ? shown[0] : 2.2F * shown[1]) - 2 * shown[2];
    if (gold > 0)
        shown +=
            gold * ((colour){-0.1F, -0.15F, 0.15F, 0} + (colour){0.8F, 0.75F, -0.6F, 0} * over);
    shown += over * over * (WHITE + HOTTEST * over * over) + 0.5F;
    return (struct rgb){(uint8_t)imin((int)shown[0], 255), (uint8_t)imin((int)shown[1], 255),
                        (uint8_t)iclamp((int)shown[2], 0, 255)};
}

/* No flash next to a letter may outshine it. */
static void shade_round(const struct stage *stage, const struct light *letter,
                        struct rgb *backgrounds)
{
    for (int row = imax(letter->row - 1, 0); row <= imin(letter->row + 1, stage->ground - 1);
         row++) {
        for (int col = imax(letter->col - 1, 0); col <= imin(letter->col + 1, stage->cols - 1);
             col++) {
            struct rgb *rgb = &backgrounds[row * stage->cols + col];
            const int brightness = rgb_brightness(*rgb);
            if (brightness > BESIDE_LETTERS)
                *rgb = (struct rgb){(uint8_t)(rgb->red * BESIDE_LETTERS / brightness),
                                    (uint8_t)(rgb->green * BESIDE_LETTERS / brightness),
                                    (uint8_t)(rgb->blue * BESIDE_LETTERS / brightness)};
        }
    }
}

/* A letter lights the cells that it is in, as far as its dots fill them. */
static void light_letter(const struct light *light, float strength, struct rgb *rgb)
{
    const struct rgb ink = rgb_of_colour(hues[light->hue].ramp[SHADE_FULL]);
    const struct rgb own = hues[light->hue].glow;
    const float filled = (float)dots_in(light->dots) / (DOTS_ACROSS * DOTS_DOWN);
    const float share = fminf(2 * strength, 1) * LETTER * filled * filled * sqrtf(filled) *
                        mix(0.8F, 1.1F, noise_corner(light->index, light->index / NOISE_PERIOD));
    const colour lit =
        (colour){rgb->red, rgb->green, rgb->blue, 0} * (1 - share) +
        ((colour){own.red, own.green, own.blue, 0} + (colour){ink.red, ink.green, ink.blue, 0}) *
            (share / 2);
    *rgb = (struct rgb){(uint8_t)lit[0], (uint8_t)lit[1], (uint8_t)lit[2]};
}

void glow_paint(struct glow *glow, const struct glow_input *input, struct rgb *backgrounds)
{
    const int cols = glow->stage.cols;
    field_clear(&glow->halo);
    gather(glow, input);
    spread(glow);
    compose(glow, input);
    for (int row = 0; row < glow->stage.ground; row++) {
        const colour *shine = &glow->shine[(row + 1) * (cols + 4) + 2];
        field_enlarge_row(&glow->halo, glow->across, glow->down, row, glow->row, cols);
        for (int col = 0; col < cols; col++)
            backgrounds[row * cols + col] = exposed(glow->row[col] + shine[col]);
    }
    for (int i = 0; i < input->light_count; i++)
        if (input->lights[i].weight == WEIGHT_HELD)
            shade_round(&glow->stage, &input->lights[i], backgrounds);
    for (int i = 0; i < input->light_count; i++)
        if (input->lights[i].weight == WEIGHT_HELD)
            light_letter(&input->lights[i], input->strength, &backgrounds[input->lights[i].index]);
    memset(glow->shine, 0, (size_t)(cols + 4) * (size_t)(glow->stage.ground + 2) * sizeof(colour));
}
