#include "scenes/laser/fight_fields.h"

const char *const enemy_type_names[] = {"hunter", "gunner", "sniper", "warden", "boss", NULL};
const char *const power_type_names[] = {"shield", "spread", "rapid", "nova", "life", NULL};

static const Field enemy_rows[] = {
    {KEY(Enemy, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(Enemy, type), AS_CHOICE(enemy_type_names), .essential = true,
     .help = "A hunter rams, a gunner circles and shoots, a sniper takes aim from afar, a warden "
             "hides behind armour, and a boss does its worst."},
    {KEY(Enemy, vel), AS_VELOCITY, .help = "How it is moving."},
    {OPTIONAL_KEY(Enemy, health), AS_NUMBER(1, 1e6, NULL), .initial = {100},
     .help = "By default 50 for a hunter, 2,400 for a boss and 100 for the others."},
    {OPTIONAL_KEY(Enemy, facing), AS_ANGLE,
     .help = "Where its gun and its armour point; by default, at the ship."},
    {KEY(Enemy, age), AS_INT(-MOST_COUNTED, MOST_COUNTED), .unit = "ticks",
     .help = "Times its shots. While it is negative the enemy is still arriving, and can neither "
             "hurt nor be hurt."},
};
const FieldTable enemy_table = {"enemy", TABLE_OF(Enemy, enemy_rows)};

static const Field bolt_rows[] = {
    {KEY(Bolt, pos), AS_POSITION, .help = "Where it is."},
    {KEY(Bolt, vel), AS_VELOCITY, .help = "How it flies."},
    {KEY(Bolt, age), AS_INT(0, BOLT_TICKS), .unit = "ticks", .help = "How long it has flown."},
    {KEY(Bolt, from), AS_CHOICE(enemy_type_names), .initial = {ENEMY_GUNNER},
     .help = "What fired it, which gives it its colour."},
};
const FieldTable bolt_table = {"bolt", TABLE_OF(Bolt, bolt_rows)};

static const Field power_up_rows[] = {
    {KEY(PowerUp, pos), AS_POSITION, .help = "Where it is."},
    {KEY(PowerUp, type), AS_CHOICE(power_type_names), .essential = true,
     .help = "A shield takes one blow, a spread fires three beams, rapid fire makes no heat, a "
             "nova blasts all that is near, and a life is one more."},
    {KEY(PowerUp, vel), AS_VELOCITY, .help = "How it drifts."},
    {KEY(PowerUp, ticks), AS_INT(0, MOST_COUNTED), .unit = "ticks",
     .help = "It fades after this long; 0 is never."},
};
const FieldTable power_up_table = {"power-up", TABLE_OF(PowerUp, power_up_rows)};

static const Field powers_rows[] = {
    {KEY(Powers, shield), AS_INT(0, 1), .help = "1 while the shield is up."},
    {KEY(Powers, spread), AS_INT(0, POWER_TICKS), .unit = "ticks",
     .help = "How much longer the gun fires three beams."},
    {KEY(Powers, rapid), AS_INT(0, POWER_TICKS), .unit = "ticks",
     .help = "How much longer it fires fast and stays cool."},
    {KEY(Powers, lives), AS_INT(0, MOST_COUNTED), .help = "The lives that have been gained."},
    {KEY(Powers, kills), AS_INT(0, MOST_COUNTED), .help = "The enemies that have been destroyed."},
    {KEY(Powers, drops), AS_INT(0, MOST_COUNTED), .help = "The power-ups that they have dropped."},
};
const FieldTable powers_table = {"powers", TABLE_OF(Powers, powers_rows)};
