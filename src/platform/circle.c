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

void circle_paint_disc(const Brush *brush, Point center, float radius) {
    Circle disc = {center, radius, radius + 0.5F};
    paint_circle(*brush, disc, radius - 0.5F, disc.reach, true, disc_coverage);
}

void circle_paint_ring(const Brush *brush, Point center, float radius, float width) {
    Circle ring = {center, radius, width / 2 + 0.5F};
    paint_circle(*brush, ring, radius - ring.reach, radius + ring.reach, false, ring_coverage);
}
