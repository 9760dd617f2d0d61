/*
 * An endless land that slides by a column at a time. Against a painted sky it is solid black, with
 * eighth blocks for roofs and a hazier row behind it. With no such sky it is drawn as an outline.
 */
#include "render/skyline.h"

#include <stdlib.h>

#include "base/noise.h"
#include "base/rng.h"
#include "render/glyphs.h"

enum { EIGHTHS = 8, LOWER_EIGHTH = 0x2581, LOTS_IN_A_BLOCK = 4 };
enum { DRIFT_STEPS = 40 * STEPS_PER_SECOND, WINDOW_STEPS = 150 * STEPS_PER_SECOND };

#define TALLEST 0.235F /* of the sky */
#define HAZE 0.52F     /* the share of the sky's light that shows through the far row */

void skyline_resize(struct skyline *skyline, enum land land, const struct stage *stage)
{
    skyline->land = land;
    skyline->built_for = -1;
    MEMORY_RENEW(skyline->columns, stage->cols);
    frame_resize(&skyline->band, stage->cols, stage->ground);
}

void skyline_free(struct skyline *skyline)
{
    free(skyline->columns);
    frame_free(&skyline->band);
}

static float share_of(uint32_t seed, int byte)
{
    return (float)(seed >> 8 * byte & 255) / 255;
}

/* Noise along the land, with features so many columns apart. */
static float land_noise(int64_t position, int width, float line)
{
    return noise_at(noise_drift(position, imax(width, 1)), line);
}

/* Where a lot starts in its block, give or take. */
static int lot_edge(int64_t block, int lot, int lot_width)
{
    const int shift =
        (int)(rng_hash(block, lot) % (uint32_t)(lot_width * 2 / 3 + 1)) - lot_width / 3;
    return lot * lot_width + (lot % LOTS_IN_A_BLOCK ? shift : 0);
}

/* Towers gather in districts. A tall one is stepped at the sides, and may carry a mast. */
static struct column building_at(int64_t position, int lot_width, float tallest)
{
    const int block_width = lot_width * LOTS_IN_A_BLOCK;
    const int64_t block = position / block_width;
    const int col = (int)(position % block_width);
    int lot = 0;
    while (col >= lot_edge(block, lot + 1, lot_width))
        lot++;
    const int left = col - lot_edge(block, lot, lot_width);
    const int right = lot_edge(block, lot + 1, lot_width) - 1 - col;
    const uint32_t seed = rng_hash(block, lot + LOTS_IN_A_BLOCK + 1) | 1;
    const float district = land_noise(position - left, lot_width * 5, 0);
    const float share = mix(0.14F, 1, share_of(seed, 1) * mix(0.25F, 1.15F, district));
    const bool stepped =
        share > 0.5F && seed % 3 == 0 && imin(left, right) < imax((left + right) / 4, 1);
    return (struct column){
        .height = iround(tallest * share * (stepped ? 0.8F : 1)),
        .mast = share > 0.62F && left == (left + right) / 2 ? iround(tallest * 0.2F) : 0,
        .seed = seed,
        .walls = (uint8_t)((left ? 0 : LEFT_DOTS) | (right ? 0 : RIGHT_DOTS))};
}

static int hill_at(int64_t position, int rows, float tallest, float line)
{
    const float shape =
        0.75F * land_noise(position, rows, line) + 0.25F * land_noise(position, rows / 3, line + 1);
    return iround(tallest * mix(0.08F, 1, shape * shape));
}

static void build(struct skyline *skyline, const struct stage *stage, int64_t drifted)
{
    const float tallest = TALLEST * EIGHTHS * stage_unit(stage);
    const int lot_width = iclamp(iround(stage_unit(stage) / 7), 4, 16);
    skyline->built_for = drifted;
    for (int col = 0; col < stage->cols; col++) {
        const int64_t position = drifted + col;
        struct column *column = &skyline->columns[col];
        if (skyline->land == LAND_CITY) {
            *column = building_at(position, lot_width, tallest);
            column->far_height =
                building_at(position + 5000, lot_width - 1, tallest * 0.8F).height +
                iround(tallest * 0.14F);
        } else {
            const int trees = (int)(rng_hash(position, 0) % 3);
            *column = (struct column){
                .height = hill_at(position, stage->ground, tallest * 0.75F, 2) + trees};
        }
        column->position = position;
    }
}

static void put(const struct backdrop *backdrop, int index, int dots, int hue, int level)
{
    glyph_put(backdrop->frame, backdrop->glyphs,
              &(struct light){index, (uint8_t)dots, (uint8_t)hue, (uint8_t)level, WEIGHT_BACKDROP,
                              0, 0, 0});
}

/* Each building has its own pattern and colour, and its lights go on and off over the minutes. */
static void put_windows(const struct backdrop *backdrop, const struct column *column, int index,
                        int floor)
{
    static const uint8_t patterns[][2] = {{0x01, 0x10}, {0x03, 0x30}, {0x05, 0}, {0x01, 0x10}};
    const uint32_t own = rng_hash(column->position, floor);
    const uint32_t roll = rng_hash(own, (backdrop->step + own) / WINDOW_STEPS);
    const float lit = column->seed ? mix(0.08F, 0.4F, share_of(column->seed, 2))
                      : floor      ? 0
                                   : 0.05F;
    const uint8_t *pattern = patterns[column->seed / 2 % COUNT(patterns)];
    const int dots =
        (share_of(roll, 0) < lit ? pattern[0] : 0) | (share_of(roll, 1) < lit ? pattern[1] : 0);
    const bool cold = share_of(column->seed, 3) > 0.8F;
    if (dots && !(column->walls & LEFT_DOTS))
        put(backdrop, index, dots, cold ? HUE_SMOKE : HUE_GOLD,
            iround(mix(cold ? LEVEL_MID : LEVEL_DARK, LEVEL_PALE + 8,
                       share_of(roll, 2) * share_of(roll, 2))));
}

/* An outline takes the hue of the strongest flash near it. */
static void put_outline(const struct backdrop *backdrop, int index, int dots)
{
    const struct stage *stage = backdrop->stage;
    const float reach = stage_unit(stage) * stage->aspect;
    int hue = HUE_SMOKE;
    float most = 0.008F;
    for (int i = 0; i < backdrop->sky->flash_count; i++) {
        const struct flash *flash = &backdrop->sky->flashes[i];
        const float light =
            flash->strength * (1 - fabsf((float)(index % stage->cols) - flash->at.x) / reach);
        hue = light > most ? flash->hue : hue;
        most = fmaxf(most, light);
    }
    put(backdrop, index, dots, hue, hue == HUE_SMOKE || most > 0.05F ? LEVEL_MID : LEVEL_DIM);
}

/* Only braille is sure to come with eighth blocks. */
static int height_of(const struct backdrop *backdrop, const struct column *column)
{
    const bool fine = backdrop->glyphs == GLYPHS_BRAILLE || backdrop->frame->paint < PAINT_GREYS;
    return fine ? column->height : (column->height + EIGHTHS / 2) / EIGHTHS * EIGHTHS;
}

static void paint_column(const struct backdrop *backdrop, const struct column *column, int col)
{
    const int floors = height_of(backdrop, column) / EIGHTHS;
    const struct stage *stage = backdrop->stage;
    const int far_floors = imin((column->far_height + EIGHTHS / 2) / EIGHTHS, stage->ground);
    for (int floor = 0; floor < imax(floors, far_floors); floor++) {
        struct rgb *rgb =
            &backdrop->frame->backgrounds[(stage->ground - 1 - floor) * stage->cols + col];
        const float share = floor < floors ? 0 : HAZE;
        *rgb =
            (struct rgb){(uint8_t)((float)rgb->red * share), (uint8_t)((float)rgb->green * share),
                         (uint8_t)((float)rgb->blue * share)};
    }
}

static void draw_column(const struct backdrop *backdrop, const struct column *column, int col)
{
    struct frame *frame = backdrop->frame;
    const bool solid = frame->paint >= PAINT_GREYS;
    const int height = height_of(backdrop, column);
    const int floors = height / EIGHTHS;
    const int part = height % EIGHTHS;
    const int tip = solid ? (height + column->mast) / EIGHTHS : floors;
    for (int floor = 0; floor <= tip && floor < backdrop->stage->ground; floor++) {
        const int index = (backdrop->stage->ground - 1 - floor) * frame->cols + col;
        if (floor < floors) {
            frame_put(frame, index, (struct tile){0});
            if (solid || !column->walls)
                put_windows(backdrop, column, index, floor);
            else
                put_outline(backdrop, index, column->walls);
        } else if (floor > floors) {
            put(backdrop, index, floor < tip ? LEFT_DOTS : 0x40, floor < tip ? HUE_SMOKE : HUE_RED,
                floor < tip ? LEVEL_DIM : LEVEL_FULL);
        } else if (!solid) {
            put_outline(backdrop, index,
                        (3 | column->walls) << (EIGHTHS - 1 - part) / 2 * DOTS_ACROSS);
        } else if (part) {
            frame_put(
                frame, index,
                (struct tile){(uint16_t)(LOWER_EIGHTH + part - 1), HUE_BLACK, 0, WEIGHT_BACKDROP});
        }
    }
}

/* Windows change by the second, and an outline with each flash. */
static void redraw(struct skyline *skyline, const struct backdrop *backdrop)
{
    const int64_t drifted = backdrop->seed + backdrop->step / DRIFT_STEPS;
    const int64_t second = backdrop->step / STEPS_PER_SECOND;
    const bool solid = backdrop->frame->paint >= PAINT_GREYS;
    const bool moved = drifted != skyline->built_for;
    struct backdrop band = *backdrop;
    if (moved)
        build(skyline, backdrop->stage, drifted);
    for (int col = 0; solid && col < backdrop->stage->cols; col++)
        paint_column(backdrop, &skyline->columns[col], col);
    if (solid && !moved && second == skyline->drawn_for)
        return;
    skyline->drawn_for = second;
    band.step = second * STEPS_PER_SECOND;
    band.frame = &skyline->band;
    band.frame->paint = backdrop->frame->paint;
    frame_clear(band.frame);
    for (int col = 0; col < backdrop->stage->cols; col++)
        draw_column(&band, &skyline->columns[col], col);
}

void skyline_draw(struct skyline *skyline, const struct backdrop *backdrop)
{
    struct frame *frame = backdrop->frame;
    if (skyline->land != LAND_NONE)
        redraw(skyline, backdrop);
    BITSET_EACH (walk, &skyline->band.lit) {
        const struct tile tile = skyline->band.tiles[walk.member];
        if (frame->tiles[walk.member].weight == WEIGHT_HELD)
            continue;
        frame_put(frame, walk.member, tile);
        if (tile.glyph == GLYPH_BLANK)
            bitset_remove(&frame->lit, walk.member);
    }
}
