// A point that pulls with `strength` / distance². Inside its radius the pull falls in a line to
// zero at the centre, as it does inside a planet.
#pragma once

#include "base/vec2.h"

typedef struct Attractor {
    Vec2 pos;
    double strength, radius;
} Attractor;

static inline Vec2 attractor_acceleration(const Attractor *attractor, Vec2 point) {
    Vec2 offset = vec2_sub(attractor->pos, point);
    double distance = scalar_max(vec2_length(offset), attractor->radius);
    return vec2_scale(offset, attractor->strength / (distance * distance * distance));
}

// In joules for each kilogram, and zero far away.
static inline double attractor_potential(const Attractor *attractor, Vec2 point) {
    double distance = vec2_distance(attractor->pos, point), depth = distance / attractor->radius;
    return depth >= 1 ? -attractor->strength / distance
                      : attractor->strength * (depth * depth - 3) / (2 * attractor->radius);
}
