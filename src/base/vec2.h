// Plane vectors and rotations, passed by value.
#pragma once

#include "base/scalar.h"

#include <stdbool.h>

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Rotation {
    double cos, sin;
} Rotation;

static inline Vec2 vec2(double x, double y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor) {
    return vec2(v.x * factor, v.y * factor);
}

// origin + amount * direction
static inline Vec2 vec2_along(Vec2 origin, Vec2 direction, double amount) {
    return vec2_add(origin, vec2_scale(direction, amount));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double share) {
    return vec2_along(from, vec2_sub(to, from), share);
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when `b` points to the left of `a`.
static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// A quarter turn counter-clockwise.
static inline Vec2 vec2_left(Vec2 v) {
    return vec2(-v.y, v.x);
}

static inline bool vec2_equal(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline double vec2_length(Vec2 v) {
    return sqrt(vec2_dot(v, v));
}

// Never less than the length, and needs no root.
static inline double vec2_taxicab(Vec2 v) {
    return fabs(v.x) + fabs(v.y);
}

static inline double vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

// The zero vector stays zero.
static inline Vec2 vec2_unit(Vec2 v) {
    double length = vec2_length(v);
    return length > 0 ? vec2(v.x / length, v.y / length) : vec2(0, 0);
}

static inline Vec2 vec2_limit(Vec2 v, double longest) {
    double length = vec2_length(v);
    return length > longest ? vec2_scale(v, longest / length) : v;
}

static inline Vec2 vec2_rotate(Vec2 v, Rotation turn) {
    return vec2(v.x * turn.cos - v.y * turn.sin, v.y * turn.cos + v.x * turn.sin);
}

static inline Vec2 vec2_unrotate(Vec2 v, Rotation turn) {
    return vec2(v.x * turn.cos + v.y * turn.sin, v.y * turn.cos - v.x * turn.sin);
}

// How far along the segment, from 0 to 1, its nearest point to `point` lies.
static inline double segment_share(Vec2 from, Vec2 to, Vec2 point) {
    Vec2 span = vec2_sub(to, from);
    double squared = vec2_dot(span, span);
    return squared > 0 ? scalar_clamp(vec2_dot(vec2_sub(point, from), span) / squared, 0, 1) : 0;
}

static inline double segment_distance(Vec2 from, Vec2 to, Vec2 point) {
    return vec2_distance(point, vec2_lerp(from, to, segment_share(from, to, point)));
}
