// A level in words: its figures, and what its things do.
#pragma once

#include "scenes/artillery/scene.h"

void battle_hud(const Sim *sim, Hud *hud);
void battle_legend(const Sim *sim, Legend *legend);
