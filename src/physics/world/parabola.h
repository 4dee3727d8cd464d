// Motion under a steady acceleration.
#pragma once

#include "base/box.h"

typedef struct Parabola {
    Vec2 pos, vel, acc;
} Parabola;

static inline Vec2 parabola_offset(Vec2 vel, Vec2 acc, double time) {
    return vec2_scale(vec2_along(vel, acc, time / 2), time);
}

static inline Parabola parabola_after(Parabola motion, double time) {
    return (Parabola){vec2_add(motion.pos, parabola_offset(motion.vel, motion.acc, time)),
                      vec2_along(motion.vel, motion.acc, time), motion.acc};
}

static inline Parabola parabola_between(Parabola a, Parabola b) {
    return (Parabola){vec2_sub(a.pos, b.pos), vec2_sub(a.vel, b.vel), vec2_sub(a.acc, b.acc)};
}

// Holds a disc that moves in this way for `time`.
static inline Box parabola_box(Parabola motion, double time, double radius) {
    Vec2 end = vec2_add(motion.pos, parabola_offset(motion.vel, motion.acc, time));
    double bulge = vec2_taxicab(motion.acc) * (time * time / 8);
    return box_grow(box_between(motion.pos, end), radius + bulge);
}

// When gap + rate t + acc t^2 / 2 first turns negative, for a gap of zero or more.
static inline double first_root(double gap, double rate, double acc) {
    double discriminant = rate * rate - 2 * acc * gap;
    if (rate < 0) {
        return discriminant < 0 ? INFINITY : 2 * gap / (sqrt(discriminant) - rate);
    }
    return acc < 0 ? (rate + sqrt(discriminant)) / -acc : INFINITY;
}
