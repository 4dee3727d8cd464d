// The keys of a fight: enemies, their bolts, and power-ups. Units are metres, seconds and degrees,
// except for timers, which count ticks. All but Enemy are both the state and its saved record.
#pragma once

#include "scenes/laser/goal.h"

enum {
    MOST_ENEMIES = 64,
    MOST_BOLTS = 256,
    MOST_POWER_UPS = 32,
    BOLT_TICKS = 480,
    POWER_UP_TICKS = 720, // for which one that has dropped waits
    POWER_TICKS = 540     // for which a spread or rapid fire lasts
};

typedef enum PowerType {
    POWER_SHIELD,
    POWER_SPREAD,
    POWER_RAPID,
    POWER_NOVA,
    POWER_LIFE,
    POWER_TYPE_COUNT
} PowerType;

typedef struct Enemy {
    Vec2 pos, vel;
    double health, facing;
    int32_t type, age;
    bool has_health, has_facing;
} Enemy;

NO_PADDING_BEGIN
typedef struct Bolt {
    Vec2 pos, vel;
    int32_t age;
    int32_t from; // an EnemyType
} Bolt;

typedef struct PowerUp {
    Vec2 pos, vel;
    int32_t type;
    int32_t ticks; // until it fades; 0 is never
} PowerUp;

typedef struct Powers {
    int32_t shield; // 1 while it is up
    int32_t spread, rapid;
    int32_t lives; // gained
    int32_t kills, drops;
} Powers;
NO_PADDING_END

extern const char *const enemy_type_names[], *const power_type_names[];
extern const FieldTable enemy_table, bolt_table, power_up_table, powers_table;
