// One tick of a level: the gun cools, the ship meets asteroids, waves come, and it may end.
#pragma once

#include "scenes/laser/scene.h"

void laser_level_step(Sim *sim);
