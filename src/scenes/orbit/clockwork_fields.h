// The keys of a clockwork: rings, the stars and hazards that ride on them, the rider and the goal.
// Every place is in world coordinates, and one thing rides on another by that ring's name.
#pragma once

#include "parts/goal.h"

#define CLOCKWORK_LONGEST_TIME 1e9

enum {
    CLOCKWORK_MOST_RINGS = 256,
    CLOCKWORK_MOST_PIECES = 2000, // stars, and again hazards
    CLOCKWORK_MOST_HOLES = 32,    // black holes, and again wormholes
    CLIMB_SUMMIT = 15000,         // the last rung that counts, well inside the range of coordinates
    CLIMB_MOST_POINTS = 1000000000
};

typedef struct RingKeys {
    Vec2 pos;
    double radius;
    char *on;
    char *name;
    double spin, fuse, boost;
    bool rail, home;
} RingKeys;

typedef struct PieceKeys {
    Vec2 pos;
    double radius;
    char *on;
    double pull; // black holes only
    bool taken;  // stars only
} PieceKeys;

typedef struct WormholeKeys {
    Vec2 from, to;
    double radius;
} WormholeKeys;

typedef struct ClimbKeys {
    double risen;
    int32_t height, score, chain, longest_chain;
    int32_t taken, reversed; // a bit for each slot
} ClimbKeys;

typedef struct RiderKeys {
    Vec2 pos, vel;
    double radius, sight, held;
    Vec2 back;
    bool has_back;
} RiderKeys;

typedef struct GoalKeys {
    int32_t stars, lives;
    double par, elapsed;
    List marks;
    bool endless, won;
} GoalKeys;

typedef struct ClockworkKeys {
    List rings, stars, hazards, black_holes, wormholes;
    RiderKeys rider;
    GoalKeys goal;
    ClimbKeys climb;
    bool has_rider, has_goal, has_climb;
} ClockworkKeys;

extern const FieldTable clockwork_ring_table, clockwork_star_table, clockwork_hazard_table,
    clockwork_black_hole_table, clockwork_wormhole_table, clockwork_climb_table,
    clockwork_rider_table, clockwork_goal_table;

static inline RingKeys *clockwork_ring_keys(const ClockworkKeys *keys, int ring) {
    return list_at(&keys->rings, ring, sizeof(RingKeys));
}

static inline bool clockwork_is_endless(const ClockworkKeys *keys) {
    return keys->has_goal && keys->goal.endless;
}

// The index of the ring with this name, or -1. `name` may be NULL.
int clockwork_find_ring(const ClockworkKeys *keys, const char *name);

Marks clockwork_marks(const ClockworkKeys *keys);
bool clockwork_check(const ClockworkKeys *keys, Fault *fault);

#define CLIMB_COUNTERS (1U << COUNTER_POINTS)
#define CLOCKWORK_COUNTERS (1U << COUNTER_PICKUPS | 1U << COUNTER_SECONDS)
