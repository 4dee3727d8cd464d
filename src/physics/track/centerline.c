// Building the line, and measuring along it.
#include "physics/track/centerline.h"

#include "base/trig.h"

#include <assert.h>

static void append_knot(Centerline *line, Knot knot) {
    Knot *last = &line->knots[line->segments];
    double step = vec2_distance(last->pos, knot.pos);
    knot.progress = last->progress + step;
    if (step > CENTERLINE_ROUNDING && knot.progress > last->progress) {
        line->typical_width += step * (last->right + last->left + knot.right + knot.left) / 2;
        line->knots[++line->segments] = knot;
    }
}

static void build_strip(Centerline *line, int node, int first, int end) {
    const Knot *from = &line->knots[first], *to = &line->knots[end];
    double length = vec2_distance(from->pos, to->pos);
    Strip strip = {.middle = vec2_lerp(from->pos, to->pos, 0.5),
                   .axis = length > 0 ? vec2_unit(vec2_sub(to->pos, from->pos)) : vec2(1, 0),
                   .half_length = length / 2};
    for (const Knot *knot = from; knot <= to; knot++) {
        double share = (knot->progress - from->progress) / (to->progress - from->progress);
        double flare = scalar_max(fabs(knot->left - scalar_lerp(from->left, to->left, share)),
                                  fabs(knot->right - scalar_lerp(from->right, to->right, share)));
        strip.bulge = scalar_max(strip.bulge, segment_distance(from->pos, to->pos, knot->pos));
        strip.flare = scalar_max(strip.flare, flare);
        strip.widest = scalar_max(strip.widest, scalar_max(knot->left, knot->right));
    }
    strip.bulge += CENTERLINE_ROUNDING;
    line->strips[node] = strip;
    if (end - first > STRIP_LEAF) {
        build_strip(line, 2 * node, first, (first + end) / 2);
        build_strip(line, 2 * node + 1, (first + end) / 2, end);
    }
}

static Knot knot_of(const Waypoint *waypoint, double width) {
    return (Knot){.pos = waypoint->pos,
                  .right = waypoint->has_right ? waypoint->right : width / 2,
                  .left = waypoint->has_left ? waypoint->left : width / 2};
}

Centerline centerline_create(Store *store, const Waypoint *waypoints, int count, bool closed,
                             double width) {
    Centerline line = {.closed = closed, .knots = store_scratch(store, count + 1, sizeof(Knot))};
    if (count > 0) {
        line.knots[0] = knot_of(&waypoints[0], width);
        for (int i = 1; i < count + closed; i++) {
            append_knot(&line, knot_of(&waypoints[i % count], width));
        }
    }
    if (line.segments == 0) {
        line.typical_width = width;
        return line;
    }
    line.length = line.knots[line.segments].progress;
    line.typical_width /= line.length;
    int leaves = 1;
    while (leaves * STRIP_LEAF < line.segments) {
        leaves *= 2;
    }
    line.strips = store_scratch(store, 2 * leaves, sizeof(Strip));
    build_strip(&line, 1, 0, line.segments);
    return line;
}

static Spot spot_on(const Centerline *line, int segment, double share) {
    assert(segment >= 0 && segment < line->segments);
    const Knot *from = &line->knots[segment], *to = from + 1;
    double progress = scalar_lerp(from->progress, to->progress, share);
    if (share < 1 && progress < to->progress) {
        return (Spot){vec2_lerp(from->pos, to->pos, share), progress, segment};
    }
    if (segment + 1 < line->segments) {
        return (Spot){to->pos, to->progress, segment + 1};
    }
    return line->closed ? (Spot){line->knots[0].pos, 0, 0} : (Spot){to->pos, to->progress, segment};
}

static double share_at(const Centerline *line, int64_t segment, double progress) {
    const Knot *from = &line->knots[segment];
    return scalar_clamp((progress - from->progress) / (from[1].progress - from->progress), 0, 1);
}

Spot centerline_at(const Centerline *line, double progress) {
    progress = line->closed ? scalar_wrap(progress, line->length) : progress;
    int low = 0, high = line->segments;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (line->knots[middle].progress <= progress) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return spot_on(line, low, share_at(line, low, progress));
}

Spot centerline_project(const Centerline *line, int segment, Vec2 point) {
    const Knot *from = &line->knots[segment];
    return spot_on(line, segment, segment_share(from->pos, from[1].pos, point));
}

Vec2 centerline_direction(const Centerline *line, Spot spot) {
    const Knot *from = &line->knots[spot.segment];
    return vec2_unit(vec2_sub(from[1].pos, from->pos));
}

Vec2 centerline_trend(const Centerline *line, double progress, double span) {
    span = scalar_min(span, line->length / 16);
    Spot behind = centerline_at(line, progress - span),
         ahead = centerline_at(line, progress + span);
    return vec2_equal(behind.pos, ahead.pos) ? centerline_direction(line, ahead)
                                             : vec2_unit(vec2_sub(ahead.pos, behind.pos));
}

double centerline_half_width(const Centerline *line, Spot spot, double side) {
    const Knot *from = &line->knots[spot.segment];
    double share = share_at(line, spot.segment, spot.progress);
    return side > 0 ? scalar_lerp(from->left, from[1].left, share)
                    : scalar_lerp(from->right, from[1].right, share);
}

double centerline_width(const Centerline *line, Spot spot) {
    return centerline_half_width(line, spot, 1) + centerline_half_width(line, spot, -1);
}

double centerline_excess(const Centerline *line, Spot spot, Vec2 point) {
    Vec2 direction = centerline_direction(line, spot);
    // Beyond the tip of a sharp corner, the leaving segment alone would name the wrong side.
    if (vec2_equal(spot.pos, line->knots[spot.segment].pos) && (line->closed || spot.segment > 0)) {
        Spot arriving = {.segment = (spot.segment + line->segments - 1) % line->segments};
        direction = vec2_add(direction, centerline_direction(line, arriving));
    }
    Vec2 offset = vec2_sub(point, spot.pos);
    return vec2_length(offset) - centerline_half_width(line, spot, vec2_cross(direction, offset));
}

double centerline_gap(const Centerline *line, Spot from, Spot to) {
    double gap = to.progress - from.progress;
    if (line->closed && fabs(gap) > line->length / 2) {
        return gap > 0 ? gap - line->length : gap + line->length;
    }
    return gap;
}

double centerline_bend(const Centerline *line, double progress, double span) {
    Vec2 here = centerline_at(line, progress).pos;
    Vec2 in = vec2_sub(here, centerline_at(line, progress - span).pos);
    Vec2 out = vec2_sub(centerline_at(line, progress + span).pos, here);
    return trig_angle(vec2(vec2_dot(in, out), vec2_cross(in, out)));
}
