#include "sim/analysis.h"

#include "base/box.h"

#define HYSTERESIS 0.05 // of the range: a crossing counts once the curve has gone this far back

// The mean time between crossings the same way as the first.
static double period_of(CurvePoints curve, Box bounds) {
    double level = box_center(bounds).y, margin = HYSTERESIS * box_size(bounds).y;
    double first = 0, latest = 0, side = 0, way = 0;
    int crossings = 0;
    Vec2 before = {0}, point;
    for (int i = curve.first; i <= curve.last; i++) {
        if (!curve.point(curve.context, i, &point)) {
            side = 0;
            continue;
        }
        if (side != 0 && side * (point.y - level) <= 0) {
            way = way != 0 ? way : side;
            if (side == way) {
                latest = scalar_lerp(before.x, point.x, (level - before.y) / (point.y - before.y));
                first = crossings++ == 0 ? latest : first;
            }
            side = 0;
        }
        side = fabs(point.y - level) > margin ? copysign(1, point.y - level) : side;
        before = point;
    }
    bool swings = box_size(bounds).y > 1e-6 * (fabs(level) + 1e-3);
    return crossings > 1 && swings ? (latest - first) / (crossings - 1) : NAN;
}

Analysis analyse(CurvePoints curve) {
    Box bounds = box_empty();
    Vec2 mean = {0}, before = {0}, point;
    double count = 0, xx = 0, xy = 0, area = 0;
    bool has_before = false;
    for (int i = curve.first; i <= curve.last; i++) {
        bool is_there = curve.point(curve.context, i, &point);
        if (is_there) {
            // Welford's updates, which lose nothing far from the origin.
            double dx = point.x - mean.x;
            mean = vec2_lerp(mean, point, 1 / ++count);
            xx += dx * (point.x - mean.x);
            xy += dx * (point.y - mean.y);
            area += has_before ? (point.x - before.x) * (point.y + before.y) / 2 : 0;
            bounds = box_include(bounds, point);
            before = point;
        }
        has_before = is_there;
    }
    if (count < 2) {
        return (Analysis){{NAN, NAN}, NAN, NAN, NAN};
    }
    return (Analysis){mean, xx > 1e-20 ? xy / xx : NAN, area, period_of(curve, bounds)};
}
