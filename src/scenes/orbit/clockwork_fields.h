// The keys of a clockwork: rings, the stars and hazards that ride on them, the rider and the goal.
// Every place is in world coordinates, and one thing rides on another by that ring's name.
#pragma once

#include "parts/goal.h"

#define CLOCKWORK_LONGEST_TIME 1e9

enum {
    CLOCKWORK_MOST_RINGS = 256,
    CLOCKWORK_MOST_PIECES = 2000 // stars, and again hazards
};

typedef struct RingKeys {
    Vec2 pos;
    double radius;
    char *on;
    char *name;
    double spin, fuse;
    bool rail, home;
} RingKeys;

typedef struct PieceKeys {
    Vec2 pos;
    double radius;
    char *on;
    bool taken; // stars only
} PieceKeys;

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
    bool won;
} GoalKeys;

typedef struct ClockworkKeys {
    List rings, stars, hazards;
    RiderKeys rider;
    GoalKeys goal;
    bool has_rider, has_goal;
} ClockworkKeys;

extern const FieldTable clockwork_ring_table, clockwork_star_table, clockwork_hazard_table,
    clockwork_rider_table, clockwork_goal_table;

static inline RingKeys *clockwork_ring_keys(const ClockworkKeys *keys, int ring) {
    return list_at(&keys->rings, ring, sizeof(RingKeys));
}

// The index of the ring with this name, or -1. `name` may be NULL.
int clockwork_find_ring(const ClockworkKeys *keys, const char *name);

Marks clockwork_marks(const ClockworkKeys *keys);
bool clockwork_check(const ClockworkKeys *keys, Fault *fault);

#define CLOCKWORK_COUNTERS (1U << COUNTER_PICKUPS | 1U << COUNTER_SECONDS)
