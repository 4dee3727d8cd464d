// A match of the artillery game: tanks take turns to fire at targets and at each other. Each record
// here is both a part of a level's file and the state that it starts. Units are metres, seconds,
// degrees.
#pragma once

#include "parts/cannon.h"
#include "parts/goal.h"
#include "physics/shell/shell.h"
#include "scenes/artillery/gunner.h"
#include "sim/kind.h"

enum {
    MAX_TANKS = 4,
    MAX_TARGETS = 64,
    FULL_HEALTH = 100,
    MOST_TURNS = 1000000000 // counts stop here, so that a saved battle always loads
};

#define TANK_RADIUS 3.5
#define TANK_HEIGHT 2.4 // from the ground to the barrel's pivot
#define TANK_TOP_POWER 100.0
#define TOP_FALL_SPEED 200.0

typedef enum Weapon {
    WEAPON_SHELL,
    WEAPON_CLUSTER,
    WEAPON_ROLLER,
    WEAPON_DRILL,
    WEAPON_COUNT
} Weapon;

typedef enum TargetType {
    TARGET_CRATE,
    TARGET_BALLOON,
    TARGET_FUEL,
    TARGET_BUNKER,
    TARGET_HOUSE
} TargetType;

typedef enum Condition {
    CONDITION_WHOLE,
    CONDITION_BURNING,
    CONDITION_GONE
} Condition;

typedef enum Phase {
    PHASE_AIMING,
    PHASE_FLYING,
    PHASE_SCATTERED, // a cluster has opened
    PHASE_CRAWLING,  // a roller or a drill has landed
    PHASE_RESTING
} Phase;

typedef struct ArtilleryGoal {
    int32_t shots, two_stars, three_stars;
    int32_t gusts, top_wind;
    double bedrock, sea;
    List marks;
    bool has_sea, won;
} ArtilleryGoal;

typedef struct Hills {
    double height, width;
} Hills;

NO_PADDING_BEGIN
typedef struct Tank {
    Cannon cannon;
    Sighting seen;
    double falling; // m/s
    int32_t player; // a Player
    int32_t team, health, shots, weapon;
    int32_t stock[WEAPON_COUNT - 1]; // from WEAPON_CLUSTER on: shells never run out
} Tank;

typedef struct Target {
    Vec2 pos;
    double radius, falling;
    int32_t type, condition, fuse;
    int32_t unused;
} Target;

typedef struct Battle {
    Vec2 pos, vel;       // of a roller or a drill
    double angle, power; // that the computer is turning to
    int32_t tank, turns; // whose turn it is, and how many have gone before
    int32_t phase, ticks;
    int32_t weapon, landings; // of the shot under way
} Battle;

typedef struct Match {
    Battle battle;
    Tank tanks[MAX_TANKS];
    int32_t tank_count, target_count;
} Match;
NO_PADDING_END

typedef struct MatchPicture {
    struct {
        int64_t tick;
        int32_t amount;
    } hurts[MAX_TANKS];
    Vec2 crawler_before;
} MatchPicture;

typedef struct Blast {
    double radius, damage;
} Blast;

static inline bool tank_has(const Tank *tank, int weapon) {
    return weapon == WEAPON_SHELL || tank->stock[weapon - 1] > 0;
}

static inline bool tanks_are_foes(const Tank *a, const Tank *b) {
    return a != b && (a->team == 0 || a->team != b->team);
}

int match_people(const Match *match);

// The tank that aiming moves now, or NULL. Someone who plays alone may aim out of turn.
Tank *match_commanded(Match *match);
