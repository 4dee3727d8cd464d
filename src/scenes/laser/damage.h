// What becomes of each type of asteroid when it is destroyed, and the blasts of mines.
#pragma once

#include "scenes/laser/scene.h"

// `beam` is the direction of the light, or zero for a blast or a touch. What is destroyed keeps its
// index until damage_sweep, which must follow before the action or the tick ends.
void damage_strike(Sim *sim, int index, Vec2 beam);
void damage_destroy(Sim *sim, int index, Vec2 beam);
void damage_blast(Sim *sim, int index); // destroys all but the strongest enemies
void damage_spend(Sim *sim, int index); // an enemy that has rammed the ship, and earns nothing
void damage_sweep(Laser *laser);
void damage_burn_fuses(Sim *sim);
