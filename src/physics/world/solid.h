// A solid is whatever a ball cannot move: a wall, a segment or a fixed ball. All three are a line
// with a radius, in a frame whose x axis runs along the line.
#pragma once

#include "base/trig.h"

typedef struct Solid {
    Vec2 middle, vel; // at the start of the tick
    Rotation axis;    // for a wall or a one-way segment, the solid face is on its left
    double half, radius;
    double spin; // radians a second
    double bounce, friction;
    bool wall, one_way, moves;
} Solid;

typedef struct Nearest {
    Vec2 normal;     // unit, toward the point
    double distance; // from the solid's line; negative behind a wall
    bool on_face;    // or else at an end
    bool behind;     // on the side from which a one-way segment lets balls through
} Nearest;

// `local` is in the solid's frame, and so is the normal.
static inline Nearest solid_nearest_local(const Solid *solid, Vec2 local) {
    double beyond = local.x - scalar_clamp(local.x, -solid->half, solid->half);
    Nearest nearest = {
        {0, 1}, local.y, beyond == 0 && solid->half > 0, solid->one_way && local.y < 0};
    if (beyond != 0) {
        nearest.distance = vec2_length(vec2(beyond, local.y));
        if (nearest.distance > 0) {
            nearest.normal = vec2_scale(vec2(beyond, local.y), 1 / nearest.distance);
        }
    } else if (local.y < 0 && !solid->wall) {
        nearest.distance = -local.y;
        nearest.normal.y = -1;
    }
    return nearest;
}

static inline Vec2 solid_local(const Solid *solid, Vec2 point) {
    return vec2_unrotate(vec2_sub(point, solid->middle), solid->axis);
}

static inline Nearest solid_nearest(const Solid *solid, Vec2 point) {
    Nearest nearest = solid_nearest_local(solid, solid_local(solid, point));
    nearest.normal = vec2_rotate(nearest.normal, solid->axis);
    return nearest;
}

static inline Rotation solid_axis_at(const Solid *solid, double time) {
    if (solid->spin == 0 || solid->half == 0) {
        return solid->axis;
    }
    Rotation turn = trig_rotation(solid->spin * time * DEGREES_PER_RADIAN);
    Vec2 axis = vec2_rotate(vec2(solid->axis.cos, solid->axis.sin), turn);
    return (Rotation){axis.x, axis.y};
}

// The solid as it stands `time` seconds into the tick.
static inline Solid solid_at(const Solid *solid, double time) {
    Solid moved = *solid;
    moved.middle = vec2_along(solid->middle, solid->vel, time);
    moved.axis = solid_axis_at(solid, time);
    return moved;
}

// The velocity of the solid's surface where it is nearest to `point`.
static inline Vec2 solid_surface_velocity(const Solid *solid, Vec2 point, Nearest nearest) {
    Vec2 arm = vec2_along(vec2_sub(point, solid->middle), nearest.normal,
                          solid->radius - nearest.distance);
    return vec2_along(solid->vel, vec2_left(arm), solid->spin);
}
