// A seeded generator (SplitMix64), small enough to live in simulation state. Draw each number in a
// statement of its own: C leaves the order of a call's arguments to the compiler.
#pragma once

#include "base/hash.h"

typedef struct Random {
    uint64_t counter;
} Random;

static inline Random random_seeded(uint64_t seed) {
    return (Random){hash_mix(seed)};
}

static inline uint64_t random_next(Random *random) {
    random->counter += 0x9e3779b97f4a7c15U;
    return hash_mix(random->counter);
}

// Uniform in [low, high).
static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_next(random) >> 11) * 0x1p-53);
}

// Uniform among 0 to count - 1.
static inline int random_below(Random *random, int count) {
    return (int)(random_next(random) % (uint64_t)count);
}
