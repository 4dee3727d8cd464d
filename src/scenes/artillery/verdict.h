// How a battle ends.
#pragma once

#include "scenes/artillery/scene.h"

int battle_targets_left(const Sim *sim);
void battle_judge(Sim *sim);
