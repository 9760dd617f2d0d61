/* A seeded generator (SplitMix64), and a hash for chance that must not depend on call order. */
#pragma once

#include "base/basics.h"

struct rng {
    uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* A generator of its own, so that how much one part draws does not change another. */
static inline struct rng rng_fork(struct rng *rng)
{
    return (struct rng){rng_next(rng)};
}

/* In [0, 1). */
static inline float rng_unit(struct rng *rng)
{
    return (float)(rng_next(rng) >> 40) * 0x1p-24F;
}

static inline float rng_between(struct rng *rng, float low, float high)
{
    return mix(low, high, rng_unit(rng));
}

static inline float rng_in(struct rng *rng, struct range range)
{
    return rng_between(rng, range.low, range.high);
}

static inline int rng_below(struct rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

static inline bool rng_chance(struct rng *rng, float chance)
{
    return rng_unit(rng) < chance;
}

static inline uint32_t rng_hash(int64_t a, int64_t b)
{
    struct rng rng = {(uint64_t)a * 0x2545f4914f6cdd1dU + (uint64_t)b};
    return (uint32_t)(rng_next(&rng) >> 32);
}
