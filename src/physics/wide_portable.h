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

INLINE Rows transpose(Rows in) {
    return (Rows){{in.x[0], in.y[0], in.z[0], in.w[0]},
                  {in.x[1], in.y[1], in.z[1], in.w[1]},
                  {in.x[2], in.y[2], in.z[2], in.w[2]},
                  {in.x[3], in.y[3], in.z[3], in.w[3]}};
}

INLINE Rows wide_gather(const Quad *field, const int32_t *places) {
    return transpose(
        (Rows){field[places[0]], field[places[1]], field[places[2]], field[places[3]]});
}

INLINE void wide_scatter(Quad *field, const int32_t *places, Rows rows) {
    rows = transpose(rows);
    field[places[0]] = rows.x;
    field[places[1]] = rows.y;
    field[places[2]] = rows.z;
    field[places[3]] = rows.w;
}
