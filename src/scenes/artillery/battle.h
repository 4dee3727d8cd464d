// Whose turn it is, and what may be done in it.
#pragma once

#include "scenes/artillery/scene.h"

void battle_start(Sim *sim, Store *store);
void battle_act(Sim *sim, const Action *action);
void battle_step(Sim *sim);
bool battle_can_reshape(const Sim *sim);
bool battle_can_reseat(const Sim *sim);
