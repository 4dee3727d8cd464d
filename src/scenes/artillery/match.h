// A match of the artillery game: tanks take turns to fire at targets and at each other. Each record
// here is both a part of a level's file and the state that it starts. Units are metres, seconds,
// degrees.
#pragma once

#include "parts/cannon.h"
#include "parts/goal.h"
#include "physics/shell/earth.h"
#include "physics/shell/shell.h"
#include "scenes/artillery/characters.h"
#include "scenes/artillery/effects.h"
#include "scenes/artillery/gunner.h"
#include "sim/kind.h"

enum {
    MAX_TANKS = 4,
    MAX_TARGETS = 64,
    FULL_HEALTH = 100,
    MOST_SHIELD = 3 * SHIELD_SOLD,
    MOST_FUEL = 500,
    MOST_COINS = 99999,
    MOST_ROUNDS = 9,
    MOST_TURNS = 1000000000 // counts stop here, so that a saved battle always loads
};

#define TANK_RADIUS 3.5
#define TANK_HEIGHT 2.4 // from the ground to the barrel's pivot
#define TANK_BARREL 6.8 // as it is drawn
#define TANK_TOP_POWER 100.0
#define FALL_PULL 30.0 // m/s², on all but shells
#define TOP_FALL_SPEED 200.0

typedef enum TargetType {
    TARGET_CRATE,
    TARGET_BALLOON,
    TARGET_FUEL,
    TARGET_BUNKER,
    TARGET_HOUSE,
    TARGET_SUPPLY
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
    PHASE_RESTING,
    PHASE_CHEERING, // a round is over
    PHASE_SHOPPING
} Phase;

typedef struct ArtilleryGoal {
    int32_t shots, two_stars, three_stars;
    int32_t gusts, top_wind;
    int32_t rounds;
    double bedrock, sea;
    List marks;
    bool has_sea, shop, won;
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
    int32_t stock[WEAPON_BOMB - WEAPON_CLUSTER];
} Tank;

typedef struct Target {
    Vec2 pos;
    double radius, falling;
    int32_t type, condition, fuse;
    int32_t holds; // of a supply: its ware, counted from FIRST_WARE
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

// The records above keep their bytes, for the hashes of old replays. Those below complete them, and
// are hashed only while they are not all zero.
typedef struct Kit {
    double fuel, fuel_used; // metres, in a turn
    double driven;          // toward +x, from where the round began
    int32_t stock[WEAPON_COUNT - WEAPON_BOMB];
    int32_t character, shield, coins, wins;
    int32_t grudge; // 1 + the index of the tank that last hurt it, or 0
} Kit;

typedef struct BattleExtras {
    double throttle;
    int32_t round; // from 0
    int32_t leaps; // how often the shot under way has landed and sent more on
} BattleExtras;

typedef struct MatchExtras {
    Kit kits[MAX_TANKS];
    BattleExtras run;
} MatchExtras;
NO_PADDING_END

// A tank and a battle as a file has them.
typedef struct TankRecord {
    Tank tank;
    Kit kit;
} TankRecord;

typedef struct BattleRecord {
    Battle battle;
    BattleExtras extras;
} BattleRecord;

typedef struct Hurt {
    int64_t tick;
    int32_t amount;
} Hurt;

typedef struct Speech {
    int64_t tick;
    int32_t tank;
    Remark remark;
    int32_t line;
    bool is_said;
} Speech;

typedef struct MatchPicture {
    Hurt hurts[MAX_TANKS];
    Vec2 crawler_before;
    Speech speech;
    uint8_t said[MAX_TANKS][REMARK_COUNT]; // the line that each will say next
    int64_t drove_tick, loaded_tick;
    Effects effects;
    float skyline[EARTH_POINTS]; // the ground's heights as the round began
} MatchPicture;

// How much of a ware the tank has, and one more lot of it, as far as there is room.
int tank_stock(const Tank *tank, const Kit *kit, int ware);
void tank_give(Tank *tank, Kit *kit, int ware);

// Uses up one of what is loaded.
void tank_spend(Tank *tank, Kit *kit);

static inline bool tank_has(const Tank *tank, const Kit *kit, int weapon) {
    return weapon == WEAPON_SHELL || tank_stock(tank, kit, weapon) > 0;
}

static inline void battle_enter(Battle *battle, Phase phase) {
    battle->phase = (int32_t)phase;
    battle->ticks = 0;
}

// Whether the level asks for it to be destroyed.
static inline bool target_is_wanted(const Target *target) {
    return target->type != TARGET_HOUSE && target->type != TARGET_SUPPLY;
}

static inline bool tanks_are_foes(const Tank *a, const Tank *b) {
    return a != b && (a->team == 0 || a->team != b->team);
}

int match_people(const Match *match);
bool match_has_foe(const Match *match, const Tank *tank);

static inline bool match_is_turn_of(const Match *match, const Tank *tank) {
    return tank == &match->tanks[match->battle.tank] && match->battle.phase == PHASE_AIMING;
}

// The tank that aiming moves now, or NULL. Someone who plays alone may aim out of turn.
Tank *match_commanded(Match *match);
