#include "scenes/slopes/trace.h"

#define SAMPLE_POINTS 3.0
#define KNOT_POINTS 36.0 // closer knots would follow the hand's shake, and make the ball hop
#define SHAKE_POINTS 6.0
#define SHAKE_SHARE 0.03 // of the length

enum {
    TAPS = 7
};

void trace_extend(HandTrace *trace, Vec2 point, double grain) {
    if (trace->count > 0 &&
        vec2_distance(trace->samples[trace->count - 1], point) < SAMPLE_POINTS * grain) {
        return;
    }
    if (trace->count == MOST_SAMPLES) {
        trace->count = 0;
        for (int i = 0; i < MOST_SAMPLES; i += 2) {
            trace->samples[trace->count++] = trace->samples[i];
        }
    }
    trace->samples[trace->count++] = point;
}

bool trace_is_curved(const HandTrace *trace, Vec2 end, double grain) {
    Vec2 start = trace->samples[0];
    double shake = scalar_max(SHAKE_POINTS * grain, SHAKE_SHARE * vec2_distance(start, end));
    for (int i = 1; i < trace->count; i++) {
        // Running past the end and coming back only shortens a straight line.
        Vec2 offset = vec2_sub(trace->samples[i], start), way = vec2_sub(end, start);
        bool has_way = vec2_length(way) > shake;
        if ((has_way ? fabs(vec2_cross(vec2_unit(way), offset)) : vec2_length(offset)) > shake) {
            return true;
        }
    }
    return false;
}

static Vec2 sample_after(const HandTrace *trace, int index, Vec2 end) {
    return index + 1 < trace->count ? trace->samples[index + 1] : end;
}

static Vec2 point_at(const HandTrace *trace, Vec2 end, double distance) {
    for (int i = 0; i < trace->count; i++) {
        double step = vec2_distance(trace->samples[i], sample_after(trace, i, end));
        if (distance < step) {
            return vec2_lerp(trace->samples[i], sample_after(trace, i, end), distance / step);
        }
        distance -= step;
    }
    return end;
}

Curve trace_curve(const HandTrace *trace, Vec2 end, double grain) {
    double length = 0;
    for (int i = 0; i < trace->count; i++) {
        length += vec2_distance(trace->samples[i], sample_after(trace, i, end));
    }
    // Each inner knot is the mean of an equal share of the way.
    int shares = scalar_to_int(length / (KNOT_POINTS * grain) + 0.5, 2, MOST_KNOTS - 2);
    Curve curve = {shares + 2, INFINITY, {trace->samples[0]}};
    for (int i = 0; i < shares; i++) {
        for (int tap = 0; tap < TAPS; tap++) {
            Vec2 point = point_at(trace, end, (i + (tap + 0.5) / TAPS) * length / shares);
            curve.knots[i + 1] = vec2_along(curve.knots[i + 1], point, 1.0 / TAPS);
        }
    }
    curve.knots[shares + 1] = end;
    return curve;
}
