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
