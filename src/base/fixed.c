#include "base/fixed.h"

Fixed fixed_from(double value) {
    double steps = round(value * (double)FIXED_ONE);
    assert(fabs(steps) < 0x1p63);
    return (Fixed)steps;
}

static int bit_count(FixedWide value) {
    uint64_t high = (uint64_t)(value >> 64);
    return high ? 128 - __builtin_clzll(high) : 64 - __builtin_clzll((uint64_t)value);
}

// Newton's method, from a guess that is too large, falls until it reaches the root.
static Fixed whole_root(FixedWide square) {
    if (square == 0) {
        return 0;
    }
    int half = (bit_count(square) + 1) / 2;
    FixedWide root = (FixedWide)1 << half;
    for (FixedWide next = (root + (square >> half)) / 2; next < root;
         next = (root + square / root) / 2) {
        root = next;
    }
    assert(root <= INT64_MAX);
    return (Fixed)root;
}

Fixed fixed_sqrt(Fixed value) {
    assert(value >= 0);
    return whole_root((FixedWide)value * FIXED_ONE);
}

Fixed fixed_length(FixedVec v) {
    return whole_root((FixedWide)v.x * v.x + (FixedWide)v.y * v.y);
}
