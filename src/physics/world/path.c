// Turns what the contact solver found into each ball's path.
#include "physics/world/path.h"

#include "physics/world/marks.h"
#include "physics/world/pairs.h"
#include "physics/world/rigid.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"
#include "physics/world/sweep.h"

enum {
    BLOCK = 32 // balls that go through each stage together
};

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

// The ball's static contacts start at `*next`, which steps past them.
static void find_support(World *world, int ball, int *next) {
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
    total += solver->loads[solver->slots[ball]];
    world->paths[ball].borne = total > 0;
    if (heaviest > SOLE_SHARE * total && !world->solids->all[id].moves) {
        world->paths[ball].support = id;
    }
    solver->supports[ball] = support;
    world->paths[ball].on_solid = true;
}

// What the solver did to a ball.
typedef struct Outcome {
    Vec2 change, gained; // in its velocity, and in its mean velocity
    double spin_change;
    double steady; // 1 or 0, since in a pile the choice cannot be guessed
    float skin;
} Outcome;

static inline void read_outcome(Outcome *outcome, const BallBody *body, SolverBodies solved,
                                int slot, double per_second) {
    // Not rounded again from the body: gcc 12 at -O3 drops a pair of casts to float and back.
    Quad first = solved.starts[slot], motion = solved.motion[slot], moved = solved.extra[slot];
    Vec2 start = vec2(first[0], first[1]);
    outcome->change = vec2_sub(vec2(motion[0], motion[1]), start);
    outcome->gained = vec2_sub(vec2_scale(vec2(moved[0], moved[1]), per_second), start);
    outcome->spin_change = ((double)motion[2] - first[2]) / (RADIANS_PER_DEGREE * body->radius);
    outcome->skin = path_skin(body->radius, body->vel);
}

// Steady forces give a parabola. Anything else is a straight line to the solver's end point.
static inline void judge_steadiness(Outcome *outcome) {
    Vec2 lag = vec2_sub(vec2_scale(outcome->change, 0.5), outcome->gained);
    double spare = STEADY * vec2_taxicab(outcome->change) + outcome->skin - vec2_taxicab(lag);
    outcome->steady = 0.5 + copysign(0.5, spare); // a comparison would become a branch
}

static inline void follow_solver(BallBody *body, Path *path, const Outcome *outcome, float load,
                                 double seconds, double per_second) {
    double steady = outcome->steady, sudden = 1 - steady;
    *path = (Path){
        .acc = vec2_scale(outcome->change, steady * per_second),
        .lag = vec2_sub(vec2_scale(outcome->change, 1 - steady / 2), outcome->gained),
        .spin_acc = outcome->spin_change * (steady * per_second),
        .skin = outcome->skin,
        .support = NO_SUPPORT,
        .borne = load > 0,
    };
    body->vel = vec2_along(body->vel, outcome->change, sudden);
    body->spin += outcome->spin_change * sudden;
    body->angle -= outcome->spin_change * (sudden * (seconds / 2));
    body->flags = (body->flags & ~(BODY_PACKED | BODY_JAMMED)) | (load > 0) * BODY_PACKED;
}

static void begin_free(World *world, int ball) {
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    *path = (Path){.support = NO_SUPPORT};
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

// Each stage is a short loop, so that the processor can work on several balls at once.
static void begin_held(World *world, const int32_t *balls, int count) {
    const Solver *solver = world->solver;
    const int32_t *slots = solver->slots;
    BallBody *bodies = world->bodies;
    Path *paths = world->paths;
    double seconds = world->seconds, per_second = world->per_second;
    Outcome outcomes[BLOCK];
    for (int k = 0; k < count; k++) {
        read_outcome(&outcomes[k], &bodies[balls[k]], solver->bodies, slots[balls[k]], per_second);
    }
    for (int k = 0; k < count; k++) {
        judge_steadiness(&outcomes[k]);
    }
    for (int k = 0; k < count; k++) {
        follow_solver(&bodies[balls[k]], &paths[balls[k]], &outcomes[k],
                      solver->loads[slots[balls[k]]], seconds, per_second);
    }
    for (int k = 0; solver->tangle_count > 0 && k < count; k++) {
        Path *path = &paths[balls[k]];
        path->lag = vec2_along(path->lag, depenetrate_take_shove(world, balls[k]), -per_second);
    }
    for (int k = 0; solver->any_resistance && k < count; k++) {
        world->traits[balls[k]].load = solver->loads[slots[balls[k]]];
    }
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

static inline bool awaits_plan(const World *world, int ball) {
    const Path *path = &world->paths[ball];
    return path->rigid && (is_attracted(world, path) || (world->islands->waiting_count > 0 &&
                                                         world->sweep->swept[ball].waiting));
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

static inline void prefetch_outcome(const Solver *solver, int ball) {
    int slot = solver->slots[ball];
    __builtin_prefetch(&solver->bodies.starts[slot]);
    __builtin_prefetch(&solver->bodies.motion[slot]);
    __builtin_prefetch(&solver->bodies.extra[slot]);
    __builtin_prefetch(&solver->loads[slot]);
}

// Marks the runners.
static void begin_block(World *world, int first, int end, int *next_static) {
    const Solver *solver = world->solver;
    Vec2 velocities[BLOCK];
    int32_t held[BLOCK];
    int held_count = 0;
    for (int i = first; i < end; i++) {
        BallBody *body = &world->bodies[i];
        velocities[i - first] = body->vel;
        if (body_is(body, BODY_TANGLED)) {
            body_clear(body,
                       body_is(body, BODY_KNOTTED | BODY_CROWDED) ? BODY_KNOTTED : BODY_TANGLED);
        }
        if (world->elapsed == 0) {
            world->before[i] = body->pos;
        }
        if (solver_holds(solver, i)) {
            held[held_count++] = i;
            prefetch_outcome(solver, int_min(i + BLOCK, world->state->balls - 1));
        } else {
            begin_free(world, i);
        }
    }
    begin_held(world, held, held_count);
    while (*next_static < solver->static_count && solver->statics[*next_static].ball < end) {
        find_support(world, solver->statics[*next_static].ball, next_static);
    }
    uint8_t *restrict marks = world->marks;
    for (int i = first; i < end; i++) {
        marks[i] = !awaits_plan(world, i) && measure_stray(world, i, velocities[i - first]);
    }
}

static void begin_paths(void *context, int first, int end) {
    World *world = context;
    int next_static = first_static_from(world->solver, first);
    for (; first < end; first += BLOCK) {
        begin_block(world, first, int_min(first + BLOCK, end), &next_static);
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
