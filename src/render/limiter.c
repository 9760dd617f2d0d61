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

/* Blocks ink so much of a cell that a patch between two of ours can differ far more from both. */
#define BLOCKS_MARGIN 0.6F

typedef float amount __attribute__((vector_size(MEASURES * sizeof(float))));

struct watch {
    float extreme; /* the highest since it rose, or the lowest since it fell */
    bool high;
};

/* Each array has an entry for each block, and for the patch that starts there. They are apart so
 * that a frame with no flash reads little memory. */
struct limiter {
    int cols, rows, across, down;
    int patch_across, patch_down;
    amount *backgrounds, *sums; /* over a block's cells */
    amount *patches;            /* the mean */
    struct watch (*watches)[MEASURES];
    double (*rises)[MEASURES][2]; /* the times of the last two, latest first */
    float *gains;
    amount *inks; /* one a cell: what its glyph adds to its block */
    double wary_until;
    amount swings;
    amount channels[3][256], colours[256];
};

static amount amount_of(const struct limiter *limiter, struct rgb rgb)
{
    return limiter->channels[0][rgb.red] + limiter->channels[1][rgb.green] +
           limiter->channels[2][rgb.blue];
}

struct limiter *limiter_create(void)
{
    struct limiter *limiter = memory_take(1, sizeof *limiter);
    for (int i = 0; i < 256; i++) {
        const float share = (float)i / 255;
        const float linear =
            share <= 0.04045F ? share / 12.92F : powf((share + 0.055F) / 1.055F, 2.4F);
        limiter->channels[0][i] = (amount){0.2126F, 1} * linear;
        limiter->channels[1][i] = (amount){0.7152F, -1} * linear;
        limiter->channels[2][i] = (amount){0.0722F, -1} * linear;
    }
    for (int i = 0; i < 256; i++)
        limiter->colours[i] = amount_of(limiter, rgb_of_colour(i));
    return limiter;
}

void limiter_destroy(struct limiter *limiter)
{
    free(limiter->backgrounds);
    free(limiter->sums);
    free(limiter->patches);
    free(limiter->watches);
    free(limiter->rises);
    free(limiter->gains);
    free(limiter->inks);
    free(limiter);
}

static void resize(struct limiter *limiter, const struct frame *frame, double now)
{
    /* A resize blanks the screen, and must not earn more rises. */
    const double last = limiter->inks ? now : -INFINITY;
    limiter->cols = frame->cols;
    limiter->rows = frame->rows;
    limiter->across = (frame->cols + BLOCK_COLS - 1) / BLOCK_COLS;
    limiter->down = (frame->rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
    limiter->patch_across = imin(PATCH_ACROSS, limiter->across);
    limiter->patch_down = imin(PATCH_DOWN, limiter->down);
    const int count = limiter->across * limiter->down;
    MEMORY_RENEW(limiter->backgrounds, count);
    MEMORY_RENEW(limiter->sums, count);
    MEMORY_RENEW(limiter->patches, count);
    MEMORY_RENEW(limiter->watches, count);
    MEMORY_RENEW(limiter->rises, count);
    MEMORY_RENEW(limiter->gains, count);
    MEMORY_RENEW(limiter->inks, frame->cols * frame->rows);
    for (int i = 0; i < count * MEASURES; i++) {
        limiter->rises[i / MEASURES][i % MEASURES][0] = last;
        limiter->rises[i / MEASURES][i % MEASURES][1] = last - WINDOW;
    }
}

static unsigned block_at(const struct limiter *limiter, int col, int row)
{
    return (unsigned)row / BLOCK_ROWS * (unsigned)limiter->across + (unsigned)col / BLOCK_COLS;
}

/* The share of its cell that a glyph inks. */
static float cover_of(uint16_t glyph)
{
    if (glyph >> 8 == 0x28)
        return 0.033F * (float)dots_in(glyph & 0xffU);
    if (glyph >> 4 == 0x258)
        return glyph == 0x2580 ? 0.5F : (float)(glyph & 15) / 8;
    return !glyph ? 0 : glyph == '.' || glyph == 0xb7 ? 0.033F : 0.15F;
}

static amount ink_of(const struct limiter *limiter, const struct frame *frame, struct tile tile)
{
    return limiter->colours[frame_colour(frame, tile)];
}

static void measure_backgrounds(struct limiter *limiter, const struct frame *frame)
{
    const size_t size = (size_t)limiter->across * (size_t)limiter->down * sizeof(amount);
    memset(limiter->backgrounds, 0, size);
    for (int row = 0; frame->paint >= PAINT_GREYS && row < frame->rows; row++)
        for (int col = 0; col < frame->cols; col++)
            limiter->backgrounds[block_at(limiter, col, row)] +=
                amount_of(limiter, frame->backgrounds[row * frame->cols + col]);
    memcpy(limiter->sums, limiter->backgrounds, size);
    memset(limiter->inks, 0, (size_t)frame->cols * (size_t)frame->rows * sizeof(amount));
}

static void measure_blocks(struct limiter *limiter, const struct frame *frame)
{
    if (frame->repainted)
        measure_backgrounds(limiter, frame);
    else
        bitset_prefetch(&frame->changed, limiter->inks, sizeof *limiter->inks);
    BITSET_EACH (walk, frame->repainted ? &frame->lit : &frame->changed) {
        const struct tile tile = frame->tiles[walk.member];
        const int row = bitset_row(&walk, frame->cols);
        const unsigned block = block_at(limiter, walk.member - row * frame->cols, row);
        const amount ink = (ink_of(limiter, frame, tile) -
                            limiter->backgrounds[block] / (BLOCK_COLS * BLOCK_ROWS)) *
                           cover_of(tile.glyph);
        limiter->sums[block] += ink - limiter->inks[walk.member];
        limiter->inks[walk.member] = ink;
    }
}

/* Sums down, and then across. */
static void measure_patches(struct limiter *limiter)
{
    const int across = limiter->across;
    const float share = 1.0F / (BLOCK_COLS * BLOCK_ROWS * PATCH_ACROSS * PATCH_DOWN);
    for (int row = 0; row + limiter->patch_down <= limiter->down; row++) {
        const amount *sums = &limiter->sums[(size_t)row * (size_t)across];
        amount columns[MAX_COLS / BLOCK_COLS + 1];
        amount patch = {0};
        for (int col = 0; col < across; col++) {
            amount column = {0};
            for (int i = 0; i < limiter->patch_down; i++)
                column += sums[i * across + col];
            patch += columns[col] = column * share;
            const int left = col + 1 - limiter->patch_across;
            if (left < 0)
                continue;
            limiter->patches[row * across + left] = patch;
            patch -= columns[left];
        }
    }
}

/* What a patch's light must be multiplied by. */
static float gain_for(const struct limiter *limiter, int patch, double now, bool calm)
{
    float gain = 1;
    for (int measure = 0; measure < MEASURES; measure++) {
        const struct watch *watch = &limiter->watches[patch][measure];
        const float ceiling = watch->extreme + limiter->swings[measure];
        const float value = limiter->patches[patch][measure];
        if (value >= ceiling && !watch->high &&
            (calm || now - limiter->rises[patch][measure][1] < WINDOW))
            gain = fminf(gain, 0.93F * ceiling / value);
    }
    return gain;
}

/* Gives each block the least gain of the patches over it. Returns whether any is under 1. */
static bool set_gains(struct limiter *limiter, double now, bool calm)
{
    const int count = limiter->across * limiter->down;
    bool any = false;
    for (int patch = 0; patch < count; patch++) {
        const float gain = gain_for(limiter, patch, now, calm);
        if (gain == 1)
            continue;
        for (int i = 0; !any && i < count; i++)
            limiter->gains[i] = 1;
        any = true;
        for (int i = 0; i < limiter->patch_across * limiter->patch_down; i++) {
            float *own = &limiter->gains[patch + i / limiter->patch_across * limiter->across +
                                         i % limiter->patch_across];
            *own = fminf(*own, gain);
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
            sum += limiter->gains[block_at(limiter, iclamp(x, 0, limiter->cols - 1),
                                           iclamp(y, 0, limiter->rows - 1))];
    return sum / 25;
}

/* Darker shades first. If none is dark enough, some glyphs go, though letters only at the last. */
static struct tile dimmed(const struct limiter *limiter, const struct frame *frame, int index,
                          float gain, int pass)
{
    struct tile tile = frame->tiles[index];
    const float wanted = gain * ink_of(limiter, frame, tile)[LUMINANCE];
    const float dither = (float)(rng_hash(index, pass) % 256) / 256;
    float now = wanted / gain;
    while (now > wanted && tile.shade > SHADE_EMBER) {
        struct tile darker = tile;
        darker.shade--;
        const float next = ink_of(limiter, frame, darker)[LUMINANCE];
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
        const float own = limiter->gains[block_at(limiter, col, row)];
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

/* Returns whether this is a rise. */
static bool follow(struct watch *watch, float value, float swing)
{
    const float back = (watch->extreme - value) * (watch->high ? 1.0F : -1.0F);
    watch->extreme = back < 0 ? value : watch->extreme;
    if (back < swing)
        return false;
    *watch = (struct watch){value, !watch->high};
    return watch->high;
}

static void follow_patches(struct limiter *limiter, double now)
{
    for (int patch = 0; patch < limiter->across * limiter->down; patch++) {
        for (int measure = 0; measure < MEASURES; measure++) {
            const float value = limiter->patches[patch][measure];
            double *rises = limiter->rises[patch][measure];
            if (follow(&limiter->watches[patch][measure], value > 0 ? value : 0,
                       limiter->swings[measure])) {
                rises[1] = rises[0];
                rises[0] = now;
            }
        }
    }
}

bool limiter_apply(struct limiter *limiter, struct frame *frame, double now, bool calm, bool blocks)
{
    if (frame->cols != limiter->cols || frame->rows != limiter->rows)
        resize(limiter, frame, now);
    for (int measure = 0; measure < MEASURES; measure++)
        limiter->swings[measure] = fine_swings[measure] * (blocks ? BLOCKS_MARGIN : 1) *
                                   (!calm && now < limiter->wary_until ? WARY_MARGIN : 1);
    int pass = 0;
    for (;; pass++) {
        measure_blocks(limiter, frame);
        measure_patches(limiter);
        if (pass == PASSES || !set_gains(limiter, now, calm))
            break;
        dim(limiter, frame, pass);
        frame->repainted = true;
    }
    follow_patches(limiter, now);
    if (pass > 0 && now >= limiter->wary_until)
        limiter->wary_until = now + WARY_SECONDS;
    return pass > 0;
}
