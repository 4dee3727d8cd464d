#include "scenes/artillery/match.h"

int match_people(const Match *match) {
    int people = 0;
    for (int i = 0; i < match->tank_count; i++) {
        people += match->tanks[i].player == PLAYER_PERSON;
    }
    return people;
}

bool match_has_foe(const Match *match, const Tank *tank) {
    for (int i = 0; i < match->tank_count; i++) {
        if (match->tanks[i].health > 0 && tanks_are_foes(tank, &match->tanks[i])) {
            return true;
        }
    }
    return false;
}

int tank_stock(const Tank *tank, const Kit *kit, int ware) {
    if (ware >= WEAPON_COUNT) {
        return ware == WARE_SHIELD ? kit->shield : (int)kit->fuel;
    }
    return ware >= WEAPON_BOMB ? kit->stock[ware - WEAPON_BOMB]
                               : tank->stock[ware - WEAPON_CLUSTER];
}

static void add_stock(Tank *tank, Kit *kit, int weapon, int change) {
    int32_t *stock = weapon >= WEAPON_BOMB ? &kit->stock[weapon - WEAPON_BOMB]
                                           : &tank->stock[weapon - WEAPON_CLUSTER];
    *stock = int_clamp(*stock + change, 0, MOST_STOCK);
}

void tank_give(Tank *tank, Kit *kit, int ware) {
    if (ware == WARE_SHIELD) {
        kit->shield = int_min(kit->shield + SHIELD_SOLD, MOST_SHIELD);
    } else if (ware == WARE_FUEL) {
        kit->fuel = scalar_min(kit->fuel + FUEL_SOLD, MOST_FUEL);
    } else {
        add_stock(tank, kit, ware, 1);
    }
}

void tank_spend(Tank *tank, Kit *kit) {
    if (tank->weapon != WEAPON_SHELL) {
        add_stock(tank, kit, tank->weapon, -1);
        tank->weapon = tank_has(tank, kit, tank->weapon) ? tank->weapon : WEAPON_SHELL;
    }
}

Tank *match_commanded(Match *match) {
    bool alone = match_people(match) == 1;
    for (int i = 0; i < match->tank_count; i++) {
        Tank *tank = &match->tanks[i];
        if (tank->player == PLAYER_PERSON && tank->health > 0 &&
            (alone || match_is_turn_of(match, tank))) {
            return tank;
        }
    }
    return NULL;
}
