// Random places and directions for starting states.
#pragma once

#include "base/random.h"
#include "base/trig.h"

// Uniform in a square.
static inline Vec2 scatter_point(Random *random, double low, double high) {
    double x = random_between(random, low, high);
    return vec2(x, random_between(random, low, high));
}

static inline Vec2 scatter_direction(Random *random) {
    return trig_direction(random_between(random, 0, 360));
}
