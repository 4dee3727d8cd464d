// Parts balls that were put down on top of each other. A spring would fling them apart, so they
// are moved instead, with no change of velocity. To the solver they merely touch.
#include "base/random.h"
#include "physics/world/path.h"
#include "physics/world/solver.h"

enum {
    ROUNDS = 4
};

// In radii.
#define CLEARANCE 0.02 // aimed for, so that the overlap ends in a finite time
#define FARTHEST 0.25  // in a tick

static void shove_apart(World *world, const Pair *pair) {
    Vec2 *shoves = world->solver->shoves;
    const Body *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
    Vec2 offset =
        vec2_add(contacts_offset(world, pair), vec2_sub(shoves[pair->ball], shoves[pair->other]));
    double size = scalar_min(a->radius, b->radius), distance = vec2_length(offset);
    double depth = a->radius + b->radius + CLEARANCE * size - distance;
    if (depth > 0 && distance > 0) {
        double mass = world_mass(world, pair->ball), other_mass = world_mass(world, pair->other);
        double step = scalar_min(depth, FARTHEST * size) / (distance * (mass + other_mass));
        shoves[pair->ball] = vec2_along(shoves[pair->ball], offset, step * other_mass);
        shoves[pair->other] = vec2_along(shoves[pair->other], offset, -step * mass);
    }
}

// A crowded ball knows too few of its neighbours to find the way out. With a heading and a pace of
// its own for each, a crowd swells evenly.
static Vec2 way_out(const World *world, int ball) {
    Random random = random_seeded((uint64_t)world->traits[ball].id);
    Vec2 heading = trig_direction(random_between(&random, 0, 360));
    double pace = sqrt(random_between(&random, 0, 1));
    return vec2_scale(heading, pace * FARTHEST * world->bodies[ball].radius);
}

static void take_shove(World *world, int ball) {
    Vec2 *shove = &world->solver->shoves[ball];
    if (vec2_equal(*shove, vec2(0, 0))) {
        return;
    }
    Vec2 move = vec2_limit(*shove, FARTHEST * world->bodies[ball].radius);
    if (body_is(&world->bodies[ball], BODY_CROWDED)) {
        move = vec2_along(way_out(world, ball), move, 0.5);
    }
    world->paths[ball].lag = vec2_along(world->paths[ball].lag, move, -TICKS_PER_SECOND);
    *shove = vec2(0, 0);
}

void untangle(World *world) {
    const Solver *solver = world->solver;
    for (int round = 0; round < ROUNDS; round++) {
        for (int k = 0; k < solver->tangle_count; k++) {
            shove_apart(world, &world->ball_pairs[solver->tangles[k]]);
        }
    }
    for (int k = 0; k < solver->tangle_count; k++) {
        take_shove(world, world->ball_pairs[solver->tangles[k]].ball);
        take_shove(world, world->ball_pairs[solver->tangles[k]].other);
    }
}
