// Orders balls along a Hilbert curve, so that neighbours in the order are neighbours in space.
#pragma once

#include <stdint.h>

struct BallBody;

// How far along the curve a cell is, on a square grid whose side has this many bits.
uint64_t hilbert_distance(uint32_t x, uint32_t y, int bits);

typedef struct HilbertKey {
    uint64_t distance;
    int32_t ball;
} HilbertKey;

// `keys` is working space for twice `count`. Ties go to the lower index.
void hilbert_sort(const struct BallBody *bodies, int count, HilbertKey *keys, int32_t *order);
