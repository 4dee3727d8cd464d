#include "platform/hull.h"

#include "draw/clip.h"

#include <assert.h>

// Up to this radius, mitred corners are a close enough bound on round ones.
#define MITRED_RADIUS 2.0F

typedef struct Edge {
    Point from;
    Point along; // unit; the outward normal is (along.y, -along.x)
    float length;
    float rows_inverse; // 1 / along.y, or 0 for a level edge
    int opposite;       // an edge that faces this one, or -1
} Edge;

typedef struct Hull {
    int count;
    float radius, softness_inverse;
    Point min, max;
    Edge edges[CLIP_MAX_CORNERS];
} Hull;

typedef struct Interval {
    float low, high;
} Interval;

ALWAYS_INLINE float lesser(float a, float b) {
    return a < b ? a : b;
}

ALWAYS_INLINE float greater(float a, float b) {
    return a > b ? a : b;
}

ALWAYS_INLINE Floats edge_outside(const Edge *edge, Floats x, float y) {
    return (x - edge->from.x) * edge->along.y - (y - edge->from.y) * edge->along.x;
}

ALWAYS_INLINE Floats edge_squared_distance(const Edge *edge, Floats x, float y) {
    Floats outside = edge_outside(edge, x, y);
    Floats along = (x - edge->from.x) * edge->along.x + (y - edge->from.y) * edge->along.y;
    Floats beyond = along - lanes_min(lanes_max(along, lanes_of(0)), lanes_of(edge->length));
    return outside * outside + beyond * beyond;
}

ALWAYS_INLINE Floats capsule_coverage(const void *shape, Floats x, float y) {
    const Hull *hull = shape;
    return lanes_saturate(hull->radius + 0.5F -
                          lanes_sqrt(edge_squared_distance(hull->edges, x, y)));
}

ALWAYS_INLINE Floats glow_coverage(const void *shape, Floats x, float y) {
    const Hull *hull = shape;
    Floats inside = hull->radius - lanes_sqrt(edge_squared_distance(hull->edges, x, y));
    Floats share = lanes_saturate(0.5F + inside * hull->softness_inverse);
    return share * share;
}

ALWAYS_INLINE Floats polygon_coverage(const void *shape, Floats x, float y) {
    const Hull *hull = shape;
    Floats outside = lanes_of(-INFINITY);
    Floats squared = lanes_of(INFINITY);
    for (int i = 0; i < hull->count; i++) {
        outside = lanes_max(outside, edge_outside(&hull->edges[i], x, y));
        squared = lanes_min(squared, edge_squared_distance(&hull->edges[i], x, y));
    }
    Floats distance = lanes_pick(outside > 0, lanes_sqrt(squared), outside);
    return lanes_saturate(hull->radius + 0.5F - distance);
}

// Where two facing edges cross one pixel, it holds no more than the strip between them.
ALWAYS_INLINE Floats sharp_coverage(const void *shape, Floats x, float y) {
    const Hull *hull = shape;
    Floats coverage = polygon_coverage(shape, x, y);
    float reach = hull->radius + 0.5F;
    for (int i = 0; i < hull->count; i++) {
        const Edge *edge = &hull->edges[i];
        if (edge->opposite >= 0) {
            Floats near = lanes_saturate(reach - edge_outside(edge, x, y));
            Floats far = lanes_saturate(reach - edge_outside(&hull->edges[edge->opposite], x, y));
            coverage = lanes_min(coverage, near + far - 1);
        }
    }
    return lanes_max(coverage, lanes_of(0));
}

// The part of the line at `y` that is inside every edge, once each has moved out by `reach`.
ALWAYS_INLINE Interval cross_mitred(const Hull *hull, float y, float reach) {
    Interval row = {hull->min.x - reach, hull->max.x + reach};
    for (int i = 0; i < hull->count; i++) {
        const Edge *edge = &hull->edges[i];
        float room = reach + (y - edge->from.y) * edge->along.x;
        float x = edge->from.x + room * edge->rows_inverse;
        if (edge->rows_inverse > 0) {
            row.high = lesser(row.high, x);
        } else if (edge->rows_inverse < 0) {
            row.low = greater(row.low, x);
        } else if (room < 0) {
            row.high = -INFINITY;
        }
    }
    return row;
}

// The part of the line at `y` that is within `reach` of the hull.
static Interval cross_rounded(const Hull *hull, float y, float reach) {
    Interval row = {INFINITY, -INFINITY};
    for (int i = 0; i < hull->count; i++) {
        const Edge *edge = &hull->edges[i];
        float down = y - edge->from.y;
        if (fabsf(down) <= reach) {
            float half = sqrtf((reach - down) * (reach + down));
            row = (Interval){lesser(row.low, edge->from.x - half),
                             greater(row.high, edge->from.x + half)};
        }
        float along = (down + reach * edge->along.x) * edge->rows_inverse;
        if (along > 0 && along < edge->length) {
            float x = edge->from.x + reach * edge->along.y + along * edge->along.x;
            row = (Interval){lesser(row.low, x), greater(row.high, x)};
        }
    }
    return row;
}

// Paints out to `reach` from the hull. Pixels within `solid` of it are known to be fully covered.
ALWAYS_INLINE void paint_rows(Brush brush, const Hull *hull, float reach, float solid,
                              Coverage *coverage) {
    Span rows = span_between(hull->min.y - reach, hull->max.y + reach, brush.rows);
    Span columns = span_between(hull->min.x - reach, hull->max.x + reach, brush.columns);
    bool narrow = columns.end - columns.begin <= 2 * LANES;
    for (int y = rows.begin; y < rows.end; y++) {
        float middle = (float)y + 0.5F;
        Span outer = columns;
        Span inner = {0, 0};
        if (!narrow) {
            Interval row = reach > MITRED_RADIUS ? cross_rounded(hull, middle, reach)
                                                 : cross_mitred(hull, middle, reach);
            outer = span_between(row.low, row.high, columns);
        }
        if (outer.end - outer.begin > 3 * LANES && (solid > 0 || hull->count > 2)) {
            Interval row =
                solid > 0 ? cross_rounded(hull, middle, solid) : cross_mitred(hull, middle, solid);
            inner = span_between(row.low, row.high, outer);
        }
        brush_shade_around(&brush, y, outer, inner, true, coverage, hull);
    }
}

static void measure_edges(Hull *hull, const Point *corners) {
    hull->min = hull->max = corners[0];
    for (int i = 0; i < hull->count; i++) {
        Point from = corners[i];
        Point to = corners[i + 1 < hull->count ? i + 1 : 0];
        Point step = {to.x - from.x, to.y - from.y};
        float length = sqrtf(step.x * step.x + step.y * step.y);
        Point along = length > 1e-6F ? (Point){step.x / length, step.y / length} : (Point){1, 0};
        along.x = length > 1e-6F || i == 0 ? along.x : -1; // a point still has two sides
        hull->edges[i] = (Edge){from, along, length, fabsf(along.y) > 1e-7F ? 1 / along.y : 0, -1};
        hull->min = (Point){lesser(hull->min.x, from.x), lesser(hull->min.y, from.y)};
        hull->max = (Point){greater(hull->max.x, from.x), greater(hull->max.y, from.y)};
    }
}

static void pair_edges(Hull *hull) {
    for (int i = 0; i < hull->count; i++) {
        Edge *edge = &hull->edges[i];
        float most = -0.8F; // the cosine for edges that meet at 37 degrees
        for (int j = i + 1; j < hull->count; j++) {
            Point other = hull->edges[j].along;
            float cosine = edge->along.x * other.x + edge->along.y * other.y;
            if (cosine < most) {
                most = cosine;
                edge->opposite = j;
            }
        }
    }
}

void hull_paint(const Brush *brush, const Point *corners, int count, float radius, float softness) {
    assert(count >= 2 && count <= CLIP_MAX_CORNERS);
    Hull hull;
    hull.count = count;
    hull.radius = radius;
    hull.softness_inverse = 1 / softness;
    measure_edges(&hull, corners);
    float reach = radius + softness / 2;
    float solid = radius - softness / 2;
    if (softness > 1) {
        paint_rows(*brush, &hull, reach, solid, glow_coverage);
    } else if (count == 2) {
        paint_rows(*brush, &hull, reach, solid, capsule_coverage);
    } else if (solid >= 0) {
        paint_rows(*brush, &hull, reach, solid, polygon_coverage);
    } else {
        pair_edges(&hull);
        paint_rows(*brush, &hull, reach, solid, sharp_coverage);
    }
}
