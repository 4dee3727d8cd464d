// The field of the world's attractors during a tick.
#pragma once

#include "physics/world/parabola.h"
#include "physics/world/state.h"

Vec2 attractors_acceleration(const World *world, Vec2 point);
double attractors_potential(const World *world, Vec2 point);

// In radians a second: how fast the direction of their pull may turn for something at `pos`.
double attractors_turn_rate(const World *world, Vec2 pos, Vec2 vel);

// Free flight for a short while. Gives the velocity at its end, and the steady acceleration that
// leads to the same place.
Parabola attractors_fly(const World *world, int ball, Vec2 pos, Vec2 vel, double seconds);

static inline Vec2 world_uniform_acceleration(const World *world, int ball) {
    return ball == world->state->pulled ? world->pull : world->state->gravity;
}

// What the ball would do if it touched nothing, as a mean over the next `seconds`.
static inline Vec2 world_free_acceleration(const World *world, int ball, double seconds) {
    Vec2 acc = world_uniform_acceleration(world, ball);
    if (world->attractor_count > 0) {
        const BallBody *body = &world->bodies[ball];
        acc = vec2_add(
            acc, attractors_acceleration(world, vec2_along(body->pos, body->vel, seconds / 2)));
    }
    return acc;
}
