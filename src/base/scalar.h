// Small arithmetic that gives the same bits on every machine, which libm's fmin and fmax and
// out-of-range casts do not.
#pragma once

#include <math.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

// The same results as below. A browser makes a branch of a choice between doubles, but not of
// these.
static inline double scalar_min(double a, double b) {
    return wasm_f64x2_extract_lane(wasm_f64x2_pmin(wasm_f64x2_splat(b), wasm_f64x2_splat(a)), 0);
}

static inline double scalar_max(double a, double b) {
    return wasm_f64x2_extract_lane(wasm_f64x2_pmax(wasm_f64x2_splat(b), wasm_f64x2_splat(a)), 0);
}
#else
static inline double scalar_min(double a, double b) {
    return a < b ? a : b;
}

static inline double scalar_max(double a, double b) {
    return a > b ? a : b;
}
#endif

// With no branch, which compilers like to make of a comparison with a constant.
static inline double positive_part(double value) {
    return (value + fabs(value)) / 2;
}

// NaN comes out as `low`.
static inline double scalar_clamp(double value, double low, double high) {
    return scalar_min(scalar_max(value, low), high);
}

static inline double scalar_lerp(double from, double to, double share) {
    return from + (to - from) * share;
}

// Moves `value` toward `target` by at most `step`.
static inline double scalar_approach(double value, double target, double step) {
    return scalar_clamp(target, value - step, value + step);
}

// `value` brought into [0, period). fmod is exact, so it is the same everywhere.
static inline double scalar_wrap(double value, double period) {
    double rest = fmod(value, period);
    rest = rest < 0 ? rest + period : rest;
    return rest < period ? rest : 0;
}

// To the nearest part, where `parts` of them make one.
static inline double scalar_round(double value, double parts) {
    return round(value * parts) / parts;
}

// Rounds down, into [low, high].
static inline int scalar_to_int(double value, int low, int high) {
    return (int)floor(scalar_clamp(value, low, high));
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}
