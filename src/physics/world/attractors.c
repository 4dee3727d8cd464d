#include "physics/world/attractors.h"

#include "physics/world/sleep.h"

#include <assert.h>

int world_add_attractor(World *world, Attractor attractor) {
    assert(world->attractor_count < world->capacity.attractors);
    world->attractors[world->attractor_count] = world->pulling[world->attractor_count] = attractor;
    return world->attractor_count++;
}

void world_move_attractor(World *world, int index, Vec2 pos) {
    Attractor *attractor = &world->attractors[index];
    if (!vec2_equal(attractor->pos, pos) && world->state->awake < world->state->balls) {
        sleep_wake_all(world);
    }
    world->pulling[index].pos = vec2_lerp(attractor->pos, pos, 0.5);
    attractor->pos = pos;
}

static double potential_of(const Attractor *attractors, int count, Vec2 point) {
    double potential = 0;
    for (int k = 0; k < count; k++) {
        potential += attractor_potential(&attractors[k], point);
    }
    return potential;
}

double world_attraction(const World *world, Vec2 point) {
    return potential_of(world->attractors, world->attractor_count, point);
}

double attractors_potential(const World *world, Vec2 point) {
    return potential_of(world->pulling, world->attractor_count, point);
}

Vec2 attractors_acceleration(const World *world, Vec2 point) {
    Vec2 acc = {0, 0};
    for (int k = 0; k < world->attractor_count; k++) {
        acc = vec2_add(acc, attractor_acceleration(&world->pulling[k], point));
    }
    return acc;
}

double attractors_turn_rate(const World *world, Vec2 pos, Vec2 vel) {
    double rate = 0;
    for (int k = 0; k < world->attractor_count; k++) {
        const Attractor *attractor = &world->pulling[k];
        double distance = scalar_max(vec2_distance(attractor->pos, pos), attractor->radius);
        double orbit = sqrt(fabs(attractor->strength) / distance);
        rate = scalar_max(rate, scalar_max(vec2_length(vel), orbit) / distance);
    }
    return rate;
}

// The Runge-Kutta-Nystrom method of order four.
Parabola attractors_fly(const World *world, int ball, Vec2 pos, Vec2 vel, double seconds) {
    Vec2 uniform = world_uniform_acceleration(world, ball);
    Vec2 first = vec2_add(uniform, attractors_acceleration(world, pos));
    Vec2 halfway = vec2_add(pos, parabola_offset(vel, first, seconds / 2));
    Vec2 middle = vec2_add(uniform, attractors_acceleration(world, halfway));
    Vec2 end = vec2_add(pos, parabola_offset(vel, middle, seconds));
    Vec2 last = vec2_add(uniform, attractors_acceleration(world, end));
    return (Parabola){
        .vel = vec2_along(vel, vec2_along(vec2_add(first, last), middle, 4), seconds / 6),
        .acc = vec2_lerp(first, middle, 2.0 / 3)};
}
