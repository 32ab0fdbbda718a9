// Seeded random numbers (SplitMix64). `(Rng){seed}` starts a sequence.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

// From 0 to `bound` - 1. The bound is positive and fits in 32 bits.
static inline size_t rng_below(Rng *rng, size_t bound) {
    return (rng_next(rng) >> 32) * bound >> 32;
}

// From `low` to `high`, both included.
static inline int64_t rng_between(Rng *rng, int64_t low, int64_t high) {
    return low + (int64_t)rng_below(rng, (size_t)(high - low + 1));
}

static inline bool rng_percent(Rng *rng, unsigned percent) {
    return rng_below(rng, 100) < percent;
}

// An element of a VEC that is not empty.
#define rng_pick(rng, vec) ((vec).items[rng_below(rng, (vec).count)])
