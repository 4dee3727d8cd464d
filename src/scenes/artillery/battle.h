// The artillery game: tanks take turns to fire at targets and at each other. Each record here is
// both a part of a level's file and the state that it starts. Units are metres, seconds, degrees.
#pragma once

#include "parts/cannon.h"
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

typedef struct Goal {
    int32_t shots, two_stars, three_stars;
    int32_t gusts, top_wind;
    double bedrock, sea;
    bool has_sea;
} Goal;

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

typedef struct War {
    Battle battle;
    Tank tanks[MAX_TANKS];
    int32_t tank_count, target_count;
} War;
NO_PADDING_END

typedef struct WarPicture {
    struct {
        int64_t tick;
        int32_t amount;
    } hurts[MAX_TANKS];
    Vec2 crawler_before;
} WarPicture;

typedef struct Blast {
    double radius, damage;
} Blast;

extern const char *const weapon_names[], *const player_names[], *const tank_names[];
extern const FieldTable goal_table, hills_table, tank_table, target_table, battle_table;

static inline bool tank_has(const Tank *tank, int weapon) {
    return weapon == WEAPON_SHELL || tank->stock[weapon - 1] > 0;
}

static inline bool tanks_are_foes(const Tank *a, const Tank *b) {
    return a != b && (a->team == 0 || a->team != b->team);
}

// battle.c: turns
void battle_start(Sim *sim, Store *store);
void battle_act(Sim *sim, const Action *action);
void battle_step(Sim *sim);
bool battle_can_reshape(const Sim *sim);
bool battle_can_reseat(const Sim *sim);
int war_people(const War *war);

// The tank that aiming moves now, or NULL. Someone who plays alone may aim out of turn.
Tank *war_commanded(War *war);

// weapons.c: what a shot does
void weapons_meet(Sim *sim, Shell *shell, Vec2 before); // after each of a shell's ticks
void weapons_step(Sim *sim);
Hum weapons_hum(const Sim *sim);

// pieces.c: tanks and targets, as the ground and blasts move and break them
void pieces_place(const Sim *sim, bool keep_in_air);
bool pieces_step(Sim *sim); // whether any is still falling or burning
void pieces_blast(Sim *sim, Vec2 center, Blast blast);
bool sea_covers(const Sim *sim, Vec2 pos);
void sea_splash(Sim *sim, double x);

// How far along the line, from 0 to 1, it first enters something solid; more if it does not.
// Balloons before that point burst.
double pieces_sweep(Sim *sim, Vec2 from, Vec2 to);

// verdict.c
int battle_targets_left(const Sim *sim);
void battle_judge(Sim *sim);

// battle_file.c
bool battle_check(const Document *document, Fault *fault);
bool battle_capture(const Sim *sim, Document *document);
void battle_report(const Sim *sim, JsonWriter *json);

// battle_draw.c and battle_hud.c
void battle_draw_pieces(const Sim *sim, const View *view, const Canvas *canvas);
void battle_draw_tanks(const Sim *sim, const View *view, const Canvas *canvas);
void battle_draw_weapon(int weapon, Vec2 pos, Vec2 heading, const Canvas *canvas);
void battle_draw_overlay(const Sim *sim, const View *view, const Canvas *canvas);
void battle_hud(const Sim *sim, Hud *hud);
const char *battle_tank_name(const War *war, int index);

// The tank whose weapons the rack shows, or NULL when there is no rack.
const Tank *battle_racked_tank(const Sim *sim);

// In the world, as `stage` is. Empty for a weapon that the tank lacks.
Box battle_rack_slot(const Tank *tank, int weapon, Box stage, double metres_per_point);
