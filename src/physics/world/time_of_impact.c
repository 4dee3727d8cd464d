#include "physics/world/time_of_impact.h"

enum {
    MOST_STEPS = 32
};

#define CLOSE_ENOUGH 1e-9 // of the reach

// Into the axes that the solid has at the start, with its middle as the origin.
static Parabola seen_from(const Solid *solid, Parabola motion) {
    return (Parabola){solid_local(solid, motion.pos),
                      vec2_unrotate(vec2_sub(motion.vel, solid->vel), solid->axis),
                      vec2_unrotate(motion.acc, solid->axis)};
}

static Parabola turning_with(const Solid *solid, Parabola motion, double time) {
    SolidMove move = solid_move(solid, time);
    Rotation turn = move.turn;
    if (solid->circles) {
        Vec2 swerve = vec2_along(move.travel, solid->vel, -time),
             change = vec2_sub(move.vel, solid->vel);
        motion.pos = vec2_sub(motion.pos, vec2_unrotate(swerve, solid->axis));
        motion.vel = vec2_sub(motion.vel, vec2_unrotate(change, solid->axis));
    }
    Vec2 vel = vec2_along(motion.vel, vec2_left(motion.pos), -solid->spin);
    return (Parabola){vec2_unrotate(motion.pos, turn), vec2_unrotate(vel, turn), {0, 0}};
}

// The most that the ball can accelerate, as seen by a solid that turns.
static double turning_bound(const Solid *solid, Parabola motion, double limit) {
    double swerving = solid->circles ? fabs(solid->spin) * vec2_length(solid->vel) : 0;
    double acc = vec2_length(motion.acc) + swerving, speed = vec2_length(motion.vel) + acc * limit;
    double spin = fabs(solid->spin), arm = vec2_length(motion.pos) + speed * limit;
    return acc + spin * (2 * speed + spin * arm);
}

// The solid is convex, so the ball must cross the tangent at its nearest point before it can touch.
// Stepping from tangent to tangent never overshoots. It takes one step for a face, and closes in
// on anything else as Newton's method does.
static double advance_to(const Solid *solid, Parabola start, double reach, double limit) {
    bool turns = solid_turns(solid);
    double bound = turns ? turning_bound(solid, start, limit) : 0, time = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
        Parabola motion = parabola_after(start, time);
        motion = turns ? turning_with(solid, motion, time) : motion;
        Nearest nearest = solid_nearest_local(solid, motion.pos);
        double gap = nearest.distance - reach, rate = vec2_dot(motion.vel, nearest.normal);
        double acc = turns ? -bound : vec2_dot(motion.acc, nearest.normal);
        double next = time + first_root(scalar_max(gap, 0), rate, acc);
        if (nearest.behind || !(next <= limit)) {
            return INFINITY;
        }
        if (gap <= CLOSE_ENOUGH * reach && rate <= 0) {
            return solid->one_way && !nearest.on_face && motion.vel.y > 0 ? INFINITY : time;
        }
        time = next;
    }
    return time;
}

static double straight_to_point(Parabola motion, double reach, double limit) {
    double along = vec2_dot(motion.pos, motion.vel), across = vec2_cross(motion.pos, motion.vel);
    double discriminant = vec2_dot(motion.vel, motion.vel) * reach * reach - across * across;
    if (along >= 0 || discriminant <= 0) {
        return INFINITY;
    }
    double excess = scalar_max(vec2_dot(motion.pos, motion.pos) - reach * reach, 0);
    double time = excess / (sqrt(discriminant) - along);
    return time <= limit ? time : INFINITY;
}

static double time_to(const Solid *solid, const Parabola *local, double reach, double limit) {
    if (solid->half == 0 && !solid->one_way && local->acc.x == 0 && local->acc.y == 0) {
        return straight_to_point(*local, reach, limit);
    }
    return advance_to(solid, *local, reach, limit);
}

// At least as far as it comes toward the tangent in `time`.
static double most_closing(Parabola motion, Vec2 normal, double time) {
    double pressing = positive_part(-vec2_dot(motion.acc, normal));
    return positive_part(pressing * (time / 2) - vec2_dot(motion.vel, normal)) * time;
}

static inline double time_of_impact(const Solid *solid, const Parabola *local,
                                    const Approach *approach) {
    Nearest nearest = solid_nearest_local(solid, local->pos);
    double distance = nearest.distance, gap = distance - approach->reach * (1 + 2 * CLOSE_ENOUGH);
    int stays_clear = gap > most_closing(*local, nearest.normal, approach->limit);
    int only_skims =
        gap + approach->skin > most_closing(*local, nearest.normal, approach->rest_of_tick);
    if (solid->spin == 0 && (stays_clear | only_skims)) {
        return INFINITY;
    }
    double touch = scalar_min(approach->reach, distance);
    if (approach->skin == 0) {
        return time_to(solid, local, touch, approach->limit);
    }
    // Skin after skin must never add up to the centre reaching the solid.
    double more = approach->skin / (touch > approach->reach - 2 * approach->skin ? 8 : 256);
    double deep = scalar_min(approach->reach - approach->skin, touch - more);
    deep = touch > approach->reach / 2 ? deep : touch * (1 - 1e-6);
    double sunk = time_to(solid, local, deep, approach->rest_of_tick);
    if (approach->sinks || sunk == INFINITY) {
        return sunk <= approach->limit ? sunk : INFINITY;
    }
    return scalar_min(time_to(solid, local, touch, approach->limit), sunk);
}

double time_of_impact_balls(const Parabola *motion, const Approach *approach) {
    static const Solid point = {.axis = {1, 0}};
    return time_of_impact(&point, motion, approach);
}

double time_of_impact_solid(const Parabola *motion, const Solid *solid, const Approach *approach) {
    Parabola local = seen_from(solid, *motion);
    return time_of_impact(solid, &local, approach);
}

double time_of_leaving(Parabola motion, const Solid *solid) {
    Parabola local = seen_from(solid, motion);
    return scalar_min(
        first_root(scalar_max(solid->half - local.pos.x, 0), -local.vel.x, -local.acc.x),
        first_root(scalar_max(solid->half + local.pos.x, 0), local.vel.x, local.acc.x));
}
