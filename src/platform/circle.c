#include "platform/circle.h"

// A circle up to this many pixels across is quickest to shade as a square.
enum {
    SMALL_CIRCLE = 5 * LANES
};

typedef struct Circle {
    Point center;
    float radius;
    float reach; // from the centre of a disc, or the middle of a ring's line, to no coverage
} Circle;

ALWAYS_INLINE Floats center_distance(const Circle *circle, Floats x, Floats y) {
    Floats across = x - circle->center.x;
    Floats down = y - circle->center.y;
    return lanes_sqrt(across * across + down * down);
}

ALWAYS_INLINE Floats disc_coverage(const void *shape, Floats x, Floats y) {
    const Circle *disc = shape;
    return lanes_saturate(disc->reach - center_distance(disc, x, y));
}

ALWAYS_INLINE Floats ring_coverage(const void *shape, Floats x, Floats y) {
    const Circle *ring = shape;
    return lanes_saturate(ring->reach - lanes_abs(center_distance(ring, x, y) - ring->radius));
}

// Works down one strip of four columns after another, so that what depends on x is found once.
ALWAYS_INLINE void shade_square(const Brush *brush, Span columns, Span rows, Coverage *coverage,
                                const Circle *circle) {
    for (int x = columns.begin; x < columns.end; x += LANES) {
        Floats centers = lanes_centers(x);
        Floats middle = lanes_of((float)rows.begin + 0.5F);
        uint32_t *row = brush_row(brush, rows.begin);
        for (int y = rows.begin; y < rows.end; y++) {
            brush_dab(brush, row, x, coverage(circle, centers, middle));
            row += brush->raster.stride;
            middle += 1;
        }
    }
}

// Shades between two radii. What lies inside the inner one is filled or left alone.
ALWAYS_INLINE void paint_circle(Brush brush, Circle circle, float inner, float outer, bool fill,
                                Coverage *coverage) {
    Point center = circle.center;
    Span rows = span_between(center.y - outer, center.y + outer, brush.rows);
    Span columns = span_between(center.x - outer, center.x + outer, brush.columns);
    if (columns.end - columns.begin <= SMALL_CIRCLE) {
        shade_square(&brush, columns, rows, coverage, &circle);
        return;
    }
    for (int y = rows.begin; y < rows.end; y += LANES) {
        Spans outers = spans_between(cross_circle(center, outer, lanes_centers(y)), columns);
        Spans inners = spans_between(cross_circle(center, inner, lanes_centers(y)), columns);
        for (int lane = 0; lane < int_min(LANES, rows.end - y); lane++) {
            brush_shade_around(&brush, y + lane, spans_at(outers, lane), spans_at(inners, lane),
                               fill, coverage, &circle);
        }
    }
}

// The commonest shape by far, so its loop is pared down: lengths are scaled to come out as shares
// of the brush's strength, and each row's term is found once.
static void paint_small_disc(const Brush *brush, Point center, float reach, Span columns) {
    Span rows = span_between(center.y - reach, center.y + reach, brush->rows);
    float scale = brush->strength;
    Floats downs[SMALL_CIRCLE + 1];
    int height = rows.end - rows.begin;
    Floats down = lanes_of(((float)rows.begin + 0.5F - center.y) * scale);
    for (int i = 0; i < height; i++, down += scale) {
        downs[i] = down * down;
    }
    Floats edge = lanes_of(reach * scale + 0.5F);
    Floats core = edge - (scale + 0.5F);
    uint32_t pixel = brush->pixel;
    uint32_t *top = brush_row(brush, rows.begin);
    ptrdiff_t stride = brush->raster.stride;
    for (int x = columns.begin; x < columns.end; x += LANES) {
        Floats across = (lanes_centers(x) - center.x) * scale;
        for (int i = 0; i < height; i++) {
            Floats distance = lanes_clamp(lanes_sqrt(across * across + downs[i]), core, edge);
            Pixels *group = (Pixels *)(top + i * stride + x);
            *group = brush_mix(*group, pixel, __builtin_convertvector(edge - distance, Ints));
        }
    }
}

void circle_paint_disc(const Brush *brush, Point center, float radius) {
    Circle disc = {center, radius, radius + 0.5F};
    Span columns = span_between(center.x - disc.reach, center.x + disc.reach, brush->columns);
    if (2 * disc.reach <= SMALL_CIRCLE && columns.end + LANES <= brush->columns.end) {
        paint_small_disc(brush, center, disc.reach, columns);
        return;
    }
    paint_circle(*brush, disc, radius - 0.5F, disc.reach, true, disc_coverage);
}

void circle_paint_ring(const Brush *brush, Point center, float radius, float width) {
    Circle ring = {center, radius, width / 2 + 0.5F};
    paint_circle(*brush, ring, radius - ring.reach, radius + ring.reach, false, ring_coverage);
}
