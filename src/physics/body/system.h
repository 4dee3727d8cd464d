// Bodies, joints and contacts as one system of constraints, in double precision. Angles are in
// radians. docs/maths/bodies.md derives what is solved.
#pragma once

#include "physics/body/collide.h"
#include "physics/body/gauges.h"
#include "physics/body/islands.h"
#include "physics/body/sparse.h"

// A rigid row is a spring that is this many times stiffer than its whole island needs.
#define ROW_STIFFNESS 1e5
#define MOST_ROW_STIFFNESS 1e11 // over the mass of its own two bodies; more would drown them

#define JOINT_TOLERANCE 1e-6 // metres or radians: a joint that is farther out of place is mended

// Of the curvature itself; what is left is mended in the next substep.
#define CURVE_TOLERANCE 2e-3
#define CHAIN_CURVE_TOLERANCE 2e-2 // with more joints than a small machine has bodies

enum {
    MOST_CURVE_ROUNDS = 6
};

// Velocities change at the instant between two substeps. `before` is 0 when they are those of that
// very instant, and `after` is 0 to make them so. With both 0 it is an impact.
typedef struct Instant {
    double before, after;
    double nominal; // a substep that no event has cut short
} Instant;

static inline double instant_span(Instant instant) {
    return (instant.before + instant.after) / 2;
}

// For the small angles of a substep, the series is exact to the last bit and much the quicker.
static inline Rotation substep_rotation(double angle) {
    double x = angle * angle;
    Rotation by = {1 - x * (1.0 / 2 - x * (1.0 / 24 - x * (1.0 / 720 - x * (1.0 / 40320)))),
                   angle * (1 - x * (1.0 / 6 - x * (1.0 / 120 - x * (1.0 / 5040))))};
    return x < 0.004 ? by : trig_rotation(angle * DEGREES_PER_RADIAN);
}

typedef struct SystemNode {
    Pose pose, trial;    // now, and after the substep
    Triple vel;          // what is solved for
    Triple incoming;     // before this instant
    Triple coasting;     // after it, if no constraint acted
    Triple acceleration; // in the last substep
    Triple mass, inverse;
    Triple damper;               // mass that is added where the substep is too long to be stable
    double bend, twist, springs; // stiffness from tension, against moving and turning; rate²
    double turned;
    Vec2 tide, tide_gain; // attractors' pull here, less that at the start; and its sum over time
    double drag;          // in a bulk island: the torque that resists each radian a second
    double island_mass, island_inertia;
    int body;
    bool strayed;
} SystemNode;

typedef enum RowState {
    ROW_FREE,
    ROW_LOW,
    ROW_HIGH
} RowState;

// Its impulse is `base` - `weight` (J v - `target`), held between `low` and `high`.
typedef struct SystemRow {
    int32_t a, b, link;
    RowState state;
    Triple ja, jb;
    double base, weight, target, low, high, impulse;
    double friction, preload; // the bounds are `friction` times the sum of `preload` and the
    int16_t grip_back, grips; // impulses of `grips` rows, from `grip_back` before this one
    int8_t gauge;             // whose curvature the target allows for, or NONE
    int8_t slot;              // in its joint's forces, or its contact's points
} SystemRow;

// A row as a solve found it.
typedef struct RowStart {
    double impulse;
    RowState state;
} RowStart;

// A friction's bound in a round of solving: what the loads called for, and how far that moved it.
typedef struct GripRound {
    double bound, change;
} GripRound;

typedef struct SystemJoint {
    BodyJoint *joint;
    int id, a, b, link;
    int first_row, row_count, gauge_count;
    double arms[2];
    double curvatures[GAUGES], found[GAUGES]; // in the targets, and as last measured
    Gauge gauges[GAUGES];
} SystemJoint;

typedef struct SystemContact {
    PartPair *pair;
    int a, b, link;
    int first_row, row_count;
    Manifold manifold;
    double clearance; // they are at least this far apart
    double bounce;
    bool active[2]; // the points that get rows
    bool struck[2];
    double rebound[2];
} SystemContact;

struct JointSystem {
    BodyWorld *world;
    Vec2 origin;
    SystemNode *nodes; // the free ones from the start, and the fixed ones down from `node_room`
    int free_count, first_fixed, node_room;
    int32_t *node_of; // by body
    SystemJoint *joints;
    SystemContact *contacts;
    SystemRow *rows;
    int joint_count, contact_count, row_count;
    double fastest;    // of any point of any body
    bool iterated;     // the rows are soft, and relaxed one by one
    bool breakable;    // some joint has a strength
    bool bounded;      // some row has a bound
    int64_t work;      // rows, times the rounds of solving, since the world was made
    int64_t most_work; // past this, a solve that does not settle at once is left to Gauss-Seidel
    int gentle_waves;  // of impacts; after these, only what a pile would not absorb bounces
    bool unsettled;    // the last solve ran out of rounds
    bool rough;        // the last substep left the joints well off their curves
    bool jammed;       // some substep has let them open
    Sparse *sparse;
    RowStart *starts;      // by row
    GripRound *last_grips; // by row
    Triple *steps, *floors, *saved;
};

static inline double triple_dot(const Triple a, const Triple b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static inline double row_speed(const JointSystem *system, const SystemRow *row) {
    return triple_dot(row->ja, system->nodes[row->a].vel) +
           triple_dot(row->jb, system->nodes[row->b].vel);
}

static inline double row_inverse_mass(const JointSystem *system, const SystemRow *row) {
    const double *a = system->nodes[row->a].inverse, *b = system->nodes[row->b].inverse;
    double sum = 0;
    for (int k = 0; k < FREEDOMS; k++) {
        sum += row->ja[k] * row->ja[k] * a[k] + row->jb[k] * row->jb[k] * b[k];
    }
    return sum;
}

// The weight of a rigid row that may have to hold `load`: a mass, or for an angle an inertia.
static inline double row_rigid_weight(const JointSystem *system, const SystemRow *row,
                                      double load) {
    double weight = ROW_STIFFNESS * load, inverse = row_inverse_mass(system, row);
    return weight * inverse > MOST_ROW_STIFFNESS ? MOST_ROW_STIFFNESS / inverse : weight;
}

// What rounding leaves wrong in a row's speed.
static inline double system_speed_noise(const JointSystem *system) {
    return 1e-12 * (system->fastest + 0.01);
}

// The next node, free or fixed: for (i = 0; i < node_room; i = system_next_node(system, i)).
static inline int system_next_node(const JointSystem *system, int node) {
    return node + 1 == system->free_count ? system->first_fixed : node + 1;
}

// ---- system.c: taking islands in, stepping them, and handing them back

JointSystem *system_create(Store *store, BodyWorld *world);
void system_begin(JointSystem *system, Vec2 origin);

// Without contacts, only the bodies on its joints become nodes.
void system_add(JointSystem *system, const Island *island, bool with_contacts);

// False, and the system is `iterated`, when it is too dense to factor.
bool system_plan(JointSystem *system);

// Makes the rows and finds each node's `vel`, given its `incoming` and `coasting` and a guess in
// `vel`. Joints that give way are broken. Nothing else lasts until system_accept.
void system_solve(JointSystem *system, Instant instant);

// Records the impulses, and moves the nodes through the substep after the instant.
void system_accept(JointSystem *system, Instant instant);

// Sets each node's `trial` to where its `vel` takes it.
void system_try_poses(JointSystem *system, double seconds);

void system_store(JointSystem *system);

// ---- joint_rows.c

void joint_rows_measure(JointSystem *system);
void joint_rows_make(JointSystem *system, Instant instant);

// Measures how the gauges curve on the way to the trial poses. True when the targets allow for so
// different a curve that it is worth solving again, after joint_rows_retarget.
bool joint_rows_curve(JointSystem *system, double seconds);
void joint_rows_retarget(JointSystem *system, double seconds);

// Breaks the joint that is farthest past its strength, if any is.
bool joint_rows_break(JointSystem *system);
void joint_rows_record(JointSystem *system, Instant instant);

// Sets each node's `bend` and `twist` from the rows' impulses over `seconds`.
void joint_rows_tension(JointSystem *system, double seconds);

// A joint's limits in the units of its last gauge. False when it has none.
bool joint_rows_limits(const BodyJoint *joint, double *least, double *most);

// How many of a joint's gauges, from the first, are held rigidly, and the value that they keep.
int joint_rows_rigid(const BodyJoint *joint, double *value);

// Starts a rigid row on a gauge, with no bounds.
SystemRow *joint_rows_add(JointSystem *system, SystemJoint *held, int gauge, int slot);

// ---- contact_rows.c

// Finds the points of every contact that may touch within `seconds`.
void contact_rows_collide(JointSystem *system, double seconds);
void contact_rows_make(JointSystem *system, Instant instant);
void contact_rows_record(JointSystem *system, Instant instant);
double contact_closing_speed(const JointSystem *system, const SystemContact *contact, int point);
SystemRow *contact_rows_add_normal(JointSystem *system, const SystemContact *contact, int point);

// ---- grips.c

// Bounds a row of friction or rolling by its contact's present loads.
void grips_bound(SystemRow *row);

// Moves all such bounds after a finished solve, which is the `round`th with these targets. False
// when they already agreed with its loads.
bool grips_update(JointSystem *system, int round);

// ---- row_solver.c

// Finds the velocities and impulses that satisfy every row. `same_matrix` says that only targets
// have changed since the last call.
void rows_solve(JointSystem *system, bool same_matrix);

// Gauss-Seidel, from the rows' present impulses.
void rows_relax(JointSystem *system, int sweeps);

// ---- projection.c

// Moves the nodes, and leaves their velocities alone, to lessen overlaps and joints' errors.
void system_project(JointSystem *system);
