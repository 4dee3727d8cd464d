// A line sweeps upward, and stops at every point and crossing. Between two stops the inside is a
// row of trapezoids, whatever the winding, and each joins the part below it while that stays
// convex.
#include "physics/body/outline.h"

#include "base/box.h"

#include <stdlib.h>

#define SAME_SHARE 1e-7 // of the outline's size: nearer than this is the same place

typedef struct Edge {
    Vec2 low, high;
    double key; // where it cuts the line
} Edge;

// The two sides of an unfinished part, each from the bottom up.
typedef struct Piece {
    Vec2 sides[2][CONVEX_CORNERS];
    int counts[2];
} Piece;

typedef struct Sweep {
    Vec2 points[LIMIT_SHAPE_POINTS];
    double levels[LIMIT_SHAPE_POINTS];
    Edge edges[LIMIT_SHAPE_POINTS];
    Piece rows[2][LIMIT_SHAPE_POINTS / 2];
    Piece *below, *above;
    int count, edge_count, below_count, parts;
    double same;
    void (*visit)(const Convex *, void *);
    void *context;
} Sweep;

static double edge_x(const Edge *edge, double y) {
    double share = (y - edge->low.y) / (edge->high.y - edge->low.y);
    return share >= 1 ? edge->high.x : scalar_lerp(edge->low.x, edge->high.x, share);
}

// A level cut through the shape is on its surface only where the outline itself runs along it.
static bool is_seam(const Sweep *sweep, Vec2 from, Vec2 to) {
    if (from.y != to.y) {
        return false;
    }
    for (int i = 0; i < sweep->count; i++) {
        Vec2 a = sweep->points[i], b = sweep->points[(i + 1) % sweep->count];
        double shared = scalar_min(scalar_max(a.x, b.x), scalar_max(from.x, to.x)) -
                        scalar_max(scalar_min(a.x, b.x), scalar_min(from.x, to.x));
        if (a.y == from.y && b.y == from.y && shared > sweep->same) {
            return false;
        }
    }
    return true;
}

static void finish(Sweep *sweep, const Piece *piece) {
    Convex part = {0};
    int rights = piece->counts[1], total = rights + piece->counts[0];
    for (int i = 0; i < total; i++) {
        Vec2 corner = i < rights ? piece->sides[1][i] : piece->sides[0][total - 1 - i];
        bool repeats = i > 0 && (vec2_distance(corner, part.corners[0]) < sweep->same ||
                                 vec2_distance(corner, part.corners[part.count - 1]) < sweep->same);
        if (!repeats) {
            part.corners[part.count++] = corner;
        }
    }
    if (part.count < 3) {
        return;
    }
    for (int i = 0; i < part.count; i++) {
        bool seam = is_seam(sweep, part.corners[i], part.corners[(i + 1) % part.count]);
        part.seams |= (unsigned)seam << i;
    }
    sweep->parts++;
    sweep->visit(&part, sweep->context);
}

static Vec2 top_of(const Piece *piece, int side) {
    return piece->sides[side][piece->counts[side] - 1];
}

// Replaces `next`, a trapezoid, with itself on top of `piece`, if the two make one convex part.
static bool extend(const Sweep *sweep, const Piece *piece, Piece *next) {
    Piece joined = *piece;
    if (top_of(piece, 1).x - top_of(piece, 0).x < sweep->same) {
        return false;
    }
    for (int side = 0; side < 2; side++) {
        Vec2 top = top_of(piece, side), before = piece->sides[side][piece->counts[side] - 2];
        Vec2 end = top_of(next, side);
        double bulge = vec2_cross(vec2_sub(top, before), vec2_unit(vec2_sub(end, before)));
        bool straight = fabs(bulge) < sweep->same * 1e-3;
        if (fabs(top.x - next->sides[side][0].x) > sweep->same ||
            (!straight && (bulge > 0) != (side == 1))) {
            return false;
        }
        joined.counts[side] += !straight;
        joined.sides[side][joined.counts[side] - 1] = end;
    }
    if (joined.counts[0] + joined.counts[1] > CONVEX_CORNERS) {
        return false;
    }
    *next = joined;
    return true;
}

static bool coincide(const Sweep *sweep, const Edge *edge, double bottom, double top) {
    return edge_x(edge + 1, bottom) - edge_x(edge, bottom) < sweep->same &&
           edge_x(edge + 1, top) - edge_x(edge, top) < sweep->same;
}

static void fill_row(Sweep *sweep, double bottom, double top) {
    int count = 0, old = 0;
    const Edge *left = NULL;
    for (int i = 0; i < sweep->edge_count; i++) {
        const Edge *edge = &sweep->edges[i];
        if (i + 1 < sweep->edge_count && coincide(sweep, edge, bottom, top)) {
            i++; // a line drawn twice bounds nothing
        } else if (!left) {
            left = edge;
        } else {
            Piece *next = &sweep->above[count++];
            *next = (Piece){.counts = {2, 2}};
            for (int end = 0; end < 2; end++) {
                double y = end ? top : bottom, x = edge_x(left, y);
                next->sides[0][end] = vec2(x, y);
                next->sides[1][end] = vec2(scalar_max(edge_x(edge, y), x), y);
            }
            while (old < sweep->below_count &&
                   top_of(&sweep->below[old], 0).x <= next->sides[0][0].x + sweep->same) {
                const Piece *piece = &sweep->below[old++];
                if (extend(sweep, piece, next)) {
                    break;
                }
                finish(sweep, piece);
            }
            left = NULL;
        }
    }
    while (old < sweep->below_count) {
        finish(sweep, &sweep->below[old++]);
    }
    Piece *spare = sweep->below;
    sweep->below = sweep->above;
    sweep->above = spare;
    sweep->below_count = count;
}

// Orders the edges just above `bottom`, and gives the height of the first crossing, or `top`.
static double order_edges(Sweep *sweep, double bottom, double top) {
    double probe = scalar_min(bottom + sweep->same / 16, top), first = top;
    Edge *edges = sweep->edges;
    for (int i = 0; i < sweep->edge_count; i++) {
        Edge edge = edges[i];
        edge.key = edge_x(&edge, probe);
        int at = i;
        for (; at > 0 && edges[at - 1].key > edge.key; at--) {
            edges[at] = edges[at - 1];
        }
        edges[at] = edge;
    }
    for (int i = 0; i + 1 < sweep->edge_count; i++) {
        double apart = edges[i + 1].key - edges[i].key;
        double crossed = edge_x(&edges[i], top) - edge_x(&edges[i + 1], top);
        if (crossed > sweep->same) {
            first = scalar_min(first, scalar_lerp(probe, top, apart / (apart + crossed)));
        }
    }
    return first > bottom ? first : top;
}

static void enter_level(Sweep *sweep, double y) {
    int kept = 0;
    for (int i = 0; i < sweep->edge_count; i++) {
        if (sweep->edges[i].high.y > y) {
            sweep->edges[kept++] = sweep->edges[i];
        }
    }
    for (int i = 0; i < sweep->count; i++) {
        Vec2 a = sweep->points[i], b = sweep->points[(i + 1) % sweep->count];
        if (a.y != b.y && scalar_min(a.y, b.y) == y) {
            sweep->edges[kept++] = a.y < b.y ? (Edge){a, b} : (Edge){b, a};
        }
    }
    sweep->edge_count = kept;
}

// Lists the points' heights in order, and makes those that are nearly the same equal.
static int find_levels(Sweep *sweep) {
    int count = 0;
    for (int i = 0; i < sweep->count; i++) {
        double y = sweep->points[i].y;
        int at = 0;
        while (at < count && sweep->levels[at] < y - sweep->same) {
            at++;
        }
        if (at == count || sweep->levels[at] > y + sweep->same) {
            for (int k = count++; k > at; k--) {
                sweep->levels[k] = sweep->levels[k - 1];
            }
            sweep->levels[at] = y;
        }
        sweep->points[i].y = sweep->levels[at];
    }
    return count;
}

ShapeFault outline_split(const Vec2 *points, int count, void (*visit)(const Convex *, void *),
                         void *context) {
    Sweep *sweep = malloc(sizeof *sweep);
    if (!sweep) {
        return SHAPE_NO_MEMORY;
    }
    Box box = box_empty();
    for (int i = 0; i < count; i++) {
        sweep->points[i] = points[i];
        box = box_include(box, points[i]);
    }
    sweep->count = count;
    sweep->edge_count = sweep->below_count = sweep->parts = 0;
    sweep->below = sweep->rows[0];
    sweep->above = sweep->rows[1];
    sweep->same = SAME_SHARE * vec2_taxicab(box_size(box));
    sweep->visit = visit;
    sweep->context = context;

    int levels = find_levels(sweep), stops = 0, most_stops = 4 * LIMIT_SHAPE_PARTS;
    for (int i = 0; i < levels && sweep->parts <= LIMIT_SHAPE_PARTS; i++) {
        double y = sweep->levels[i];
        enter_level(sweep, y);
        if (i + 1 == levels) {
            fill_row(sweep, y, y);
        }
        while (i + 1 < levels && y < sweep->levels[i + 1] && sweep->parts <= LIMIT_SHAPE_PARTS &&
               ++stops <= most_stops) {
            double top = order_edges(sweep, y, sweep->levels[i + 1]);
            fill_row(sweep, y, top);
            y = top;
        }
    }
    int parts = sweep->parts;
    free(sweep);
    if (parts > LIMIT_SHAPE_PARTS || stops > most_stops) {
        return SHAPE_TOO_INTRICATE;
    }
    return parts > 0 ? SHAPE_SOUND : SHAPE_NO_AREA;
}
