// Lays one colour on runs of a raster's pixels. A Brush borrows its pixels.
#pragma once

#include "platform/lanes.h"
#include "platform/raster.h"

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
typedef Floats Coverage(const void *shape, Floats x, Floats y);

// Where four rows cross a shape. A row that misses it has `high` below `low`.
typedef struct Crossings {
    Floats low, high;
} Crossings;

typedef struct Spans {
    Ints begin, end;
} Spans;

// The pixels of `within` whose centres lie in the crossings.
ALWAYS_INLINE Spans spans_between(Crossings rows, Span within) {
    Floats end = lanes_of((float)within.end);
    Floats low = lanes_clamp(rows.low, lanes_of((float)within.begin), end);
    return (Spans){lanes_round(low), lanes_round(lanes_clamp(rows.high, low, end))};
}

ALWAYS_INLINE Span spans_at(Spans spans, int lane) {
    return (Span){spans.begin[lane], spans.end[lane]};
}

ALWAYS_INLINE Span span_between(float low, float high, Span within) {
    return spans_at(spans_between((Crossings){lanes_of(low), lanes_of(high)}, within), 0);
}

ALWAYS_INLINE Crossings cross_circle(Point center, float radius, Floats y) {
    Floats down = lanes_abs(y - center.y);
    Floats half = lanes_sqrt(lanes_abs((radius - down) * (radius + down)));
    half = lanes_pick(down <= radius, half, lanes_of(-INFINITY));
    return (Crossings){center.x - half, center.x + half};
}

ALWAYS_INLINE uint32_t *brush_row(const Brush *brush, int y) {
    return brush->raster.pixels + (ptrdiff_t)y * brush->raster.stride;
}

// Moves each pixel toward `pixel` by its share, out of 256. Even and odd channels take turns, so
// that each has 16 bits to work in; differences may wrap, because the sums do not.
ALWAYS_INLINE Pixels brush_mix(Pixels under, uint32_t pixel, Ints shares) {
    Shorts over = (Shorts)((Pixels){0} + pixel);
    Shorts share = (Shorts)(shares | shares << 16);
    Shorts even = (((over & 0xff) - ((Shorts)under & 0xff)) * share + 128) >> 8;
    Shorts odd = (((over >> 8) - ((Shorts)under >> 8)) * share + 128) & 0xff00;
    return (Pixels)((Bytes)under + (Bytes)(even | odd));
}

ALWAYS_INLINE void brush_blend(const Brush *brush, uint32_t *pixels, Floats coverage) {
    Pixels *group = (Pixels *)pixels;
    *group = brush_mix(*group, brush->pixel, lanes_round(coverage * brush->strength));
}

// Blends the four pixels from `x` on, or as many as the clip holds.
ALWAYS_INLINE void brush_dab(const Brush *brush, uint32_t *row, int x, Floats coverage) {
    if (__builtin_expect(x + LANES <= brush->columns.end, 1)) {
        brush_blend(brush, row + x, coverage);
        return;
    }
    for (int lane = 0; x + lane < brush->columns.end; lane++) {
        uint32_t alone[LANES] = {row[x + lane]};
        brush_blend(brush, alone, lanes_of(coverage[lane]));
        row[x + lane] = alone[0];
    }
}

// Shades whole groups of four, and gives the column where they stop. Running past the span's end
// does no harm, because the coverage is right everywhere.
ALWAYS_INLINE int brush_shade(const Brush *brush, int y, Span span, Coverage *coverage,
                              const void *shape) {
    uint32_t *row = brush_row(brush, y);
    Floats centers = lanes_centers(span.begin);
    int x = span.begin;
    for (; x < span.end; x += LANES) {
        brush_dab(brush, row, x, coverage(shape, centers, lanes_of((float)y + 0.5F)));
        centers += (float)LANES;
    }
    return x;
}

// Covers whole groups of four inside the span, and gives the column where they stop.
ALWAYS_INLINE int brush_fill(const Brush *brush, int y, Span span) {
    uint32_t *row = brush_row(brush, y);
    int x = span.begin;
    if (brush->strength > 255.5F) {
        for (; x + LANES <= span.end; x += LANES) {
            *(Pixels *)(row + x) = (Pixels){0} + brush->pixel;
        }
    }
    for (; x + LANES <= span.end; x += LANES) {
        brush_blend(brush, row + x, lanes_of(1));
    }
    return x;
}

// Shades `outer` but for `inner`, a part of it that is either fully covered or not at all.
ALWAYS_INLINE void brush_shade_around(const Brush *brush, int y, Span outer, Span inner, bool fill,
                                      Coverage *coverage, const void *shape) {
    if (inner.end - inner.begin >= 2 * LANES) {
        inner.begin = brush_shade(brush, y, (Span){outer.begin, inner.begin}, coverage, shape);
        outer.begin = fill ? brush_fill(brush, y, inner) : inner.end;
    }
    brush_shade(brush, y, outer, coverage, shape);
}
