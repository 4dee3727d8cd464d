// How enemies fly and when they shoot.
#pragma once

#include "scenes/laser/scene.h"

// Before the world's step.
void enemies_step(Sim *sim);
