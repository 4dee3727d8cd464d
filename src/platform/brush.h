// Lays one colour on runs of a raster's pixels. A Brush borrows its pixels.
#pragma once

#include "platform/lanes.h"
#include "platform/raster.h"

#include <string.h>

// Columns or rows from `begin` up to, but not including, `end`.
typedef struct Span {
    int begin, end;
} Span;

typedef struct Brush {
    Raster raster;
    Span columns, rows; // the clip
    uint32_t pixel;     // the colour, made opaque
    float strength;     // its alpha, out of 256
} Brush;

// How much of four pixels a shape covers, from 0 to 1, given their centres.
typedef Floats Coverage(const void *shape, Floats x, float y);

// The pixels of `within` whose centres lie between `low` and `high`.
ALWAYS_INLINE Span span_between(float low, float high, Span within) {
    float begin = (float)within.begin;
    float end = (float)within.end;
    low = low > begin ? low : begin;
    low = low < end ? low : end;
    high = high < end ? high : end;
    high = high > low ? high : low;
    return (Span){(int)(low + 0.5F), (int)(high + 0.5F)};
}

ALWAYS_INLINE uint32_t *brush_row(const Brush *brush, int y) {
    return brush->raster.pixels + (ptrdiff_t)y * brush->raster.stride;
}

// Moves each pixel toward `pixel` by its share, out of 256. Even and odd channels take turns, so
// that each has 16 bits to work in.
ALWAYS_INLINE Ints brush_mix(Ints under, uint32_t pixel, Ints shares) {
    Shorts over = (Shorts)((Ints){0} + (int32_t)pixel);
    Shorts share = (Shorts)(shares | shares << 16);
    Shorts rest = 256 - share;
    Shorts even = ((Shorts)under & 0xff) * rest + ((over & 0xff) * share + 128);
    Shorts odd = ((Shorts)under >> 8) * rest + ((over >> 8) * share + 128);
    return (Ints)(even >> 8 | (odd & 0xff00));
}

ALWAYS_INLINE void brush_mix_group(uint32_t *pixels, uint32_t pixel, Ints shares) {
    Ints group;
    memcpy(&group, pixels, sizeof group);
    group = brush_mix(group, pixel, shares);
    memcpy(pixels, &group, sizeof group);
}

// Blends the four pixels from `x` on, but none from `end` on.
ALWAYS_INLINE void brush_dab(const Brush *brush, uint32_t *row, int x, int end, Floats coverage) {
    Ints shares = __builtin_convertvector(coverage * brush->strength + 0.5F, Ints);
    if (__builtin_expect(x + LANES <= brush->raster.width, 1)) {
        brush_mix_group(row + x, brush->pixel, shares & ((Ints){0, 1, 2, 3} < end - x));
        return;
    }
    for (int lane = 0; x + lane < end; lane++) {
        Ints under = {(int32_t)row[x + lane]};
        row[x + lane] = (uint32_t)brush_mix(under, brush->pixel, (Ints){shares[lane]})[0];
    }
}

ALWAYS_INLINE void brush_shade(const Brush *brush, int y, Span span, Coverage *coverage,
                               const void *shape) {
    uint32_t *row = brush_row(brush, y);
    Floats centers = (Floats){0.5F, 1.5F, 2.5F, 3.5F} + (float)span.begin;
    for (int x = span.begin; x < span.end; x += LANES) {
        brush_dab(brush, row, x, span.end, coverage(shape, centers, (float)y + 0.5F));
        centers += (float)LANES;
    }
}

// Covers a run completely.
ALWAYS_INLINE void brush_fill(const Brush *brush, int y, Span span) {
    uint32_t *row = brush_row(brush, y);
    uint32_t pixel = brush->pixel;
    int share = (int)(brush->strength + 0.5F);
    int x = span.begin;
    if (share == 256) {
        for (; x < span.end; x++) {
            row[x] = pixel;
        }
        return;
    }
    for (; x + LANES <= span.end; x += LANES) {
        brush_mix_group(row + x, pixel, (Ints){0} + share);
    }
    if (x < span.end) {
        brush_dab(brush, row, x, span.end, lanes_of(1));
    }
}

// Shades `outer` but for `inner`, a part of it that is either filled or left alone.
ALWAYS_INLINE void brush_shade_around(const Brush *brush, int y, Span outer, Span inner, bool fill,
                                      Coverage *coverage, const void *shape) {
    if (inner.end - inner.begin >= LANES) {
        brush_shade(brush, y, (Span){outer.begin, inner.begin}, coverage, shape);
        if (fill) {
            brush_fill(brush, y, inner);
        }
        outer.begin = inner.end;
    }
    brush_shade(brush, y, outer, coverage, shape);
}
