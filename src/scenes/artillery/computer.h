// The computer's turn: whom it fires at, with what, and whether it drives first.
#pragma once

#include "scenes/artillery/scene.h"

void computer_plan(const Sim *sim, Random *luck);

// One tick of its turn. Gives whether it is ready to fire.
bool computer_step(Sim *sim);
