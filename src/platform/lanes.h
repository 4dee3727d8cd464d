// Arithmetic on four pixels at once, in the compiler's vector types. SSE2 supplies what those lack;
// other processors, and CAROM_PORTABLE_LANES, take plain loops that give the same results.
#pragma once

#include <math.h>
#include <stdint.h>

#if defined(__SSE2__) && !defined(CAROM_PORTABLE_LANES)
#define LANES_SSE2
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// For inner loops, which must be compiled together with the shape that they measure.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    LANES = 4
};

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint16_t Shorts __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));

// Four pixels where they lie in a row, at any alignment.
typedef uint32_t Pixels __attribute__((vector_size(16), aligned(4)));

// The centres of four columns or rows.
ALWAYS_INLINE Floats lanes_centers(int first) {
    return (Floats){0.5F, 1.5F, 2.5F, 3.5F} + (float)first;
}

ALWAYS_INLINE Floats lanes_of(float value) {
    return (Floats){value, value, value, value};
}

// Takes `yes` in the lanes where a comparison held.
ALWAYS_INLINE Floats lanes_pick(Ints held, Floats yes, Floats no) {
    return (Floats)((held & (Ints)yes) | (~held & (Ints)no));
}

ALWAYS_INLINE Floats lanes_min(Floats a, Floats b) {
#ifdef LANES_SSE2
    return _mm_min_ps(a, b);
#else
    return lanes_pick(a < b, a, b);
#endif
}

ALWAYS_INLINE Floats lanes_max(Floats a, Floats b) {
#ifdef LANES_SSE2
    return _mm_max_ps(a, b);
#else
    return lanes_pick(a > b, a, b);
#endif
}

ALWAYS_INLINE Floats lanes_sqrt(Floats a) {
#ifdef LANES_SSE2
    return _mm_sqrt_ps(a);
#elif defined(__wasm_simd128__)
    return (Floats)wasm_f32x4_sqrt((v128_t)a);
#else
    return (Floats){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
#endif
}

ALWAYS_INLINE Floats lanes_abs(Floats a) {
    return (Floats)((Ints)a & INT32_MAX);
}

// NaN comes out as `low`.
ALWAYS_INLINE Floats lanes_clamp(Floats a, Floats low, Floats high) {
    return lanes_min(lanes_max(a, low), high);
}

ALWAYS_INLINE Floats lanes_saturate(Floats a) {
    return lanes_clamp(a, lanes_of(0), lanes_of(1));
}

// For values that are not negative.
ALWAYS_INLINE Ints lanes_round(Floats a) {
    return __builtin_convertvector(a + 0.5F, Ints);
}
