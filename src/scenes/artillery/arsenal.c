#include "scenes/artillery/arsenal.h"

#include <stddef.h>

#define SPECIAL_WEAPONS "cluster", "roller", "drill", "bomb", "leaper", "ram", "strike", "dirt"

const char *const weapon_names[] = {"shell", SPECIAL_WEAPONS, NULL};
const char *const ware_names[] = {SPECIAL_WEAPONS, "shield", "fuel", NULL};

const Ware wares[WARE_COUNT] = {
    [WEAPON_SHELL] = {"Shell", "Bursts where it lands, and never runs out.", 0, {7, 45}},
    [WEAPON_CLUSTER] = {"Cluster", "Opens into five at the top of its flight.", 60, {5, 16}},
    [WEAPON_ROLLER] = {"Roller", "Runs downhill until it meets something.", 50, {7, 45}},
    [WEAPON_DRILL] = {"Drill", "Bores deep, and brings down what is over it.", 70, {11, 25}},
    [WEAPON_BOMB] = {"Bomb", "One huge blast. Stand well back.", 200, {16, 70}},
    [WEAPON_LEAPER] = {"Leaper", "Bursts, leaps on, and bursts twice more.", 90, {6.5, 28}},
    [WEAPON_RAM] = {"Ram", "Ploughs straight through a fort, even stone.", 80, {4, 55}},
    [WEAPON_STRIKE] = {"Air strike", "A flare calls five bombs down from the sky.", 150, {6, 26}},
    [WEAPON_DIRT] = {"Dirt", "Heaps up a hill to hide behind or drive over.", 30, {14, 0}},
    [WARE_SHIELD] = {"Shield", "Soaks up the next 40 damage.", 100},
    [WARE_FUEL] = {"Fuel", "Drive 20 m further in every turn.", 30},
};
