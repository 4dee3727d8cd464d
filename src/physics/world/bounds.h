// Integer boxes. The grid spans twice the coordinate limit, so it holds every ball and its path.
#pragma once

#include "physics/world/fan.h"
#include "physics/world/state.h"

#define BOUNDS_PER_METRE 8192.0

// Rounds toward zero; callers add a unit of margin.
static inline int32_t bounds_unit(double metres) {
    return (int32_t)scalar_clamp(metres * BOUNDS_PER_METRE, -2e9, 2e9);
}

// Overlaps nothing.
static inline Bounds bounds_empty(void) {
    return (Bounds){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
}

static inline Bounds bounds_of(Box box) {
    return (Bounds){bounds_unit(box.min.x) - 1, bounds_unit(box.min.y) - 1,
                    bounds_unit(box.max.x) + 1, bounds_unit(box.max.y) + 1};
}

static inline Box bounds_box(Bounds bounds) {
    return (Box){{bounds.min_x / BOUNDS_PER_METRE, bounds.min_y / BOUNDS_PER_METRE},
                 {bounds.max_x / BOUNDS_PER_METRE, bounds.max_y / BOUNDS_PER_METRE}};
}

static inline bool bounds_hold(Bounds bounds, Box box) {
    Box outer = bounds_box(bounds);
    return (outer.min.x <= box.min.x) & (outer.min.y <= box.min.y) & (outer.max.x >= box.max.x) &
           (outer.max.y >= box.max.y);
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b) {
    typedef int64_t Corners __attribute__((vector_size(16)));
    Corners first, second;
    memcpy(&first, a, sizeof first);
    memcpy(&second, b, sizeof second);
    Ints lows = (Ints)(Corners){first[0], second[0]}, highs = (Ints)(Corners){second[1], first[1]};
    return fan_bits(lows > highs) == 0;
}

static inline Bounds bounds_join(Bounds a, Bounds b) {
    return (Bounds){int_min(a.min_x, b.min_x), int_min(a.min_y, b.min_y), int_max(a.max_x, b.max_x),
                    int_max(a.max_y, b.max_y)};
}
