// What the body world's files share. Everything that lasts from tick to tick is in picture memory,
// so snapshots keep it, and body_world_hash hashes it by value.
#pragma once

#include "base/trig.h"
#include "base/units.h"
#include "physics/body/body_world.h"

enum {
    NONE = -1,
    GAUGES = 3,        // coordinates that one joint measures
    JOINT_ROWS = 5,    // constraints that one joint can make
    GUEST_CORNERS = 1, // all guests share the first corner
    PAIRS_AHEAD = 24,  // how far a loop over pairs prefetches
    BODIES_AHEAD = 16,
    BODY_GRAIN = 256 // bodies or joints that are worth another thread
};

// A body fills five cache lines, each of which serves a stage of the tick.
typedef struct RigidBody {
    Vec2 center;
    Vec2 travel;      // where its velocity would take it in a tick
    double slack;     // how far any point of it may stray from that path, and still meet its pairs
    double thickness; // the scale of its tolerances; infinite when it is fixed
    double reach;
    bool fixed, guest, ball, gone, asleep;
    bool round;               // one disc about its centre, so turning changes nothing
    bool disturbed;           // fixed, and set by hand since the last step
    bool one_way : 1;         // a segment that stops only what comes from above
    bool in_company : 1;      // its island had other bodies in the last tick
    bool solved_directly : 1; // its contacts and joints have their forces from that

    Vec2 vel;
    double spin, angle;
    Rotation turn;
    double inverse_mass, inverse_inertia;

    BodyMaterial material;
    double mass;
    int32_t tag, first_part;
    int32_t first_joint, joint_count; // a list through `next` in its joints
    int16_t part_count;
    int16_t substeps, wasted_substeps; // of its island
    uint8_t still_ticks;
    uint8_t churn_ticks; // for which its island is too restless for a direct solve

    Vec2 force; // from outside, for the next tick
    double torque;
    Vec2 attraction; // the mean acceleration from fields
    Vec2 applied;    // the force from outside in the last tick
    double inertia;

    Vec2 previous_center, previous_vel;
    double previous_angle;
    Vec2 centroid; // from `pos`, before turning
    union {
        int32_t ignores[2];  // a chain's link starts inside these
        int32_t next_vacant; // among the bodies that guests have left
    };
} RigidBody;

// Those lines.
enum BodyLine {
    LINE_PLACE = 1,
    LINE_MOTION = 2,
    LINE_TRAITS = 4,
    LINE_FORCES = 8,
    LINE_PAST = 16
};

// About the body's centre of mass. The normal is that of the edge to the next corner.
typedef struct Corner {
    Vec2 point, normal;
} Corner;

// Two parts have a pair just when their `paired` boxes overlap and they may collide.
typedef struct BodyPart {
    Box bounds; // holds it all through the next tick, with room to spare
    Box paired; // its bounds when pairs were last found
    double radius;
    int32_t body, first_corner;
    uint8_t count, seams;
    bool moved; // it is on the list of those whose bounds have changed
    bool fresh; // its pairs are to be dropped and found again
} BodyPart;

// A pair of polygons as it was last collided in full, seen from `a`.
typedef struct PairMemory {
    float center_x, center_y, cos, sin; // of `b`
    float normal_x, normal_y;
    float gap[2]; // the first is the separation, if they were not near
} PairMemory;

// A point is `height` along the normal from a body's centre, and -`lever` along the normal's left.
// Two discs that stay in touch change only the first cache line in the narrow phase.
typedef struct PartPair {
    int32_t parts[2], a, b;
    uint8_t count; // of points
    bool near;     // they may touch in this tick
    bool pushed, began, slipping, remembers;
    uint8_t substeps;  // of the bulk solver, when it last had the pair
    bool discs : 1;    // both are round and free
    bool grounded : 1; // `b` is fixed
    bool bouncy : 1, resists_rolling : 1;
    float normal_x, normal_y; // toward `a`
    float gap[2], height_a, height_b;
    float depth[2]; // the overlap that the solver knows of
    float force[2]; // at the end of the last substep, as are the next two

    _Alignas(64) float friction;
    float rolling;
    float lever_a[2], lever_b[2];
    float load[2], pressed[2], rubbed[2]; // means over the tick: at each point, then as x and y
    float speed;                          // of the hardest meeting in the tick
    float grip[2];                        // mixed_friction, at rest and when slipping
    float thickness;
} PartPair;

typedef struct BodyJoint {
    JointKind kind;
    int32_t ends[2], next[2];
    Vec2 anchors[2];           // from each body's centre, before turning
    Vec2 axis;                 // turns with a slider's `b`, or a thruster's `a`
    double angle;              // that a hinge, slider, weld or gear starts at, in radians
    double least, most, motor; // in degrees for a hinge
    double strength, breaks;
    double length, stiffness, damping, ratio;
    double between_pulleys;
    int32_t first_pulley, pulley_count, first_link, links, chain;
    bool limited, motored, broken;

    double expected[GAUGES];   // where the solver meant to leave each coordinate
    double forces[JOINT_ROWS]; // at the end of the last substep
    Vec2 on_a, on_b;           // these four are impulses, summed over the last tick
    double torque, size;
} BodyJoint;

// What islands and colours need of a pair or a joint in this tick. They are found on one thread, so
// they read these few bytes, which every thread helps to fill.
typedef struct GraphEdge {
    int32_t a, b; // `a` is free, and `b` is NONE unless it is free too
    uint8_t points;
    bool active; // near, or sound
    bool driven, bouncy;
    bool wakes; // a fixed body has come near `a`, which sleeps
    bool plain; // a hinge that the bulk kernel can take
} GraphEdge;

typedef struct Lodging {
    int32_t id, body;
} Lodging;

typedef struct BodyWorldState {
    BodyRules rules;
    BodyJoint grab; // broken when nothing is held
    int32_t bodies, parts, corners, joints, pulleys, guests, attractors, pairs, moved;
    int32_t guest_bodies, first_vacant, removed;
    bool materials_changed;  // since the pairs last mixed them
    int32_t misplaced_pairs; // since they were last sorted
    int32_t guest_churn;     // how far the guests have strayed from the order of their tree
} BodyWorldState;

typedef enum Layer {
    LAYER_STILL, // fixed, and not moving
    LAYER_MOVING,
    LAYER_GUESTS,
    LAYERS
} Layer;

typedef struct BroadPhase BroadPhase;
typedef struct PartPairing PartPairing;
typedef struct Islands Islands;
typedef struct JointSystem JointSystem;
typedef struct Strands Strands;
typedef struct BulkSolver BulkSolver;
typedef struct Flights Flights;
typedef struct Strays Strays;

struct BodyWorld {
    Store *store;
    BodyCapacity capacity;
    int body_room, part_room, pair_room; // with the guests

    BodyWorldState *state;
    RigidBody *bodies;
    BodyPart *parts;
    Corner *corners;
    BodyJoint *joints;
    Vec2 *pulleys;
    Attractor *attractors;
    PartPair *pairs;
    PairMemory *memories; // by pair
    Lodging *guests;      // in order of id
    int32_t *guest_parts; // those of vacant bodies too, in the order of their tree
    int32_t *moved;       // parts

    GraphEdge *pair_edges, *joint_edges; // the grab's is at NONE
    bool *lost;                          // by mover: it has ended the tick out of range
    BroadPhase *broad;
    PartPairing *pairing;
    Islands *islands;
    JointSystem *system;
    Strands *strands;
    BulkSolver *bulk;
    Flights *flights;
    Strays *strays;
};

// For a loop that is at `ids[at]`: asks for some BodyLines of a later body.
static inline __attribute__((always_inline)) void
body_prefetch(const BodyWorld *world, const int32_t *ids, int at, int end, unsigned lines) {
    const char *body = (const char *)&world->bodies[ids[int_min(at + BODIES_AHEAD, end - 1)]];
    for (size_t line = 0; line < sizeof(RigidBody) / 64; line++) {
        if (lines >> line & 1) {
            __builtin_prefetch(body + 64 * line);
        }
    }
}

static inline bool body_moves(const RigidBody *body) {
    return body->vel.x != 0 || body->vel.y != 0 || body->spin != 0;
}

static inline Layer body_layer(const RigidBody *body) {
    if (body->guest) {
        return LAYER_GUESTS;
    }
    return body->fixed && !body_moves(body) ? LAYER_STILL : LAYER_MOVING;
}

// Whether it gives its neighbours a reason to be awake.
static inline bool body_stirs(const RigidBody *body) {
    return body->fixed ? body->disturbed || body_moves(body) : !body->asleep;
}

static inline void body_wake(RigidBody *body) {
    body->disturbed = body->fixed;
    body->asleep = false;
    body->still_ticks = 0;
}

// NONE names the grab.
static inline BodyJoint *joint_at(const BodyWorld *world, int id) {
    return id == NONE ? &world->state->grab : &world->joints[id];
}

static inline void joint_clear_totals(BodyJoint *joint) {
    joint->on_a = joint->on_b = vec2(0, 0);
    joint->torque = joint->size = 0;
}

static inline void pair_forget_forces(PartPair *pair) {
    pair->force[0] = pair->force[1] = pair->friction = pair->rolling = 0;
    pair->depth[0] = pair->depth[1] = 0;
}

static inline void pair_clear_totals(PartPair *pair) {
    for (int i = 0; i < 2; i++) {
        pair->load[i] = pair->pressed[i] = pair->rubbed[i] = 0;
    }
    pair->speed = 0;
}

// Ends a tick in which the pair was solved.
static inline void pair_note_push(PartPair *pair) {
    bool pushed = (pair->load[0] > 0) | (pair->load[1] > 0);
    pair->began = pushed & !pair->pushed;
    pair->pushed = pushed;
}

// The ground counts as a fixed body at the origin.
static inline const RigidBody *body_or_ground(const BodyWorld *world, int id) {
    static const RigidBody ground = {.turn = {1, 0}, .fixed = true};
    return id == BODY_GROUND ? &ground : &world->bodies[id];
}

static inline Vec2 body_local_point(const RigidBody *body, Vec2 point) {
    return vec2_unrotate(vec2_sub(point, body->center), body->turn);
}

// From gravity and outside forces.
static inline Vec2 body_acceleration(const BodyWorld *world, const RigidBody *body) {
    return vec2_along(world->state->rules.gravity, body->force, body->inverse_mass);
}

// How far its rim moves about its centre in turning by this many radians.
static inline double body_swing(const RigidBody *body, double radians) {
    return body->round ? 0 : scalar_min(fabs(radians), 2) * body->reach;
}

static inline double pair_thickness(const RigidBody *a, const RigidBody *b) {
    return scalar_min(a->thickness, b->thickness);
}

// An overlap so shallow that a corner slides over it.
static inline double slop_for(double thickness) {
    return scalar_min(0.02 * thickness, 0.005);
}

static inline double pair_slop(const RigidBody *a, const RigidBody *b) {
    return slop_for(pair_thickness(a, b));
}

static inline bool materials_equal(const BodyMaterial *a, const BodyMaterial *b) {
    return a->bounce == b->bounce && a->friction == b->friction &&
           a->static_friction == b->static_friction &&
           a->rolling_resistance == b->rolling_resistance;
}

static inline double mixed_bounce(const BodyWorld *world, const RigidBody *a, const RigidBody *b) {
    double greater = scalar_max(a->material.bounce, b->material.bounce);
    return greater >= 0 ? greater : world->state->rules.bounce;
}

static inline double own_friction(const RigidBody *body, bool slipping) {
    const BodyMaterial *material = &body->material;
    return slipping || material->static_friction < 0 ? material->friction
                                                     : material->static_friction;
}

static inline double mixed_friction(const BodyWorld *world, const RigidBody *a, const RigidBody *b,
                                    bool slipping) {
    double first = own_friction(a, slipping), second = own_friction(b, slipping);
    if (first >= 0 && second >= 0) {
        return first == second ? first : sqrt(first * second);
    }
    double own = scalar_max(first, second);
    return own >= 0 ? own : world->state->rules.friction;
}

// The torque that resists rolling, for each newton of load.
static inline double mixed_rolling(const RigidBody *a, const RigidBody *b) {
    double first = a->material.rolling_resistance, second = b->material.rolling_resistance;
    return first > 0 || second > 0 ? scalar_max(first * a->reach, second * b->reach) : 0;
}

// Keeps in the pair what the bulk solver needs of its bodies, which it then leaves in peace.
static inline void pair_mix_materials(const BodyWorld *world, PartPair *pair) {
    const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
    pair->bouncy = mixed_bounce(world, a, b) > 0;
    pair->resists_rolling = mixed_rolling(a, b) > 0;
    pair->grip[false] = (float)mixed_friction(world, a, b, false);
    pair->grip[true] = (float)mixed_friction(world, a, b, true);
    pair->thickness = (float)pair_thickness(a, b);
}

// Slower than this along the surface, a contact has static friction.
#define SLIP_SPEED 1e-3

// A rebound is not worth having when gravity would end it within a quarter of a tick.
static inline double least_bounce_speed(const BodyWorld *world, Vec2 normal) {
    return fabs(vec2_dot(world->state->rules.gravity, normal)) * (TICK_SECONDS / 8) + 1e-5;
}

// A pile absorbs a bounce that is not quite elastic, if against the acceleration `pull` it would
// hop by under a quarter of the thickness.
static inline bool pile_absorbs(double bounce, double closing, double pull, double thickness) {
    return bounce < 0.99 && bounce * bounce * closing * closing / 2 < pull * 0.25 * thickness;
}

// Sets a body's mass, shape and motion, for body_add and for guests. Its parts are in place.
void body_start(BodyWorld *world, int id, const BodyDef *def, const ShapeMeasure *measure);

// Leaves a body where a solver has brought it. `turned` and `spin` are in radians.
static inline void body_arrive(RigidBody *body, Vec2 center, double turned, Vec2 vel, double spin) {
    body->center = center;
    body->angle += turned * DEGREES_PER_RADIAN;
    body->turn = body->guest || turned == 0 ? body->turn : trig_rotation(body->angle);
    body->vel = vel;
    body->spin = spin * DEGREES_PER_RADIAN;
}

// Takes a body out of every pair and search.
void body_retire(BodyWorld *world, int id);

// Whether joints, and the rules, let these two collide.
bool bodies_may_collide(const BodyWorld *world, int a, int b);
