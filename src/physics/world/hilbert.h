// Orders balls along a Hilbert curve, so that neighbours in the order are neighbours in space.
#pragma once

#include "physics/world/state.h"

typedef struct HilbertKey {
    uint64_t distance;
    int32_t ball;
} HilbertKey;

// `keys` is working space for twice `count`. Ties go to the lower index.
void hilbert_sort(const BallBody *bodies, int count, HilbertKey *keys, int32_t *order);
