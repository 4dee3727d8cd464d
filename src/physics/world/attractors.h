// The field of the world's attractors during a tick.
#pragma once

#include "physics/world/state.h"

Vec2 attractors_acceleration(const World *world, Vec2 point);
double attractors_potential(const World *world, Vec2 point);

// What the ball would do if it touched nothing, as a mean over the next `seconds`.
static inline Vec2 world_free_acceleration(const World *world, int ball, double seconds) {
    Vec2 acc = ball == world->state->pulled ? world->pull : world->state->gravity;
    if (world->attractor_count > 0) {
        const BallBody *body = &world->bodies[ball];
        acc = vec2_add(
            acc, attractors_acceleration(world, vec2_along(body->pos, body->vel, seconds / 2)));
    }
    return acc;
}
