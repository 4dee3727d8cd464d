// Turns what the contact solver found into each ball's path.
#include "physics/world/path.h"

#include "physics/world/marks.h"
#include "physics/world/pairs.h"
#include "physics/world/rigid.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"
#include "physics/world/sweep.h"

#define STEADY 0.005  // how far a path may be from a parabola, as a share of its change of velocity
#define MOST_DIP 0.01 // of the radius
#define SOLE_SHARE 0.99F // of a ball's load, for a solid to be its one support

// The path of a ball that rolls round a curve is a chord of it.
static void allow_for_curve(World *world, const StaticContact *contact) {
    Quad moved = world->solver->bodies.extra[contact->slot];
    float squared = contact->curve_x * contact->curve_x + contact->curve_y * contact->curve_y;
    if (squared > 0) {
        double dip = (moved[0] * moved[0] + moved[1] * moved[1]) / (4 * sqrt((double)squared));
        Path *path = &world->paths[contact->ball];
        path->skin = (float)scalar_max(
            path->skin, scalar_min(dip, MOST_DIP * world->bodies[contact->ball].radius));
    }
}

// Gives the summed load of the ball's static contacts, which start at `*next`, and steps past them.
static float find_support(World *world, int ball, int *next) {
    const Solver *solver = world->solver;
    float total = 0, heaviest = 0;
    int id = NO_SUPPORT;
    Vec2 support = {0, 0};
    for (; *next < solver->static_count && solver->statics[*next].ball == ball; ++*next) {
        const StaticContact *contact = &solver->statics[*next];
        total += contact->normal;
        allow_for_curve(world, contact);
        if (!world->solids->all[world->solid_pairs[contact->pair].other].moves) {
            support = vec2_along(support, vec2(contact->normal_x, contact->normal_y),
                                 contact->normal * solver->bodies.motion[contact->slot][3] *
                                     world->per_second);
        }
        if (contact->normal > heaviest) {
            heaviest = contact->normal;
            id = world->solid_pairs[contact->pair].other;
        }
    }
    if (heaviest > SOLE_SHARE * (total + solver->loads[solver->slots[ball]]) &&
        !world->solids->all[id].moves) {
        world->paths[ball].support = id;
    }
    solver->supports[ball] = support;
    return total;
}

// Steady forces give a parabola. Anything else is a straight line to the solver's end point.
static void follow_solver(World *world, int ball) {
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    int slot = world->solver->slots[ball];
    Quad motion = world->solver->bodies.motion[slot], moved = world->solver->bodies.extra[slot];
    // Not rounded again from the body: gcc 12 at -O3 drops a pair of casts to float and back.
    Quad first = world->solver->starts[slot];
    Vec2 start = vec2(first[0], first[1]);
    Vec2 change = vec2_sub(vec2(motion[0], motion[1]), start);
    Vec2 gained = vec2_sub(vec2_scale(vec2(moved[0], moved[1]), world->per_second), start);
    double rim_per_spin = RADIANS_PER_DEGREE * body->radius;
    double spin_change = ((double)motion[2] - first[2]) / rim_per_spin;
    Vec2 lag = vec2_sub(vec2_scale(change, 0.5), gained);
    path->skin = path_skin(body->radius, body->vel);
    // As numbers, since in a pile the choice cannot be guessed. A comparison would become a branch.
    double spare = STEADY * vec2_taxicab(change) + path->skin - vec2_taxicab(lag);
    double steady = 0.5 + copysign(0.5, spare), sudden = 1 - steady;
    path->acc = vec2_scale(change, steady * world->per_second);
    path->spin_acc = spin_change * (steady * world->per_second);
    path->lag = vec2_sub(vec2_scale(change, 1 - steady / 2), gained);
    body->vel = vec2_along(body->vel, change, sudden);
    body->spin += spin_change * sudden;
    body->angle -= spin_change * (sudden * (world->seconds / 2));
}

static void begin_free(World *world, int ball) {
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    path->rigid = world->corrections.rigid_islands && !body_is(body, BODY_FIXED);
    if (body_is(body, BODY_ASLEEP)) {
        path->rigid = path->rigid && !body_is(body, BODY_PACKED);
        path->skin = path_skin(body->radius, body->vel);
        path->borne = true;
    } else if (!body_is(body, BODY_FIXED)) {
        path->acc = world_free_acceleration(world, ball, world->seconds);
        if (body_is_in_pile(body)) {
            body_clear(body, BODY_PACKED | BODY_JAMMED);
            world->traits[ball].load = 0;
        }
    }
}

static void begin_held(World *world, int ball, int *next_static) {
    const Solver *solver = world->solver;
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    float load = solver->loads[solver->slots[ball]];
    follow_solver(world, ball);
    path->held = true;
    path->borne = find_support(world, ball, next_static) + load > 0;
    if (solver->tangle_count > 0) {
        path->lag = vec2_along(path->lag, depenetrate_take_shove(world, ball), -world->per_second);
    }
    if (solver->any_resistance) {
        world->traits[ball].load = load;
    }
    body_clear(body, BODY_PACKED | BODY_JAMMED);
    body_mark(body, load > 0 ? BODY_PACKED : 0);
}

// True if it may leave its bounds.
static inline bool measure_stray(const World *world, int ball, Vec2 vel) {
    const BallBody *body = &world->bodies[ball];
    Parabola motion = path_start(world, ball);
    double drift = vec2_taxicab(vec2_sub(motion.vel, vel)) * world->seconds;
    double to_metres = world->seconds * world->seconds / 2;
    world->solver->strays[ball] =
        (float)(drift + vec2_taxicab(vec2_sub(motion.acc, world->state->gravity)) * to_metres);
    int is_far = drift + vec2_taxicab(motion.acc) * to_metres > LEAST_ROOM * body->radius;
    return is_far | body_is(body, BODY_STALE);
}

void path_note_stray(World *world, int ball, Vec2 vel) {
    if (measure_stray(world, ball, vel)) {
        world->solver->runners[world->solver->runner_count++] = ball;
    }
}

static bool is_attracted(const World *world, const Path *path) {
    return world->attractor_count > 0 && path->rigid && !path->borne;
}

static int first_static_from(const Solver *solver, int ball) {
    int low = 0, high = solver->static_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (solver->statics[middle].ball < ball) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Marks the runners.
static void begin_paths(void *context, int first, int end) {
    World *world = context;
    const Solver *solver = world->solver;
    const SweptBall *swept = world->sweep->swept;
    int next_static = first_static_from(solver, first);
    for (int i = first; i < end; i++) {
        BallBody *body = &world->bodies[i];
        Path *path = &world->paths[i];
        Vec2 vel = body->vel;
        if (body_is(body, BODY_TANGLED)) {
            body_clear(body,
                       body_is(body, BODY_KNOTTED | BODY_CROWDED) ? BODY_KNOTTED : BODY_TANGLED);
        }
        world->before[i] = world->elapsed == 0 ? body->pos : world->before[i];
        *path = (Path){.support = NO_SUPPORT};
        if (solver_holds(solver, i)) {
            begin_held(world, i, &next_static);
        } else {
            begin_free(world, i);
        }
        bool awaits_plan = is_attracted(world, path) ||
                           (world->islands->waiting_count > 0 && path->rigid && swept[i].waiting);
        world->marks[i] = !awaits_plan && measure_stray(world, i, vel);
    }
}

void paths_begin(World *world) {
    int balls = world->state->balls;
    workers_share(balls, BALL_GRAIN, begin_paths, world);
    world->solver->runner_count = marks_list(world->marks, balls, world->solver->runners);
    for (int i = 0; world->attractor_count > 0 && i < balls; i++) {
        if (is_attracted(world, &world->paths[i])) {
            rigid_enqueue(world, i);
        }
    }
}
