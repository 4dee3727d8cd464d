#include "scenes/artillery/shop.h"

enum {
    MOST_BOUGHT = 2 // of one ware, by the computer
};

const char *shop_refusal(const Tank *tank, const Kit *kit, int ware) {
    Tank fuller_tank = *tank;
    Kit fuller_kit = *kit;
    tank_give(&fuller_tank, &fuller_kit, ware);
    if (tank_stock(&fuller_tank, &fuller_kit, ware) == tank_stock(tank, kit, ware)) {
        return "The tank can carry no more of that";
    }
    return kit->coins < wares[ware].price ? "Not enough coins" : NULL;
}

void shop_buy(Tank *tank, Kit *kit, int ware) {
    kit->coins -= wares[ware].price;
    tank_give(tank, kit, ware);
}

void shop_for_computer(Tank *tank, Kit *kit) {
    const Character *character = &characters[kit->character];
    int favourite = (int)character->favourite;
    const int wants[] = {character->is_wary ? WARE_SHIELD : favourite, favourite, WARE_SHIELD,
                         WEAPON_ROLLER};
    for (int i = 0; i < COUNT_OF(wants); i++) {
        if (tank_stock(tank, kit, wants[i]) < MOST_BOUGHT && !shop_refusal(tank, kit, wants[i])) {
            shop_buy(tank, kit, wants[i]);
        }
    }
}
