// What the files of the ball world share: its state, and the scratch of each stage of a tick.
// docs/ball-world.md explains the stages.
#pragma once

#include "base/units.h"
#include "physics/ray/caster.h"
#include "physics/world/world.h"

#include <stdatomic.h>

enum BallFlag {
    BODY_FIXED = 1 << 0,
    BODY_ASLEEP = 1 << 1,
    BODY_STALE = 1 << 2,    // its pairs must be found again
    BODY_CROWDED = 1 << 3,  // it has more neighbours than its pairs could hold
    BODY_PACKED = 1 << 4,   // other balls press on it
    BODY_JAMMED = 1 << 5,   // the last sweep left it pressed against something
    BODY_CHANGED = 1 << 6,  // a fixed ball that has been set since the last step
    BODY_TANGLED = 1 << 7,  // it was put down overlapping another ball, and still does
    BODY_KNOTTED = 1 << 8,  // during a tick: it will still be tangled after it
    BODY_EMBEDDED = 1 << 9, // it is being pushed out of a solid
    BODY_LENT = 1 << 10,    // another solver moves it (loans.h)
};

NO_PADDING_BEGIN
// The part of a ball that every tick reads: one cache line.
typedef struct BallBody {
    Vec2 pos, vel;
    double radius;
    double angle, spin; // degrees
    int32_t flags;
    int32_t still_ticks;
} BallBody;

typedef struct BallTraits {
    double mass, bounce, friction, rolling_resistance;
    BallTag tag;
    int32_t id;
    int32_t next_sleeper; // an island that sleeps is a ring
    float load; // the summed impulses of other balls in the last tick, for `rolling_impulse`
    float rolling_impulse; // the impulse of rolling resistance in the last tick
} BallTraits;

typedef struct SegmentBody {
    Vec2 from, to, vel;
    double spin, bounce, friction;
    // A segment that moves is placed afresh from these, so its length cannot drift.
    Vec2 middle, arm;
    double turned;
    int32_t one_way, changed;
} SegmentBody;

// A box on a grid of 1/8192 m, which is as fine far from the origin as near it.
typedef struct Bounds {
    int32_t min_x, min_y, max_x, max_y;
} Bounds;

// A ball, and a ball or a solid whose bounds it overlaps. The impulses are those of a whole tick.
typedef struct Pair {
    int32_t ball, other;
    float normal, tangent;
} Pair;

typedef struct WorldState {
    Vec2 gravity;
    double bounce, friction;
    Box walls;
    Vec2 pull_target;
    int32_t ball_collisions, sleep, has_walls;
    int32_t pulled; // a ball, or -1
    int32_t balls, segments, ball_pairs, solid_pairs;
    int32_t next_id, removed, awake, contacts;
    int32_t churn;            // how far the balls have strayed from the order of their tree
    int32_t solids_touched;   // some solid has been set since the last step
    int32_t substeps, strain; // how long the contacts have been too soft, or if negative, too stiff
    uint64_t ticks;
} WorldState;
NO_PADDING_END

// The most pairs for each ball of a world's capacity.
enum {
    BALL_PAIRS_EACH = 12,
    SOLID_PAIRS_EACH = 8
};

enum {
    MOST_LISTENERS = 8,
    BALL_GRAIN = 1024 // balls or pairs that are worth another thread
};

// What is true of all the free balls, until one is changed.
typedef struct Survey {
    bool is_done;
    double mass, lightest, heaviest;
    const BallTraits *common; // the mass and surface that they all have, or NULL
} Survey;

typedef struct BallTree BallTree;
typedef struct Solids Solids;
typedef struct Pairing Pairing;
typedef struct Solver Solver;
typedef struct Sweep Sweep;
typedef struct ImpactLog ImpactLog;
typedef struct Path Path;
typedef struct Islands Islands;

struct World {
    const Store *store;
    WorldCapacity capacity;
    Corrections corrections;

    WorldState *state;
    BallBody *bodies;
    BallTraits *traits;
    Bounds *bounds; // room for each ball to move in, inside which its pairs stay complete
    Bounds *paired; // its bounds when its pairs were last found
    int32_t *order; // the balls along a space-filling curve
    SegmentBody *segments;
    Pair *ball_pairs;
    Pair *solid_pairs; // in order of ball
    Vec2 *before;      // picture: where each ball was before the last step

    uint64_t restores; // the store's count when the scratch below was last in step with the state
    uint64_t ball_changes, loan_changes;
    atomic_bool any_lent_lost;
    Survey survey;
    Caster *caster;
    double seconds, per_second; // of the step under way (steps.h), which is usually the whole tick
    double elapsed;             // of the tick, before that step
    double whirl;          // while a tick is divided: the greatest acceleration that calls for it
    Vec2 *tick_velocities; // of the segments, while a tick is divided
    Vec2 pull;             // the pulled ball's acceleration during this tick, gravity included
    int32_t *spare;        // one for each ball, for any stage to use while it runs
    uint8_t *marks;        // likewise, and one for each pair (marks.h)
    int32_t *marked;
    BallTree *tree;
    Solids *solids;
    Pairing *pairing;
    Solver *solver;
    Sweep *sweep;
    Islands *islands;
    ImpactLog *log;
    WorldListener listeners[MOST_LISTENERS];
    int listener_count;
    bool hears_touches, hears_travel;
    Attractor *attractors; // picture: their owner's state says where they are
    Attractor *pulling;    // as they stand in the middle of this tick
    int attractor_count;
    Path *paths;
    struct Ledger *ledgers;
    int ledger_count;
};

// Brings the scratch into step with the state, which may have been restored.
void world_refresh(World *world);
void world_survey(World *world);

static inline bool body_is(const BallBody *body, int flags) {
    return (body->flags & flags) != 0;
}

static inline bool body_is_in_pile(const BallBody *body) {
    return body_is(body, BODY_PACKED | BODY_JAMMED);
}

static inline void body_mark(BallBody *body, int flags) {
    body->flags |= flags;
}

static inline void body_clear(BallBody *body, int flags) {
    body->flags &= ~flags;
}

static inline bool body_moves(const BallBody *body) {
    return body->vel.x != 0 || body->vel.y != 0 || body->spin != 0;
}

static inline bool body_is_in_range(const BallBody *body) {
    return fabs(body->pos.x) <= LIMIT_COORDINATE && fabs(body->pos.y) <= LIMIT_COORDINATE;
}

static inline bool segment_moves(const SegmentBody *body) {
    return body->vel.x != 0 || body->vel.y != 0 || body->spin != 0;
}

// Pairs come in the order of space and bodies in that of their index, so a loop asks ahead.
enum {
    PAIRS_AHEAD = 16
};

static inline void pair_prefetch(const World *world, int index) {
    __builtin_prefetch(&world->bodies[world->ball_pairs[index].ball]);
    __builtin_prefetch(&world->bodies[world->ball_pairs[index].other]);
}

// For a free ball's mass and surface. Mostly they are all alike, and one cache line serves for all.
static inline const BallTraits *world_material(const World *world, int ball) {
    return world->survey.common ? world->survey.common : &world->traits[ball];
}

static inline double traits_mass(const BallTraits *traits, double radius) {
    return traits->mass > 0 ? traits->mass : PI * radius * radius;
}

static inline double world_mass(const World *world, int ball) {
    return traits_mass(&world->traits[ball], world->bodies[ball].radius);
}

static inline double world_mixed_bounce(const World *world, double a, double b) {
    double greater = scalar_max(a, b);
    return greater >= 0 ? greater : world->state->bounce;
}

static inline double world_mixed_friction(const World *world, double a, double b) {
    if (a >= 0 && b >= 0) {
        return sqrt(a * b);
    }
    double own = scalar_max(a, b);
    return own >= 0 ? own : world->state->friction;
}

// A rebound is not worth having when `pressing`, an acceleration, would end it within a quarter of
// a tick.
static inline double resting_speed(const World *world, double pressing) {
    return (scalar_max(pressing, 0) + world->whirl) * (world->seconds / 8) + 1e-7;
}

// From this bounce up, no contact is allowed to lose energy for the sake of speed.
#define ELASTIC 0.99
