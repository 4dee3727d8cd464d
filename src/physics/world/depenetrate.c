// Parts balls that were put down on top of each other. A spring would fling them apart, so they
// are moved instead, with no change of velocity. To the solver they merely touch.
#include "base/random.h"
#include "physics/world/solver.h"

enum {
    ROUNDS = 4
};

// In radii.
#define CLEARANCE 0.02 // aimed for, so that the overlap ends in a finite time
#define FARTHEST 0.25  // in a tick
#define CATCHING 0.1   // an overlap with a tangled ball that tangles another

// Balls at the same point part in a direction that depends only on which they are.
Vec2 depenetrate_offset(const World *world, const Pair *pair) {
    Vec2 offset = vec2_sub(world->bodies[pair->ball].pos, world->bodies[pair->other].pos);
    if (vec2_taxicab(offset) > ROUNDING * LIMIT_RADIUS_MIN) {
        return offset;
    }
    uint64_t key = (uint64_t)world->traits[pair->ball].id << 32;
    Random random = random_seeded(key + (uint64_t)world->traits[pair->other].id);
    return vec2_scale(trig_direction(random_between(&random, 0, 360)), ROUNDING * LIMIT_RADIUS_MIN);
}

bool depenetrate_note(World *world, int pair) {
    BallBody *a = &world->bodies[world->ball_pairs[pair].ball];
    BallBody *b = &world->bodies[world->ball_pairs[pair].other];
    double size = scalar_min(a->radius, b->radius);
    double depth = a->radius + b->radius - vec2_distance(a->pos, b->pos);
    if (depth <= TOUCHING * size) {
        return false;
    }
    // A ball that is merely loaded must not catch it, or it would spread through a pile.
    bool deep = depth > CATCHING * size;
    body_mark(a, deep || body_is(a, BODY_TANGLED) ? BODY_KNOTTED | BODY_TANGLED : 0);
    body_mark(b, deep || body_is(b, BODY_TANGLED) ? BODY_KNOTTED | BODY_TANGLED : 0);
    return true;
}

static void shove_apart(World *world, const Pair *pair) {
    Vec2 *shoves = world->solver->shoves;
    const BallBody *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
    Vec2 offset = vec2_add(depenetrate_offset(world, pair),
                           vec2_sub(shoves[pair->ball], shoves[pair->other]));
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

Vec2 depenetrate_take_shove(World *world, int ball) {
    const BallBody *body = &world->bodies[ball];
    Vec2 move = vec2_limit(world->solver->shoves[ball], FARTHEST * body->radius);
    world->solver->shoves[ball] = vec2(0, 0);
    return body_is(body, BODY_CROWDED) ? vec2_along(way_out(world, ball), move, 0.5) : move;
}

void depenetrate(World *world) {
    const Solver *solver = world->solver;
    for (int round = 0; round < ROUNDS; round++) {
        for (int k = 0; k < solver->tangle_count; k++) {
            shove_apart(world, &world->ball_pairs[solver->tangles[k]]);
        }
    }
}
