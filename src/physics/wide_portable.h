// Four lanes, for a kernel's loops, which the compiler maps to whatever the processor has.
#pragma once

#include "physics/wide.h"

#include <math.h>
#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#define LANES 4
#define INLINE static inline __attribute__((always_inline))
#define ENTRY static

typedef Quad Wide;
typedef int32_t Mask __attribute__((vector_size(16)));

typedef struct Rows {
    Wide x, y, z, w;
} Rows;

INLINE Wide wide_of(float value) {
    return (Wide){value, value, value, value};
}

INLINE Wide wide_load(const float *from) {
    Wide wide;
    memcpy(&wide, from, sizeof wide);
    return wide;
}

INLINE void wide_save(float *to, Wide wide) {
    memcpy(to, &wide, sizeof wide);
}

INLINE Wide choose(Mask mask, Wide yes, Wide no) {
    return (Wide)((mask & (Mask)yes) | (~mask & (Mask)no));
}

INLINE Wide wide_min(Wide a, Wide b) {
    return choose(a < b, a, b);
}

INLINE Wide wide_max(Wide a, Wide b) {
    return choose(a > b, a, b);
}

INLINE Wide wide_if_positive(Wide test, Wide yes, Wide no) {
    return choose(test > wide_of(0), yes, no);
}

INLINE Wide wide_sqrt(Wide a) {
#ifdef __wasm_simd128__
    return (Wide)wasm_f32x4_sqrt((v128_t)a);
#else
    return (Wide){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
#endif
}

// Interleaving is one instruction everywhere, where a general shuffle may be three.
INLINE Rows transpose(Rows in) {
    Wide low_xy = __builtin_shufflevector(in.x, in.y, 0, 4, 1, 5);
    Wide high_xy = __builtin_shufflevector(in.x, in.y, 2, 6, 3, 7);
    Wide low_zw = __builtin_shufflevector(in.z, in.w, 0, 4, 1, 5);
    Wide high_zw = __builtin_shufflevector(in.z, in.w, 2, 6, 3, 7);
    return (Rows){__builtin_shufflevector(low_xy, low_zw, 0, 1, 4, 5),
                  __builtin_shufflevector(low_xy, low_zw, 2, 3, 6, 7),
                  __builtin_shufflevector(high_xy, high_zw, 0, 1, 4, 5),
                  __builtin_shufflevector(high_xy, high_zw, 2, 3, 6, 7)};
}

INLINE Rows wide_gather(const Quad *field, const int32_t *places) {
    return transpose(
        (Rows){field[places[0]], field[places[1]], field[places[2]], field[places[3]]});
}

INLINE Rows wide_gather_apart(const Quad *field, const int32_t *places, const int32_t *others) {
    return transpose(
        (Rows){field[places[0]] - field[others[0]], field[places[1]] - field[others[1]],
               field[places[2]] - field[others[2]], field[places[3]] - field[others[3]]});
}

INLINE void wide_scatter(Quad *field, const int32_t *places, Rows rows) {
    rows = transpose(rows);
    field[places[0]] = rows.x;
    field[places[1]] = rows.y;
    field[places[2]] = rows.z;
    field[places[3]] = rows.w;
}
