#include "platform/hull.h"

#include "draw/clip.h"

#include <assert.h>

// Up to this radius, mitred corners are a close enough bound on round ones.
#define MITRED_RADIUS 2.0F
// An edge within 30 degrees of the longest one lies along the polygon.
#define FLANK_COSINE 0.866F

// Each number fills its lanes, ready for use.
typedef struct Edge {
    Floats x, y;             // of the corner where it starts
    Floats along_x, along_y; // unit; the outward normal is (along_y, -along_x)
    Floats length;
    Floats rows_inverse; // 1 / along_y, or 0 for a level edge
    Floats mitre;        // how far the corner's rounding makes a difference
} Edge;

// The edges along one side of a polygon's length.
typedef struct Flank {
    int count;
    const Edge *edges[CLIP_MAX_CORNERS];
} Flank;

typedef struct Hull {
    int count;
    float reach; // coverage is 0 this far from the core
    float solid; // and 1 this far, which may be inside it
    Point min, max;
    Edge edges[CLIP_MAX_CORNERS];
    Flank flanks[2]; // of a polygon that can be thinner than a pixel; otherwise empty
} Hull;

ALWAYS_INLINE Floats edge_outside(const Edge *edge, Floats x, Floats y) {
    return (x - edge->x) * edge->along_y - (y - edge->y) * edge->along_x;
}

ALWAYS_INLINE Floats edge_squared_distance(const Edge *edge, Floats x, Floats y) {
    Floats outside = edge_outside(edge, x, y);
    Floats along = (x - edge->x) * edge->along_x + (y - edge->y) * edge->along_y;
    Floats beyond = along - lanes_clamp(along, lanes_of(0), edge->length);
    return outside * outside + beyond * beyond;
}

ALWAYS_INLINE Floats capsule_coverage(const void *shape, Floats x, Floats y) {
    const Hull *hull = shape;
    return lanes_saturate(hull->reach - lanes_sqrt(edge_squared_distance(hull->edges, x, y)));
}

ALWAYS_INLINE Floats glow_coverage(const void *shape, Floats x, Floats y) {
    const Hull *hull = shape;
    Floats inside = hull->reach - lanes_sqrt(edge_squared_distance(hull->edges, x, y));
    Floats share = lanes_saturate(inside * (1 / (hull->reach - hull->solid)));
    return share * share;
}

// The distance from a polygon, but for pixels that lie off a corner. It is negative inside.
ALWAYS_INLINE Floats sides_distance(const Hull *hull, Floats x, Floats y) {
    Floats outside = edge_outside(&hull->edges[0], x, y);
    outside = lanes_max(outside, edge_outside(&hull->edges[1], x, y));
    for (int i = 2; i < hull->count; i++) {
        outside = lanes_max(outside, edge_outside(&hull->edges[i], x, y));
    }
    return outside;
}

ALWAYS_INLINE Floats flank_coverage(const Hull *hull, const Flank *flank, Floats x, Floats y) {
    Floats coverage = lanes_of(1);
    for (int i = 0; i < flank->count; i++) {
        coverage = lanes_min(coverage, hull->reach - edge_outside(flank->edges[i], x, y));
    }
    return coverage;
}

// Where both flanks cross one pixel, it holds no more than the strip between them.
ALWAYS_INLINE Floats limit_to_strip(const Hull *hull, Floats x, Floats y, Floats coverage) {
    if (hull->flanks[1].count > 0) {
        coverage = lanes_min(coverage, flank_coverage(hull, &hull->flanks[0], x, y) +
                                           flank_coverage(hull, &hull->flanks[1], x, y) - 1);
    }
    return lanes_saturate(coverage);
}

ALWAYS_INLINE Floats sides_coverage(const void *shape, Floats x, Floats y) {
    const Hull *hull = shape;
    return limit_to_strip(hull, x, y, hull->reach - sides_distance(hull, x, y));
}

ALWAYS_INLINE Floats corners_coverage(const void *shape, Floats x, Floats y) {
    const Hull *hull = shape;
    Floats squared = lanes_of(INFINITY);
    for (int i = 0; i < hull->count; i++) {
        squared = lanes_min(squared, edge_squared_distance(&hull->edges[i], x, y));
    }
    Floats outside = sides_distance(hull, x, y);
    Floats distance = lanes_pick(outside > 0, lanes_sqrt(squared), outside);
    return limit_to_strip(hull, x, y, hull->reach - distance);
}

// What is inside every edge, once each has moved out by `reach`.
ALWAYS_INLINE Crossings cross_mitred(const Hull *hull, Floats y, float reach) {
    Crossings rows = {lanes_of(-INFINITY), lanes_of(INFINITY)};
    for (const Edge *edge = hull->edges; edge < hull->edges + hull->count; edge++) {
        Floats room = reach + (y - edge->y) * edge->along_x;
        Floats x = edge->x + room * edge->rows_inverse;
        Ints beyond_level = (edge->rows_inverse == 0) & (room < 0);
        rows.low = lanes_pick(edge->rows_inverse < 0, lanes_max(rows.low, x), rows.low);
        rows.high = lanes_pick(edge->rows_inverse > 0, lanes_min(rows.high, x), rows.high);
        rows.high = lanes_pick(beyond_level, lanes_of(-INFINITY), rows.high);
    }
    return rows;
}

// What is within `reach` of the core.
static Crossings cross_rounded(const Hull *hull, Floats y, float reach) {
    Crossings rows = {lanes_of(INFINITY), lanes_of(-INFINITY)};
    for (const Edge *edge = hull->edges; edge < hull->edges + hull->count; edge++) {
        Crossings corner = cross_circle((Point){edge->x[0], edge->y[0]}, reach, y);
        rows = (Crossings){lanes_min(rows.low, corner.low), lanes_max(rows.high, corner.high)};
        Floats along = (y - edge->y + reach * edge->along_x) * edge->rows_inverse;
        Floats x = edge->x + reach * edge->along_y + along * edge->along_x;
        Ints crosses = (along > 0) & (along < edge->length);
        rows.low = lanes_pick(crosses, lanes_min(rows.low, x), rows.low);
        rows.high = lanes_pick(crosses, lanes_max(rows.high, x), rows.high);
    }
    return rows;
}

ALWAYS_INLINE Spans reached_spans(const Hull *hull, Floats y, Span columns) {
    return spans_between(hull->reach > MITRED_RADIUS ? cross_rounded(hull, y, hull->reach)
                                                     : cross_mitred(hull, y, hull->reach),
                         columns);
}

// Some of what is fully covered, or nothing where looking would cost more than it saves.
ALWAYS_INLINE Spans solid_spans(const Hull *hull, Floats y, Span columns, Spans reached) {
    Ints wide = reached.end - reached.begin > 3 * LANES;
    if (!(wide[0] | wide[1] | wide[2] | wide[3]) || (hull->count == 2 && hull->solid <= 0)) {
        return (Spans){{0}, {0}};
    }
    return spans_between(hull->solid > 0 ? cross_rounded(hull, y, hull->solid)
                                         : cross_mitred(hull, y, hull->solid),
                         columns);
}

ALWAYS_INLINE Ints near_corners(const Hull *hull, Floats y) {
    Ints near = {0};
    for (const Edge *edge = hull->edges; edge < hull->edges + hull->count; edge++) {
        near |= lanes_abs(y - edge->y) < edge->mitre;
    }
    return near;
}

// `plain` is for rows that pass no corner.
ALWAYS_INLINE void paint_rows(Brush brush, const Hull *hull, Coverage *coverage, Coverage *plain) {
    Span rows = span_between(hull->min.y - hull->reach, hull->max.y + hull->reach, brush.rows);
    Span columns =
        span_between(hull->min.x - hull->reach, hull->max.x + hull->reach, brush.columns);
    for (int y = rows.begin; y < rows.end; y += LANES) {
        Floats middles = lanes_centers(y);
        Spans outers = reached_spans(hull, middles, columns);
        Spans inners = solid_spans(hull, middles, columns, outers);
        Ints near = plain ? near_corners(hull, middles) : (Ints){0};
        for (int lane = 0; lane < int_min(LANES, rows.end - y); lane++) {
            Span outer = spans_at(outers, lane);
            Span inner = spans_at(inners, lane);
            if (plain && !near[lane]) {
                brush_shade_around(&brush, y + lane, outer, inner, true, plain, hull);
            } else {
                brush_shade_around(&brush, y + lane, outer, inner, true, coverage, hull);
            }
        }
    }
}

static void measure_edges(Hull *hull, const Point *corners) {
    Floats min = {corners[0].x, corners[0].y};
    Floats max = min;
    for (int i = 0; i < hull->count; i++) {
        Point from = corners[i];
        Point to = corners[i + 1 < hull->count ? i + 1 : 0];
        Point step = {to.x - from.x, to.y - from.y};
        float length = sqrtf(step.x * step.x + step.y * step.y);
        // A capsule of no length still has two sides.
        Point along = length > 1e-6F ? (Point){step.x / length, step.y / length}
                                     : (Point){i == 0 ? 1 : -1, 0};
        hull->edges[i] = (Edge){
            .x = lanes_of(from.x),
            .y = lanes_of(from.y),
            .along_x = lanes_of(along.x),
            .along_y = lanes_of(along.y),
            .length = lanes_of(length),
            .rows_inverse = lanes_of(fabsf(along.y) > 1e-7F ? 1 / along.y : 0),
        };
        min = lanes_min(min, (Floats){from.x, from.y});
        max = lanes_max(max, (Floats){from.x, from.y});
    }
    hull->min = (Point){min[0], min[1]};
    hull->max = (Point){max[0], max[1]};
}

static float edges_cosine(const Edge *a, const Edge *b) {
    return a->along_x[0] * b->along_x[0] + a->along_y[0] * b->along_y[0];
}

static void measure_mitres(Hull *hull) {
    for (int i = 0; i < hull->count; i++) {
        float cosine = edges_cosine(&hull->edges[i], &hull->edges[i > 0 ? i - 1 : hull->count - 1]);
        float mitre = cosine > -0.999F ? hull->reach * sqrtf(2 / (1 + cosine)) : INFINITY;
        hull->edges[i].mitre = lanes_of(mitre);
    }
}

static void find_flanks(Hull *hull) {
    const Edge *longest = hull->edges;
    for (const Edge *edge = hull->edges; edge < hull->edges + hull->count; edge++) {
        longest = edge->length[0] > longest->length[0] ? edge : longest;
    }
    for (const Edge *edge = hull->edges; edge < hull->edges + hull->count; edge++) {
        float cosine = edges_cosine(edge, longest);
        if (fabsf(cosine) > FLANK_COSINE) {
            Flank *flank = &hull->flanks[cosine < 0];
            flank->edges[flank->count++] = edge;
        }
    }
}

void hull_paint(const Brush *brush, const Point *corners, int count, float radius, float softness) {
    assert(count >= 2 && count <= CLIP_MAX_CORNERS);
    Hull hull;
    hull.count = count;
    hull.reach = radius + softness / 2;
    hull.solid = radius - softness / 2;
    hull.flanks[0].count = hull.flanks[1].count = 0;
    measure_edges(&hull, corners);
    if (softness > 1) {
        paint_rows(*brush, &hull, glow_coverage, NULL);
    } else if (count == 2) {
        paint_rows(*brush, &hull, capsule_coverage, NULL);
    } else {
        measure_mitres(&hull);
        if (hull.solid < 0) {
            find_flanks(&hull);
        }
        paint_rows(*brush, &hull, corners_coverage, sides_coverage);
    }
}
