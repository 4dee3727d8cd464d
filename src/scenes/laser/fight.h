// What is known about the enemies, bolts and power-ups of a scene, and how they come and go. An
// enemy is a ball of the world, so that beams, blasts and rocks meet it, with a Pilot to fly it.
#pragma once

#include "scenes/laser/scene.h"

#define BOLT_RADIUS 0.17
#define POWER_UP_RADIUS 0.6
#define NOVA_REACH 9.0

enum {
    WARP_TICKS = 50, // how long an arrival shows before it can hurt
    AIM_TICKS = 45,  // how long a gun glows before it fires
    BOSS_PHASES = 3
};

typedef struct EnemyTraits {
    double radius, health;
    double speed, acceleration, turn_rate;
    double range; // that it keeps from the ship
    double bolt_speed;
    int period; // ticks from shot to shot
    int points;
    Ink ink;
    const char *advice; // for a player who meets it for the first time
} EnemyTraits;

extern const EnemyTraits enemy_traits[ENEMY_TYPE_COUNT];

// `count` plates of `width` degrees, evenly spaced, with the first centred on the pilot's facing.
typedef struct Armour {
    int count;
    double width;
} Armour;

// Whether the scene has a fight, or can come to have one.
bool fight_is_wanted(const LaserContent *content);

// After the asteroids have been added.
void fight_start(Laser *laser, Store *store);
bool fight_capture(const Laser *laser, LaserContent *content);
void fight_report(const Laser *laser, JsonWriter *json);

// Each does nothing when there is no more room.
void fight_add_enemy(const Laser *laser, const Enemy *enemy);
void fight_add_bolt(const Laser *laser, Bolt bolt);
void fight_add_power_up(const Laser *laser, PowerType type, Vec2 pos);

// The next of the four that help in a fight, in an order that follows from the seed.
void fight_drop_power_up(const Sim *sim, Vec2 pos);

// Forgets the pilots whose balls are gone. It may be called in any scene.
void fight_sweep(const Laser *laser);

// Of the enemy that is this ball.
const Pilot *fight_pilot(const Laser *laser, int id);
Ball pilot_ball(const Laser *laser, const Pilot *pilot);

// Ticks until its next shot, from 0 to its period.
int pilot_countdown(const Pilot *pilot);

// From 0, while a boss has over two thirds of its health, to BOSS_PHASES - 1.
int pilot_phase(const Pilot *pilot, double health);
Armour pilot_armour(const Pilot *pilot, double health);

// Whether armour covers this point of an enemy's rim.
bool fight_is_armoured(const Laser *laser, const Ball *enemy, Vec2 point);
