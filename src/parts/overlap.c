#include "parts/overlap.h"

Convex convex_box(Vec2 size, BodyPose pose) {
    double x = size.x / 2, y = size.y / 2;
    return convex_placed((Convex){{{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 4}, pose);
}

Convex convex_placed(Convex part, BodyPose pose) {
    Rotation turn = trig_rotation(pose.angle);
    for (int i = 0; i < part.count; i++) {
        part.corners[i] = vec2_add(pose.pos, vec2_rotate(part.corners[i], turn));
    }
    return part;
}

Box convex_bounds(const Convex *convex) {
    Box bounds = box_empty();
    for (int i = 0; i < convex->count; i++) {
        bounds = box_include(bounds, convex->corners[i]);
    }
    return box_grow(bounds, convex->radius);
}

// How far `b` lies beyond the edge of `a` that it is farthest beyond.
static double separation(const Convex *a, const Convex *b) {
    double most = -INFINITY;
    for (int i = 0; i < a->count; i++) {
        Vec2 corner = a->corners[i], next = a->corners[(i + 1) % a->count];
        Vec2 normal = vec2_left(vec2_unit(vec2_sub(corner, next)));
        double least = INFINITY;
        for (int k = 0; k < b->count; k++) {
            least = scalar_min(least, vec2_dot(vec2_sub(b->corners[k], corner), normal));
        }
        most = vec2_equal(corner, next) ? most : scalar_max(most, least);
    }
    return most;
}

static double corners_to_edges(const Convex *a, const Convex *b) {
    double least = INFINITY;
    for (int i = 0; i < a->count; i++) {
        for (int k = 0; k < b->count; k++) {
            least =
                scalar_min(least, segment_distance(b->corners[k], b->corners[(k + 1) % b->count],
                                                   a->corners[i]));
        }
    }
    return least;
}

double convex_gap(const Convex *a, const Convex *b) {
    double gap = scalar_max(separation(a, b), separation(b, a));
    // Things in one line are never deep in each other, whatever rounding says.
    if (gap > -1e-9 || gap == -INFINITY) {
        gap = scalar_min(corners_to_edges(a, b), corners_to_edges(b, a));
    }
    return gap - a->radius - b->radius;
}

double convex_gap_to_body(const Convex *convex, const BodyWorld *world, int id, double blend) {
    BodyPose pose = body_shown(world, id, blend);
    double least = INFINITY;
    for (int i = 0, parts = body_get(world, id).parts; i < parts; i++) {
        Convex part = convex_placed(body_part(world, id, i), pose);
        least = scalar_min(least, convex_gap(convex, &part));
    }
    return least;
}

void convex_draw(const Convex *convex, Color color, const Canvas *canvas) {
    if (convex->count > 2) {
        canvas_polygon(canvas, convex->corners, convex->count, color);
    } else {
        canvas_capsule(canvas, convex->corners[0], convex->corners[convex->count - 1],
                       convex->radius, color);
    }
}

void convex_draw_edge(const Convex *convex, double points, Color color, const Canvas *canvas) {
    if (convex->count == 1) {
        canvas_ring(canvas, convex->corners[0], convex->radius, points, color);
        return;
    }
    for (int i = 0; i < convex->count; i++) {
        Vec2 from = convex->corners[i], to = convex->corners[(i + 1) % convex->count];
        Vec2 out = vec2_scale(vec2_left(vec2_unit(vec2_sub(from, to))), convex->radius);
        canvas_line(canvas, vec2_add(from, out), vec2_add(to, out), points, color);
    }
}
