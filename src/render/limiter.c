/*
 * The picture is measured in blocks, and watched in overlapping patches of about the least area
 * that WCAG counts. A flash is a rise and a fall. A patch may rise twice in a second, which leaves
 * room for three falls. Until it may rise again, it is dimmed to just under a rise.
 */
#include "render/limiter.h"

#include <stdlib.h>

#include "base/rng.h"

enum { BLOCK_COLS = 4, BLOCK_ROWS = 2, PATCH_ACROSS = 5, PATCH_DOWN = 4 };
enum { GENTLE_PASSES = 4, PASSES = 8 };
enum measure { LUMINANCE, REDNESS, MEASURES };

#define WINDOW 1.1 /* seconds, since frames reach the screen unevenly */

/* WCAG's are 0.1 and 20/320. These leave a margin for other fonts and other patches. */
static const float fine_swings[MEASURES] = {0.08F, 0.048F};

/* Where it has had to act, another font or patch might see flashes that ours did not. */
#define WARY_MARGIN 0.55F
#define WARY_SECONDS 3.0

struct amount {
    float of[MEASURES];
};

struct watch {
    float extreme; /* the highest since it rose, or the lowest since it fell */
    bool high;
    double rises[2]; /* the times of the last two, latest first */
};

struct block {
    struct amount background, all; /* sums over its cells */
    struct amount strip;           /* and over the blocks from here across a patch */
    struct amount patch;           /* the mean of the patch that starts here */
    struct watch watches[MEASURES];
    float gain;
};

struct limiter {
    int cols, rows, across, down;
    int patch_across, patch_down;
    struct block *blocks;
    double wary_until;
    float swings[MEASURES];
    float linear[256];
    struct amount colours[256];
};

static struct amount amount_of(const struct limiter *limiter, struct rgb rgb)
{
    const float red = limiter->linear[rgb.red];
    const float green = limiter->linear[rgb.green];
    const float blue = limiter->linear[rgb.blue];
    return (struct amount){{0.2126F * red + 0.7152F * green + 0.0722F * blue, red - green - blue}};
}

static void add(struct amount *sum, struct amount amount, float share)
{
    for (int measure = 0; measure < MEASURES; measure++)
        sum->of[measure] += amount.of[measure] * share;
}

struct limiter *limiter_create(void)
{
    struct limiter *limiter = memory_take(1, sizeof *limiter);
    for (int i = 0; i < 256; i++) {
        const float share = (float)i / 255;
        limiter->linear[i] =
            share <= 0.04045F ? share / 12.92F : powf((share + 0.055F) / 1.055F, 2.4F);
    }
    for (int i = 0; i < 256; i++)
        limiter->colours[i] = amount_of(limiter, rgb_of_colour(i));
    return limiter;
}

void limiter_destroy(struct limiter *limiter)
{
    free(limiter->blocks);
    free(limiter);
}

static void resize(struct limiter *limiter, const struct frame *frame, double now)
{
    /* A resize blanks the screen, and must not earn more rises. */
    const double last = limiter->blocks ? now : -INFINITY;
    limiter->cols = frame->cols;
    limiter->rows = frame->rows;
    limiter->across = (frame->cols + BLOCK_COLS - 1) / BLOCK_COLS;
    limiter->down = (frame->rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
    limiter->patch_across = imin(PATCH_ACROSS, limiter->across);
    limiter->patch_down = imin(PATCH_DOWN, limiter->down);
    limiter->blocks =
        memory_replace(limiter->blocks, limiter->across * limiter->down, sizeof *limiter->blocks);
    for (int i = 0; i < limiter->across * limiter->down; i++)
        for (int measure = 0; measure < MEASURES; measure++)
            limiter->blocks[i].watches[measure] = (struct watch){.rises = {last, last - WINDOW}};
}

static struct block *block_at(const struct limiter *limiter, int col, int row)
{
    return &limiter->blocks[(unsigned)row / BLOCK_ROWS * (unsigned)limiter->across +
                            (unsigned)col / BLOCK_COLS];
}

/* The share of its cell that a glyph inks. */
static float cover_of(uint16_t glyph)
{
    if (glyph >> 8 == 0x28)
        return 0.033F * (float)dots_in(glyph & 0xffU);
    if (glyph >> 4 == 0x258)
        return glyph == 0x2580 ? 0.5F : (float)(glyph & 15) / 8;
    return glyph == '.' || glyph == 0xb7 ? 0.033F : 0.15F;
}

static struct amount ink_of(const struct limiter *limiter, const struct frame *frame,
                            struct tile tile)
{
    return limiter->colours[frame_colour(frame, tile)];
}

static void measure_blocks(struct limiter *limiter, const struct frame *frame, bool repainted)
{
    const bool painted = frame->paint >= PAINT_GREYS;
    const int count = limiter->across * limiter->down;
    for (int i = 0; repainted && i < count; i++)
        limiter->blocks[i].background = (struct amount){{0}};
    for (int row = 0; repainted && painted && row < frame->rows; row++)
        for (int col = 0; col < frame->cols; col++)
            add(&block_at(limiter, col, row)->background,
                amount_of(limiter, frame->backgrounds[row * frame->cols + col]), 1);
    for (int i = 0; i < count; i++)
        limiter->blocks[i].all = limiter->blocks[i].background;
    BITSET_EACH (walk, &frame->lit) {
        const struct tile tile = frame->tiles[walk.member];
        const int row = bitset_row(&walk, frame->cols);
        struct block *block = block_at(limiter, walk.member - row * frame->cols, row);
        const float cover = cover_of(tile.glyph);
        add(&block->all, ink_of(limiter, frame, tile), cover);
        add(&block->all, block->background, -cover / (BLOCK_COLS * BLOCK_ROWS));
    }
}

static void measure_patches(struct limiter *limiter)
{
    const int across = limiter->across;
    const float share = 1.0F / (BLOCK_COLS * BLOCK_ROWS * PATCH_ACROSS * PATCH_DOWN);
    for (int row = limiter->down - 1; row >= 0; row--) {
        for (int col = 0; col + limiter->patch_across <= across; col++) {
            struct block *block = &limiter->blocks[row * across + col];
            struct amount strip = {{0}};
            struct amount patch = {{0}};
            for (int i = 0; i < limiter->patch_across; i++)
                add(&strip, block[i].all, share);
            block->strip = strip;
            for (int i = 0; i < limiter->patch_down && row + i < limiter->down; i++)
                add(&patch, block[(ptrdiff_t)i * across].strip, 1);
            block->patch = patch;
        }
    }
}

/* What a patch's light must be multiplied by. */
static float gain_for(const struct limiter *limiter, const struct block *block, double now,
                      bool calm)
{
    float gain = 1;
    for (int measure = 0; measure < MEASURES; measure++) {
        const struct watch *watch = &block->watches[measure];
        const float ceiling = watch->extreme + limiter->swings[measure];
        if (block->patch.of[measure] >= ceiling && !watch->high &&
            (calm || now - watch->rises[1] < WINDOW))
            gain = fminf(gain, 0.93F * ceiling / block->patch.of[measure]);
    }
    return gain;
}

/* Gives each block the least gain of the patches over it. Returns whether any is under 1. */
static bool set_gains(struct limiter *limiter, double now, bool calm)
{
    bool any = false;
    for (int row = 0; row + limiter->patch_down <= limiter->down; row++) {
        for (int col = 0; col + limiter->patch_across <= limiter->across; col++) {
            struct block *first = &limiter->blocks[row * limiter->across + col];
            const float gain = gain_for(limiter, first, now, calm);
            if (gain == 1)
                continue;
            for (int i = 0; !any && i < limiter->across * limiter->down; i++)
                limiter->blocks[i].gain = 1;
            any = true;
            for (int i = 0; i < limiter->patch_across * limiter->patch_down; i++) {
                struct block *block =
                    &first[i / limiter->patch_across * limiter->across + i % limiter->patch_across];
                block->gain = fminf(block->gain, gain);
            }
        }
    }
    return any;
}

/* The gain of a cell, eased towards any dimmer block near it so that no edge shows. */
static float gain_at(const struct limiter *limiter, int col, int row)
{
    float sum = 0;
    for (int y = row - 2; y <= row + 2; y++)
        for (int x = col - 4; x <= col + 4; x += 2)
            sum +=
                block_at(limiter, iclamp(x, 0, limiter->cols - 1), iclamp(y, 0, limiter->rows - 1))
                    ->gain;
    return sum / 25;
}

/* Darker shades first. If none is dark enough, some glyphs go, though letters only at the last. */
static struct tile dimmed(const struct limiter *limiter, const struct frame *frame, int index,
                          float gain, int pass)
{
    struct tile tile = frame->tiles[index];
    const float wanted = gain * ink_of(limiter, frame, tile).of[LUMINANCE];
    const float dither = (float)(rng_hash(index, pass) % 256) / 256;
    float now = wanted / gain;
    while (now > wanted && tile.shade > SHADE_EMBER) {
        struct tile darker = tile;
        darker.shade--;
        const float next = ink_of(limiter, frame, darker).of[LUMINANCE];
        if (wanted > mix(next, now, dither))
            return tile;
        tile = darker;
        now = next;
    }
    if (wanted < now * dither && (tile.weight != WEIGHT_HELD || pass >= GENTLE_PASSES))
        return (struct tile){0};
    return tile;
}

static void dim(const struct limiter *limiter, struct frame *frame, int pass)
{
    for (int index = 0; index < frame->cols * frame->rows; index++) {
        const int col = index % frame->cols;
        const int row = index / frame->cols;
        const float own = block_at(limiter, col, row)->gain;
        const float gain = pass < GENTLE_PASSES ? gain_at(limiter, col, row)
                           : own < 1 ? own * (float)(PASSES - 1 - pass) / GENTLE_PASSES + 1e-6F
                                     : 1;
        if (gain > 0.999F)
            continue;
        const float scale = sqrtf(gain); /* a channel goes with about the root of its light */
        struct rgb *rgb = &frame->backgrounds[index];
        *rgb =
            (struct rgb){(uint8_t)((float)rgb->red * scale), (uint8_t)((float)rgb->green * scale),
                         (uint8_t)((float)rgb->blue * scale)};
        if (frame->tiles[index].glyph)
            frame->tiles[index] = dimmed(limiter, frame, index, gain, pass);
    }
}

static void follow(struct watch *watch, float value, float swing, double now)
{
    const float back = watch->high ? watch->extreme - value : value - watch->extreme;
    if (back < 0 || back >= swing)
        watch->extreme = value;
    if (back < swing)
        return;
    watch->high = !watch->high;
    if (watch->high) {
        watch->rises[1] = watch->rises[0];
        watch->rises[0] = now;
    }
}

bool limiter_apply(struct limiter *limiter, struct frame *frame, double now, bool calm)
{
    if (frame->cols != limiter->cols || frame->rows != limiter->rows)
        resize(limiter, frame, now);
    for (int measure = 0; measure < MEASURES; measure++)
        limiter->swings[measure] =
            fine_swings[measure] * (!calm && now < limiter->wary_until ? WARY_MARGIN : 1);
    int pass = 0;
    for (;; pass++) {
        measure_blocks(limiter, frame, frame->repainted);
        measure_patches(limiter);
        if (pass == PASSES || !set_gains(limiter, now, calm))
            break;
        dim(limiter, frame, pass);
        frame->repainted = true;
    }
    for (int i = 0; i < limiter->across * limiter->down; i++) {
        struct block *block = &limiter->blocks[i];
        for (int measure = 0; measure < MEASURES; measure++)
            follow(&block->watches[measure],
                   block->patch.of[measure] > 0 ? block->patch.of[measure] : 0,
                   limiter->swings[measure], now);
    }
    if (pass > 0 && now >= limiter->wary_until)
        limiter->wary_until = now + WARY_SECONDS;
    return pass > 0;
}
