// The second stage of a tick: the contact solver, for whatever presses or rests. It gives every
// ball its path for the tick, and leaves all other pairs to the sweep.
//
// Time is stepped by leapfrog, so steady forces, such as those on a ball that rolls down a slope,
// give the exact parabola. The solver works in single precision, on offsets within the tick.
#pragma once

#include "physics/world/kernel.h"
#include "physics/world/state.h"

enum {
    FEW_PAIRS = 250,
    COLORS = 31,
    HELD_BY_SOLID = COLORS // the last bit of a ball's mask
};

// Gaps, as shares of the smaller radius.
#define NEAR 0.04
#define TOUCHING 0.01
#define ROUNDING 1e-6

// A lasting contact between a ball and a solid.
typedef struct StaticContact {
    int32_t ball, pair;
    float normal_x, normal_y, gap;
    float curve_x, curve_y; // from the centre of the curve that the ball rolls round, or zero
    float surface_normal, surface_tangent; // the solid's speed along each
    float friction, push;
    float leak; // the share of its impulse that it loses in a substep; zero is rigid
    float normal, tangent, total;
} StaticContact;

// Rolling resistance, on one ball, from all its contacts together.
typedef struct RollingResistance {
    int32_t ball, first_static, statics;
    float resistance, ball_load;
    float rim; // the speed at which the rim would turn with what it stands on
    float impulse;
} RollingResistance;

// A pair of balls that bore no load.
typedef struct OpenPair {
    int32_t ball, other;
} OpenPair;

struct Solver {
    Kernel kernel;
    Timestep step;
    SolverBodies bodies;
    Quad *starts;    // motion before the tick
    Quad *base;      // motion less base is what all the forces do in one substep
    uint32_t *masks; // for each ball, the colours of its contacts; all zero between ticks
    float *loads;
    Vec2 *supports; // by held ball: the acceleration that still solids gave it

    Batch *batches;
    int32_t *batch_pairs;   // the pair in each lane
    StaticContact *statics; // in order of ball
    RollingResistance *resistances;
    int32_t *held; // the balls with lasting contacts, ascending
    OpenPair *open;
    float *slacks;    // how far apart each would stay in free flight; infinite if the solver has it
    float *strays;    // by ball: how far its path may take it from free flight
    int32_t *runners; // the balls that may leave their bounds
    int32_t *bearing, *doubtful; // pairs of balls, while contacts are chosen
    int runner_count;
    int32_t *tangles; // the pairs that depenetration parts
    Vec2 *shoves;     // by ball; all zero between ticks
    int tangle_count;
    int batch_count, batch_capacity, static_count, resistance_count, held_count, open_count;
    bool any_resistance; // to rolling, among the held balls
    bool any_dormant;    // contacts between balls that sleep
};

// Whether the world can afford to follow each blow to its end.
static inline bool solver_is_thorough(const World *world) {
    return world->state->ball_pairs < FEW_PAIRS && world->seconds == TICK_SECONDS;
}

Solver *solver_create(Store *store, int capacity);
void solver_step(World *world);

// The parts of solver_step.
void contacts_choose(World *world);
void batches_fill(World *world, const int32_t *pairs, int count);
void static_contacts_prepare(World *world);
void static_contacts_solve(Solver *solver, Pass pass, float time);
Timestep substeps_timestep(const World *world, int substeps);
void substeps_choose(World *world);
void paths_begin(World *world);

// Notes how far a new path may be from free flight, and from a straight line, at the velocity that
// the ball started the tick with. For a rigid ball that awaits a plan, the sweep calls it.
void path_note_stray(World *world, int ball, Vec2 vel);

void depenetrate(World *world);
Vec2 depenetrate_take_shove(World *world, int ball);

// Lists the pairs that are awake in `bearing` and `doubtful`, and gives the number of the first.
int open_pairs_sort(World *world);

// Fills `open` and `slacks`. Gives the number that may last, whose places are in `marked`.
int open_pairs_measure(World *world);

// Lists the pair for depenetration if it overlaps, and then gives true.
bool depenetrate_note(World *world, int pair, double distance_squared);

// From `other` to `ball`, and never zero.
Vec2 depenetrate_offset(const World *world, const Pair *pair);
