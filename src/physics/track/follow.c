#include "physics/track/follow.h"

// On the inside of a right angle, the corner is 41% further off than either side of it.
#define CORNER_SHARE 0.45

// The road's width, but small beside the lap even when the road is not.
static double gauge(const Centerline *line, double width) {
    return scalar_min(width, line->length / 32);
}

double follow_stride(const Centerline *line) {
    return gauge(line, line->typical_width) / 8;
}

// Sliding to ever nearer points would stick on the inside of a corner, where the distance rises
// before it falls. So the stretch may climb a little: enough for a corner, too little for a U-turn.
Stretch follow_stretch(const Centerline *line, Spot spot, Vec2 point) {
    double width = gauge(line, scalar_max(centerline_width(line, spot), line->typical_width));
    double distance = vec2_distance(centerline_project(line, (int)spot.segment, point).pos, point);
    double climb = scalar_clamp(CORNER_SHARE * distance, width / 2, width);
    return centerline_stretch(line, spot, point, distance + climb);
}

// The two legs of a sharp hairpin share their tarmac, so a car may turn well short of the tip. It
// has changed legs once it is going back, and the leg that runs its way is no further off.
static Spot round_hairpin(const Centerline *line, Spot spot, Vec2 point, Vec2 motion) {
    double distance = vec2_distance(spot.pos, point);
    double reach = distance + 2 * gauge(line, centerline_width(line, spot));
    Stretch stretch = centerline_stretch(line, spot, point, reach);
    int passed = ((int)spot.segment - stretch.first + line->segments) % line->segments + 1;
    if (passed >= stretch.count) {
        return spot;
    }
    Stretch ahead = {((int)spot.segment + 1) % line->segments, stretch.count - passed};
    Spot other = centerline_nearest_in(line, ahead, point);
    bool turned = vec2_distance(other.pos, point) <= distance + CENTERLINE_ROUNDING &&
                  vec2_dot(centerline_direction(line, other), motion) > 0 &&
                  distance <= 1.5 * centerline_width(line, other);
    return turned ? other : spot;
}

Spot follow_step(const Centerline *line, Spot spot, Vec2 from, Vec2 to) {
    Spot same = centerline_project(line, (int)spot.segment, to);
    Spot best = centerline_nearest_in(line, follow_stretch(line, spot, to), to);
    bool neighbour = fabs(centerline_gap(line, same, best)) <= vec2_distance(from, to);
    if (!neighbour &&
        vec2_distance(best.pos, to) > vec2_distance(same.pos, to) - CENTERLINE_ROUNDING) {
        best = same;
    }
    Vec2 motion = vec2_unit(vec2_sub(to, from));
    bool going_back = vec2_dot(centerline_direction(line, best), motion) < -0.5;
    return going_back ? round_hairpin(line, best, to, motion) : best;
}

Spot follow_nearest_waypoint(const Centerline *line, Stretch stretch, Vec2 point) {
    const Knot *best = &line->knots[stretch.first];
    for (int n = 0; n < stretch.count; n++) {
        const Knot *knot = &line->knots[(stretch.first + n) % line->segments + 1];
        best = vec2_distance(knot->pos, point) < vec2_distance(best->pos, point) ? knot : best;
    }
    return centerline_at(line, best->progress);
}
