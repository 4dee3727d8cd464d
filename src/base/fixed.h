// Fixed-point numbers: 64-bit integers that count in steps of 2^-40, so a metre is split into
// picometres and values reach 8 million. Products are formed in 128 bits and rounded to nearest,
// halves away from zero, so that mirrored inputs give mirrored results. A result that does not fit
// is the caller's bug.
#pragma once

#include "base/vec2.h"

#include <assert.h>
#include <stdint.h>

typedef int64_t Fixed;
__extension__ typedef __int128 FixedWide;

typedef struct FixedVec {
    Fixed x, y;
} FixedVec;

#define FIXED_BITS 40
#define FIXED_ONE ((Fixed)1 << FIXED_BITS)

// The rounded quotient, for a positive divisor.
static inline Fixed fixed_quotient(FixedWide dividend, FixedWide divisor) {
    FixedWide quotient = (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
    assert(quotient >= -INT64_MAX && quotient <= INT64_MAX);
    return (Fixed)quotient;
}

static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return fixed_quotient((FixedWide)a * b, FIXED_ONE);
}

// value * times / over, with one rounding; `over` is positive.
static inline Fixed fixed_ratio(Fixed value, int64_t times, int64_t over) {
    return fixed_quotient((FixedWide)value * times, over);
}

Fixed fixed_from(double value);

static inline double fixed_value(Fixed value) {
    return (double)value / (double)FIXED_ONE;
}

// Both round down. The squares are kept in 128 bits, so any length that fits can be found.
Fixed fixed_sqrt(Fixed value);
Fixed fixed_length(FixedVec v);

static inline FixedVec fixed_vec_from(Vec2 v) {
    return (FixedVec){fixed_from(v.x), fixed_from(v.y)};
}

static inline Vec2 fixed_vec_value(FixedVec v) {
    return vec2(fixed_value(v.x), fixed_value(v.y));
}

static inline FixedVec fixed_vec_add(FixedVec a, FixedVec b) {
    return (FixedVec){a.x + b.x, a.y + b.y};
}

static inline FixedVec fixed_vec_sub(FixedVec a, FixedVec b) {
    return (FixedVec){a.x - b.x, a.y - b.y};
}

static inline FixedVec fixed_vec_scale(FixedVec v, Fixed factor) {
    return (FixedVec){fixed_mul(v.x, factor), fixed_mul(v.y, factor)};
}

static inline FixedVec fixed_vec_ratio(FixedVec v, int64_t times, int64_t over) {
    return (FixedVec){fixed_ratio(v.x, times, over), fixed_ratio(v.y, times, over)};
}
