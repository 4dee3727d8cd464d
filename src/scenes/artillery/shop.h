// The shop before a round. Tanks visit it in turn, and `battle.tank` is the one that is there.
#pragma once

#include "scenes/artillery/scene.h"

// Why the tank cannot buy this ware, or NULL.
const char *shop_refusal(const Tank *tank, const Kit *kit, int ware);
void shop_buy(Tank *tank, Kit *kit, int ware);

// Spends the computer's coins as suits its character.
void shop_for_computer(Tank *tank, Kit *kit);
