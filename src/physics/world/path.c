// Turns what the contact solver found into each ball's path, and each ball's load into its heft.
#include "physics/world/path.h"

#include "physics/world/solids.h"
#include "physics/world/solver.h"

// A contact's spring is as stiff as its balls are heavy, so a light ball would be crushed by a
// great load. It is given the inertia, but not the weight, that keeps the overlap near MOST_SAG.
#define MOST_SAG 0.03 // of its radius
#define MOST_HEFT 1e9
#define HEFT_FALL 0.1 // of the way to its new value, in a tick

#define STEADY 0.005 // how far a path may be from a parabola, as a share of its change of velocity
#define SOLE_SHARE 0.99F // of a ball's load, for a solid to be its one support

static void weigh(World *world, int ball, float solid_load) {
    const Solver *solver = world->solver;
    Body *body = &world->bodies[ball];
    Quad motion = solver->movers.motion[ball];
    float load = solver->loads[ball];
    world->traits[ball].load = load;
    body_clear(body, BODY_PACKED | BODY_JAMMED);
    if (load == 0) {
        body->heft = 1;
        return;
    }
    body_mark(body, BODY_PACKED);
    // In the change of speed that each would cause in a substep, with the present heft.
    double bearable = SUBSTEP_SECONDS * SPRING_RATE * SPRING_RATE * MOST_SAG / 2 * body->radius;
    double squeeze = (load + solid_load) * motion[3] / 2;
    if (body->heft == 1 && squeeze <= bearable) {
        return;
    }
    // Only forces that cancel squeeze it: a push from one side must keep momentum.
    Quad net = motion - solver->base[ball];
    squeeze = scalar_min(squeeze - vec2_length(vec2(net[0], net[1])) / 2, load * motion[3]);
    double factor = scalar_max(squeeze, 0) / bearable;
    factor = factor > 1 ? factor : scalar_lerp(1, factor, HEFT_FALL);
    body->heft = (float)scalar_clamp(body->heft * factor, 1, MOST_HEFT);
}

// Gives the summed load of the ball's footings, which start at `*next`, and steps past them.
static float find_support(World *world, int ball, int *next) {
    const Solver *solver = world->solver;
    float total = 0, heaviest = 0;
    int id = NO_SUPPORT;
    for (; *next < solver->footing_count && solver->footings[*next].ball == ball; ++*next) {
        const Footing *footing = &solver->footings[*next];
        total += footing->normal;
        if (footing->normal > heaviest) {
            heaviest = footing->normal;
            id = world->solid_pairs[footing->pair].other;
        }
    }
    if (heaviest > SOLE_SHARE * (total + solver->loads[ball]) && !world->solids->all[id].moves) {
        world->paths[ball].support = id;
    }
    return total;
}

// Steady forces give a parabola. Anything else is a straight line to the solver's end point.
static void follow_solver(World *world, int ball) {
    Body *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    Quad motion = world->solver->movers.motion[ball], moved = world->solver->movers.extra[ball];
    Vec2 start = vec2((float)body->vel.x, (float)body->vel.y);
    Vec2 change = vec2_sub(vec2(motion[0], motion[1]), start);
    Vec2 gained = vec2_sub(vec2_scale(vec2(moved[0], moved[1]), TICKS_PER_SECOND), start);
    double rim_per_spin = RADIANS_PER_DEGREE * body->radius;
    double spin_change = ((double)motion[2] - (float)(body->spin * rim_per_spin)) / rim_per_spin;
    Vec2 lag = vec2_sub(vec2_scale(change, 0.5), gained);
    path->skin = path_skin(body->radius, body->vel);
    if (fabs(lag.x) + fabs(lag.y) <= STEADY * (fabs(change.x) + fabs(change.y)) + path->skin) {
        path->acc = vec2_scale(change, TICKS_PER_SECOND);
        path->spin_acc = spin_change * TICKS_PER_SECOND;
        path->lag = lag;
    } else {
        path->lag = vec2_sub(change, gained);
        body->vel = vec2_add(body->vel, change);
        body->spin += spin_change;
        body->angle -= spin_change * (TICK_SECONDS / 2);
    }
}

static void begin_free(World *world, int ball) {
    Body *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    if (body_is(body, BODY_ASLEEP)) {
        path->skin = path_skin(body->radius, body->vel);
        path->borne = true;
    } else if (!body_is(body, BODY_FIXED)) {
        path->acc = world_free_acceleration(world, ball);
        if (body_is(body, BODY_PACKED | BODY_JAMMED)) {
            body_clear(body, BODY_PACKED | BODY_JAMMED);
            body->heft = 1;
            world->traits[ball].load = 0;
        }
    }
}

void paths_begin(World *world) {
    const Solver *solver = world->solver;
    int next_held = 0, next_footing = 0;
    for (int i = 0; i < world->state->balls; i++) {
        world->before[i] = world->bodies[i].pos;
        world->paths[i] = (Path){.support = NO_SUPPORT};
        if (next_held == solver->held_count || solver->held[next_held] != i) {
            begin_free(world, i);
            continue;
        }
        next_held++;
        float solid_load = find_support(world, i, &next_footing);
        world->paths[i].borne = solid_load + solver->loads[i] > 0;
        follow_solver(world, i);
        weigh(world, i, solid_load);
    }
}
