// Orders balls along a Hilbert curve, so that neighbours in the order are neighbours in space.
#pragma once

#include "physics/world/state.h"

typedef struct CurveKey {
    uint64_t distance;
    int32_t ball;
} CurveKey;

// `keys` is working space for twice `count`. Ties go to the lower index.
void curve_sort(const Body *bodies, int count, CurveKey *keys, int32_t *order);
