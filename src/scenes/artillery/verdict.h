// How a battle ends.
#pragma once

#include "scenes/artillery/scene.h"

Marks battle_marks(const ArtilleryGoal *goal);
int battle_targets_left(const Sim *sim);
const char *battle_tank_name(const Artillery *scene, int index);
void battle_judge(Sim *sim);
