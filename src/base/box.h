// Axis-aligned boxes, passed by value. In the world `min` is the bottom left corner; on the
// screen, where y points down, it is the top left.
#pragma once

#include "base/units.h"
#include "base/vec2.h"

typedef struct Box {
    Vec2 min, max;
} Box;

// Holds nothing, until box_join grows it.
static inline Box box_empty(void) {
    return (Box){{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
}

static inline bool box_is_empty(Box box) {
    return box.min.x > box.max.x || box.min.y > box.max.y;
}

static inline Box box_at(double x, double y, double width, double height) {
    return (Box){{x, y}, {x + width, y + height}};
}

static inline Box box_grow(Box box, double margin) {
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

static inline Box box_shift(Box box, Vec2 by) {
    return (Box){vec2_add(box.min, by), vec2_add(box.max, by)};
}

static inline Box box_around(Vec2 center, double reach) {
    return box_grow((Box){center, center}, reach);
}

static inline Box box_centered(Vec2 center, Vec2 half) {
    return (Box){vec2_sub(center, half), vec2_add(center, half)};
}

static inline Box box_join(Box a, Box b) {
    return (Box){{scalar_min(a.min.x, b.min.x), scalar_min(a.min.y, b.min.y)},
                 {scalar_max(a.max.x, b.max.x), scalar_max(a.max.y, b.max.y)}};
}

static inline Box box_include(Box box, Vec2 point) {
    return box_join(box, (Box){point, point});
}

static inline Box box_between(Vec2 a, Vec2 b) {
    return box_include((Box){a, a}, b);
}

static inline Vec2 box_center(Box box) {
    return vec2_lerp(box.min, box.max, 0.5);
}

static inline Vec2 box_size(Box box) {
    return vec2_sub(box.max, box.min);
}

static inline bool box_overlaps(Box a, Box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool box_overlaps_any(Box box, const Box *others, int count) {
    for (int i = 0; i < count; i++) {
        if (box_overlaps(box, others[i])) {
            return true;
        }
    }
    return false;
}

static inline bool box_contains(Box box, Vec2 point) {
    return box_overlaps(box, (Box){point, point});
}

static inline Vec2 box_clamp(Box box, Vec2 point) {
    return vec2(scalar_clamp(point.x, box.min.x, box.max.x),
                scalar_clamp(point.y, box.min.y, box.max.y));
}

// Every place that a scene can hold, and the nearest of them to a point.
static inline Box box_range(void) {
    return box_around(vec2(0, 0), LIMIT_COORDINATE);
}

static inline Vec2 point_in_range(Vec2 point) {
    return box_clamp(box_range(), point);
}
