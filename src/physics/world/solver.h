// The second stage of a tick: the contact solver, for whatever presses or rests. It gives every
// ball its path for the tick, and leaves all other pairs to the sweep.
//
// Time is stepped by leapfrog, so steady forces, such as those on a ball that rolls down a slope,
// give the exact parabola. The solver works in single precision, on offsets within the tick.
#pragma once

#include "physics/world/kernel.h"
#include "physics/world/state.h"
#include "system/workers.h"

enum {
    FEW_PAIRS = 250,
    MOST_REGIONS = 32,
    STAND_IN_SPACING = 4, // slots to a cache line
    HOME_SHIFT = 4,       // regions start at multiples of 16 slots, and so share no cache line
    COLORS = 31,
    HELD_BY_SOLID = COLORS // the last bit of a ball's mask
};

// Gaps, as shares of the smaller radius.
#define NEAR 0.04
#define TOUCHING 0.01
#define ROUNDING 1e-6

// Less than this change of speed in a tick is rounding, not load.
#define LEAST_LOAD 4e-5F

// A lasting contact between a ball and a solid.
typedef struct StaticContact {
    int32_t ball, slot, pair;
    float normal_x, normal_y, gap;
    float curve_x, curve_y; // from the centre of the curve that the ball rolls round, or zero
    float surface_normal, surface_tangent; // the solid's speed along each
    float friction, push;
    float leak; // the share of its impulse that it loses in a substep; zero is rigid
    float normal, tangent, total;
} StaticContact;

// Rolling resistance, on one ball, from all its contacts together.
typedef struct RollingResistance {
    int32_t ball, slot, first_static, statics;
    float resistance, ball_load;
    float rim; // the speed at which the rim would turn with what it stands on
    float impulse;
} RollingResistance;

// A pair of balls that bore no load.
typedef struct OpenPair {
    int32_t ball, other;
} OpenPair;

// A lasting contact between balls.
typedef struct Link {
    int32_t ball, other; // slots
    int32_t place;       // its group while it is being coloured, and then its lane
} Link;

// A stretch of slots, and the contacts that lie wholly within it. One thread can solve it alone.
// The border is one more, with no slots, whose contacts join two regions.
typedef struct PileRegion {
    int first_slot, end_slot;
    int first_batch, batch_count, first_run, run_count;
    int held_count; // from its first slot in `held`
    int stand_in, loaded;
    bool any_resistance;
} PileRegion;

// A ball's slot is its place in the order of space, so neighbours are near in memory too.
struct Solver {
    Kernel kernel;
    Timestep step;
    SolverBodies bodies;
    const int32_t *slots;         // by ball
    PileRegion *regions, *border; // the border follows the last region
    int region_count;
    uint8_t *homes; // the region of each slot, by HOME_SHIFT
    Pass pass;

    // By slot.
    Quad *base;      // motion less base is what all the forces do in one substep
    uint32_t *masks; // the colours of its contacts; all zero between ticks
    float *loads;    // negative if the ball is not held
    int32_t *held;   // the slots with lasting contacts
    Vec2 *supports;  // by ball on a solid: the acceleration that still solids gave it

    int32_t *contacts; // the pairs of balls that last
    Link *links;       // for each
    Batch *batches;
    BatchRun *runs;
    int32_t *batch_pairs;   // the pair in each lane
    StaticContact *statics; // in order of ball
    RollingResistance *resistances;
    OpenPair *open;
    float *slacks;    // how far apart each would stay in free flight; infinite if the solver has it
    float *strays;    // by ball: how far its path may take it from free flight
    int32_t *runners; // the balls that may leave their bounds
    int32_t *doubtful; // the pair of each that is open
    int runner_count;
    int32_t *tangles; // the pairs that depenetration parts
    Vec2 *shoves;     // by ball; all zero between ticks
    int tangle_count;
    int contact_count, batch_count, batch_capacity, run_count;
    int static_count, resistance_count, open_count;
    bool any_held;
    bool any_resistance; // to rolling, among the held balls
    bool any_dormant;    // contacts between balls that sleep
};

// Whether the world can afford to follow each blow to its end.
static inline bool solver_is_thorough(const World *world) {
    return world->state->ball_pairs < FEW_PAIRS && world->seconds == TICK_SECONDS;
}

#define PILE_BOUNCE 0.5
#define ROUGH 0.05 // friction that takes a few percent of a glancing hit's energy

// Whether hits of this sort drain a pile's energy, by their bounce or else by their friction.
static inline bool hits_are_lossy(const World *world, double bounce, double friction) {
    return bounce < ELASTIC ||
           (world->corrections.dull_piles && friction >= ROUGH && !solver_is_thorough(world));
}

// Inside a pile a ball is hit so often that a slight loss takes all its rebound within a few ticks.
// A lower bounce ends in the same place after far fewer hits.
static inline double bounce_in_pile(const World *world, double bounce, double friction) {
    bool is_dull = world->corrections.dull_piles && !solver_is_thorough(world) &&
                   hits_are_lossy(world, bounce, friction);
    return is_dull ? scalar_min(bounce, PILE_BOUNCE) : bounce;
}

static inline double bounce_between(const World *world, int ball, int other) {
    const BallTraits *a = world_material(world, ball), *b = world_material(world, other);
    double bounce = world_mixed_bounce(world, a->bounce, b->bounce);
    return bounce > PILE_BOUNCE && body_is_in_pile(&world->bodies[ball]) &&
                   body_is_in_pile(&world->bodies[other])
               ? bounce_in_pile(world, bounce,
                                world_mixed_friction(world, a->friction, b->friction))
               : bounce;
}

// Whether the ball has lasting contacts in this step.
static inline bool solver_holds(const Solver *solver, int ball) {
    return solver->any_held && !(solver->loads[solver->slots[ball]] < 0);
}

Solver *solver_create(Store *store, int capacity);
void solver_step(World *world);

// The parts of solver_step.
void contacts_choose(World *world);
void regions_divide(World *world);
void coloring_place(World *world);
void batches_fill(World *world);
void batches_keep(World *world, PileRegion *region);
void static_contacts_prepare(World *world);
void static_contacts_solve(Solver *solver, Pass pass, float time);
Timestep substeps_timestep(const World *world, int substeps);
// In this step. The choice needs the last impulses as well as the new.
bool substeps_are_reviewed(const World *world);
void substeps_choose(World *world);
void paths_begin(World *world);

// Does the job for each region, on any thread, and then for the border.
typedef void RegionJob(World *world, PileRegion *region);
void regions_share(World *world, RegionJob *job);

// Notes how far a new path may be from free flight, and from a straight line, at the velocity that
// the ball started the tick with. For a rigid ball that awaits a plan, the sweep calls it.
void path_note_stray(World *world, int ball, Vec2 vel);

void depenetrate(World *world);
Vec2 depenetrate_take_shove(World *world, int ball);

// Lists the pairs that are awake in `contacts` and `doubtful`, and gives the number of the first.
int open_pairs_sort(World *world);

// Fills `open` and `slacks`. Gives the number that may last, whose places are in `marked`.
int open_pairs_measure(World *world);

// Whether the pair overlaps enough for depenetration. If so, it keeps its balls tangled.
bool depenetrate_note(World *world, int pair);

// From `other` to `ball`, and never zero.
Vec2 depenetrate_offset(const World *world, const Pair *pair);
