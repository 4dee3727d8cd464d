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
    double seconds; // of the step that it is swept through
    bool wall, one_way, moves;
    bool circles; // its velocity turns as it spins, so that it goes round a fixed point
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

// Whether a point is nearest to the end of one segment that stands no higher than another's face.
static inline bool nearest_is_flush(Nearest end, Nearest face) {
    return !end.on_face && face.on_face &&
           end.distance * vec2_dot(end.normal, face.normal) >= face.distance * (1 - 1e-6);
}

static inline Vec2 solid_local(const Solid *solid, Vec2 point) {
    return vec2_unrotate(vec2_sub(point, solid->middle), solid->axis);
}

static inline Nearest solid_nearest(const Solid *solid, Vec2 point) {
    Nearest nearest = solid_nearest_local(solid, solid_local(solid, point));
    nearest.normal = vec2_rotate(nearest.normal, solid->axis);
    return nearest;
}

// The end of a segment that lies flush with a face which a ball is on must not trip it. If the
// segment rises from there, the ball meets its face instead; if not, this gives false.
static inline bool solid_rises_from(const Solid *solid, Vec2 point, Nearest face,
                                    Nearest *nearest) {
    Vec2 local = solid_local(solid, point), axis = vec2(solid->axis.cos, solid->axis.sin);
    nearest->normal = vec2_scale(vec2_left(axis), local.y < 0 ? -1 : 1);
    nearest->on_face = true;
    return solid->half > 0 && vec2_dot(axis, face.normal) * (local.x < 0 ? 1 : -1) > 1e-6;
}

// Whether its outline turns; that of a ball does not.
static inline bool solid_turns(const Solid *solid) {
    return solid->spin != 0 && solid->half > 0;
}

// What becomes of a solid in some time.
typedef struct SolidMove {
    Vec2 travel, vel; // of its middle
    Rotation turn;
} SolidMove;

static inline SolidMove solid_move(const Solid *solid, double time) {
    SolidMove move = {vec2_scale(solid->vel, time), solid->vel, {1, 0}};
    if (solid->circles && time != 0) {
        Rotation half = trig_rotation(solid->spin * time / 2 * DEGREES_PER_RADIAN);
        move.turn = (Rotation){1 - 2 * half.sin * half.sin, 2 * half.sin * half.cos};
        move.travel = vec2_scale(vec2_rotate(solid->vel, half), 2 * half.sin / solid->spin);
        move.vel = vec2_rotate(solid->vel, move.turn);
    } else if (solid_turns(solid) && time != 0) {
        move.turn = trig_rotation(solid->spin * time * DEGREES_PER_RADIAN);
    }
    return move;
}

// The solid as it stands `time` seconds into the step.
static inline Solid solid_at(const Solid *solid, double time) {
    Solid moved = *solid;
    SolidMove move = solid_move(solid, time);
    moved.middle = vec2_add(solid->middle, move.travel);
    moved.vel = move.vel;
    if (solid_turns(solid)) {
        Vec2 axis = vec2_rotate(vec2(solid->axis.cos, solid->axis.sin), move.turn);
        moved.axis = (Rotation){axis.x, axis.y};
    }
    return moved;
}

// The velocity of the solid's surface where it is nearest to `point`.
static inline Vec2 solid_surface_velocity(const Solid *solid, Vec2 point, Nearest nearest) {
    Vec2 arm = vec2_along(vec2_sub(point, solid->middle), nearest.normal,
                          solid->radius - nearest.distance);
    return vec2_along(solid->vel, vec2_left(arm), solid->spin);
}

// The velocity and acceleration of a point that moves with the solid's outline.
static inline Vec2 solid_point_velocity(const Solid *solid, Vec2 point) {
    return solid_turns(solid)
               ? vec2_along(solid->vel, vec2_left(vec2_sub(point, solid->middle)), solid->spin)
               : solid->vel;
}

static inline Vec2 solid_point_acceleration(const Solid *solid, Vec2 point) {
    return solid_turns(solid)
               ? vec2_scale(vec2_left(solid_point_velocity(solid, point)), solid->spin)
               : vec2(0, 0);
}

// For a point whose mean velocity over `seconds` is `vel`: the same as the solid's outline sees it,
// in the axes of the start.
static inline Vec2 solid_relative_velocity(const Solid *solid, Vec2 point, Vec2 vel,
                                           double seconds) {
    if (seconds == 0 || !solid_turns(solid)) {
        return vec2_sub(vel, solid_point_velocity(solid, point));
    }
    Vec2 arm = vec2_sub(point, solid->middle);
    SolidMove move = solid_move(solid, seconds);
    Vec2 last = vec2_sub(vec2_along(arm, vel, seconds), move.travel);
    return vec2_scale(vec2_sub(vec2_unrotate(last, move.turn), arm), 1 / seconds);
}
