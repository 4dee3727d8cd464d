// How a battle ends.
#pragma once

#include "scenes/artillery/scene.h"

Marks battle_marks(const ArtilleryGoal *goal);
int battle_targets_left(const Sim *sim);
void battle_judge(Sim *sim);
