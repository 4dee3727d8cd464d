// Eight lanes, for a kernel's loops. AVX2 is enabled alone, since fused multiply-add would change
// the bits.
#pragma once

#include "physics/wide.h"

#include <immintrin.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define LANES 8
#define INLINE static inline __attribute__((always_inline, target("avx2")))
#define ENTRY static __attribute__((target("avx2")))

typedef __m256 Wide;

typedef struct Rows {
    Wide x, y, z, w;
} Rows;

#define wide_of _mm256_set1_ps
#define wide_load _mm256_loadu_ps
#define wide_save _mm256_storeu_ps
#define wide_min _mm256_min_ps
#define wide_max _mm256_max_ps
#define wide_sqrt _mm256_sqrt_ps

INLINE Wide wide_if_positive(Wide test, Wide yes, Wide no) {
    return _mm256_blendv_ps(no, yes, _mm256_cmp_ps(test, wide_of(0), _CMP_GT_OQ));
}

// Within each half.
INLINE Rows transpose(Rows in) {
    Wide low_xy = _mm256_shuffle_ps(in.x, in.y, 0x44),
         high_xy = _mm256_shuffle_ps(in.x, in.y, 0xee);
    Wide low_zw = _mm256_shuffle_ps(in.z, in.w, 0x44),
         high_zw = _mm256_shuffle_ps(in.z, in.w, 0xee);
    return (Rows){_mm256_shuffle_ps(low_xy, low_zw, 0x88), _mm256_shuffle_ps(low_xy, low_zw, 0xdd),
                  _mm256_shuffle_ps(high_xy, high_zw, 0x88),
                  _mm256_shuffle_ps(high_xy, high_zw, 0xdd)};
}

INLINE Wide load_halves(const Quad *field, const int32_t *places) {
    return _mm256_set_m128(field[places[4]], field[places[0]]);
}

INLINE void save_halves(Quad *field, const int32_t *places, Wide wide) {
    field[places[0]] = _mm256_castps256_ps128(wide);
    field[places[4]] = _mm256_extractf128_ps(wide, 1);
}

INLINE Rows wide_gather(const Quad *field, const int32_t *places) {
    return transpose((Rows){load_halves(field, places), load_halves(field, places + 1),
                            load_halves(field, places + 2), load_halves(field, places + 3)});
}

// The items at `places` less those at `others`.
INLINE Rows wide_gather_apart(const Quad *field, const int32_t *places, const int32_t *others) {
    return transpose((Rows){load_halves(field, places) - load_halves(field, others),
                            load_halves(field, places + 1) - load_halves(field, others + 1),
                            load_halves(field, places + 2) - load_halves(field, others + 2),
                            load_halves(field, places + 3) - load_halves(field, others + 3)});
}

INLINE void wide_scatter(Quad *field, const int32_t *places, Rows rows) {
    rows = transpose(rows);
    save_halves(field, places, rows.x);
    save_halves(field, places + 1, rows.y);
    save_halves(field, places + 2, rows.z);
    save_halves(field, places + 3, rows.w);
}

// Whether the processor has it, and the environment does not say CAROM_SIMD=off.
static inline bool wide_avx2_wanted(void) {
    const char *setting = getenv("CAROM_SIMD");
    return !(setting && strcmp(setting, "off") == 0) && __builtin_cpu_supports("avx2");
}
