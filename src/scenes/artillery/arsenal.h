// The weapons, and the other wares of the shop.
#pragma once

#include <stdint.h>

typedef enum Weapon {
    WEAPON_SHELL,
    WEAPON_CLUSTER,
    WEAPON_ROLLER,
    WEAPON_DRILL,
    WEAPON_BOMB, // from here on their stock is in a tank's Kit
    WEAPON_LEAPER,
    WEAPON_RAM,
    WEAPON_STRIKE,
    WEAPON_DIRT,
    WEAPON_COUNT
} Weapon;

// Wares count on from the weapons. Shells are not for sale.
enum {
    FIRST_WARE = WEAPON_CLUSTER,
    WARE_SHIELD = WEAPON_COUNT,
    WARE_FUEL,
    WARE_COUNT,
    MOST_STOCK = 99,
    SHIELD_SOLD = 40,
    FUEL_SOLD = 20
};

typedef struct Blast {
    double radius, damage;
} Blast;

typedef struct Ware {
    const char *title;
    const char *does; // for the player, in one short line
    int32_t price;
    Blast blast;
} Ware;

extern const Ware wares[WARE_COUNT];
extern const char *const weapon_names[], *const ware_names[]; // the wares' start at FIRST_WARE
