// Power-ups: they drift, come to a ship that is near, and take effect when it touches them.
#pragma once

#include "scenes/laser/scene.h"

void powers_step(Sim *sim);
