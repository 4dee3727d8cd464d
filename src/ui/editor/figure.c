#include "ui/editor/figure.h"

#include "draw/clip.h"

Figure figure_disc(Vec2 center, double radius) {
    return (Figure){center, {1, 0}, .count = 1, .radius = radius};
}

Figure figure_line(Vec2 from, Vec2 to) {
    return (Figure){.turn = {1, 0}, .own = {from, to}, .count = 2};
}

Figure figure_box(Vec2 center, Vec2 size) {
    Vec2 half = vec2_scale(size, 0.5);
    return (Figure){center,
                    {1, 0},
                    .own = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}},
                    .count = 4,
                    .is_closed = true};
}

Vec2 figure_corner(const Figure *figure, int index) {
    const Vec2 *corners = figure->borrowed ? figure->borrowed : figure->own;
    return vec2_add(figure->pos, vec2_rotate(corners[index % figure->count], figure->turn));
}

// Edge i runs from corner i to the next. A disc has one, of no length.
static int edge_count(const Figure *figure) {
    return figure->is_closed ? figure->count : int_max(figure->count - 1, 1);
}

Box figure_bounds(const Figure *figure) {
    Box bounds = box_empty();
    for (int i = 0; i < figure->count; i++) {
        bounds = box_include(bounds, figure_corner(figure, i));
    }
    return box_grow(bounds, figure->radius);
}

double figure_distance(const Figure *figure, Vec2 point) {
    double nearest = HUGE_VAL;
    bool is_inside = false;
    for (int i = 0; i < edge_count(figure); i++) {
        Vec2 from = figure_corner(figure, i), to = figure_corner(figure, i + 1);
        nearest = scalar_min(nearest, segment_distance(from, to, point));
        is_inside ^= figure->is_closed && (from.y > point.y) != (to.y > point.y) &&
                     point.x < scalar_lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y));
    }
    return (is_inside ? -nearest : nearest) - figure->radius;
}

bool figure_crosses(const Figure *figure, Box box) {
    for (int i = 0; i < edge_count(figure); i++) {
        Vec2 from = figure_corner(figure, i), to = figure_corner(figure, i + 1);
        if (clip_segment(box_grow(box, figure->radius), &from, &to)) {
            return true;
        }
    }
    return false;
}

// The highest point at `x` of all that is within `radius` of a segment, or -HUGE_VAL.
static double capsule_top(Vec2 from, Vec2 to, double radius, double x) {
    double top = -HUGE_VAL;
    for (int end = 0; end < 2; end++) {
        Vec2 center = end ? to : from;
        double squared = radius * radius - (x - center.x) * (x - center.x);
        top = squared >= 0 ? scalar_max(top, center.y + sqrt(squared)) : top;
    }
    if (from.x == to.x) {
        return top;
    }
    Vec2 up =
        vec2_scale(vec2_left(vec2_unit(vec2_sub(to, from))), from.x < to.x ? radius : -radius);
    double share = (x - up.x - from.x) / (to.x - from.x);
    return share >= 0 && share <= 1 ? scalar_max(top, scalar_lerp(from.y, to.y, share) + up.y)
                                    : top;
}

// `up` is -1 to turn the world over, for corners that come up from below the edges.
static double corners_to_edges(const Figure *corners, const Figure *edges, double up) {
    double least = HUGE_VAL;
    for (int i = 0; i < edge_count(edges); i++) {
        Vec2 from = figure_corner(edges, i), to = figure_corner(edges, i + 1);
        for (int k = 0; k < corners->count; k++) {
            Vec2 corner = figure_corner(corners, k);
            double gap =
                up * corner.y - capsule_top(vec2(from.x, up * from.y), vec2(to.x, up * to.y),
                                            corners->radius + edges->radius, corner.x);
            least = scalar_min(least, gap);
        }
    }
    return least;
}

double figure_drop(const Figure *falling, const Figure *floor) {
    return scalar_min(corners_to_edges(falling, floor, 1), corners_to_edges(floor, falling, -1));
}

void figure_draw(const Figure *figure, const Canvas *canvas, double points, Color color) {
    if (figure->count == 1) {
        canvas_ring(canvas, figure_corner(figure, 0), figure->radius, points, color);
        return;
    }
    for (int i = 0; i < edge_count(figure); i++) {
        canvas_line(canvas, figure_corner(figure, i), figure_corner(figure, i + 1), points, color);
    }
}
