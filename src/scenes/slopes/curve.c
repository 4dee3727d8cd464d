#include "scenes/slopes/curve.h"

#include "base/trig.h"

#define PIECE_BEND 2.0       // degrees; a seam is smooth up to 3
#define SHORTEST_PIECE 0.002 // so that a cusp does not use up the pieces
#define ROUNDING 1e-9

static void extend(Chain *chain, Vec2 corner, double longest) {
    Vec2 last = chain->corners[chain->count - 1];
    double step = vec2_distance(last, corner), left = longest - chain->length;
    if (scalar_min(step, left) < SHORTEST_PIECE || chain->count == MOST_CORNERS) {
        return;
    }
    bool is_cut = step > left + ROUNDING;
    chain->corners[chain->count++] = is_cut ? vec2_lerp(last, corner, left / step) : corner;
    chain->length += is_cut ? left : step;
}

// A parabola's tangent runs evenly from one leg of its control triangle to the other, so the place
// where it points a given way has a closed form.
static void add_parabola(Chain *chain, Vec2 from, Vec2 knot, Vec2 to, double longest) {
    Vec2 first = vec2_sub(knot, from), second = vec2_sub(to, knot);
    double turn = trig_angle(vec2(vec2_dot(first, second), vec2_cross(first, second)));
    int pieces = 1 + scalar_to_int(fabs(turn) / PIECE_BEND, 0, MOST_CORNERS);
    for (int i = 1; i < pieces; i++) {
        Vec2 way = vec2_rotate(first, trig_rotation(turn * i / pieces));
        double behind = fabs(vec2_cross(first, way)), ahead = fabs(vec2_cross(way, second));
        double t = behind > 0 ? behind / (behind + ahead) : 0;
        extend(chain, vec2_lerp(vec2_lerp(from, knot, t), vec2_lerp(knot, to, t), t), longest);
    }
    extend(chain, to, longest);
}

void curve_flatten(const Curve *curve, Chain *chain) {
    const Vec2 *knots = curve->knots;
    int last = (int)curve->count - 1;
    Vec2 from = chain->corners[0] = knots[0];
    chain->count = 1;
    chain->length = 0;
    if (last == 1) {
        extend(chain, knots[1], curve->length);
    }
    for (int i = 1; i < last; i++) {
        Vec2 to = i + 1 == last ? knots[last] : vec2_lerp(knots[i], knots[i + 1], 0.5);
        add_parabola(chain, from, knots[i], to, curve->length);
        from = to;
    }
}

double curve_distance(const Curve *curve, Vec2 point) {
    Chain chain;
    curve_flatten(curve, &chain);
    double distance = vec2_distance(chain.corners[0], point);
    for (int i = 1; i < chain.count; i++) {
        distance =
            scalar_min(distance, segment_distance(chain.corners[i - 1], chain.corners[i], point));
    }
    return distance;
}

Box curve_bounds(const Curve *curve) {
    Box bounds = box_empty();
    for (int i = 0; i < curve->count; i++) {
        bounds = box_include(bounds, curve->knots[i]);
    }
    return bounds;
}

Curve curve_nudged(const Curve *curve, Vec2 offset, double degrees) {
    Curve nudged = *curve;
    Vec2 middle = box_center(curve_bounds(curve));
    Rotation turn = trig_rotation(degrees);
    for (int i = 0; i < curve->count; i++) {
        Vec2 arm = vec2_sub(curve->knots[i], middle);
        Vec2 swing = vec2_sub(vec2_rotate(arm, turn), arm);
        nudged.knots[i] = vec2_add(curve->knots[i], vec2_add(swing, offset));
    }
    return nudged;
}
