// One tick of the race: drivers, then cars, then the ball world, then progress and the marshals.
#pragma once

#include "scenes/track/scene.h"

void track_step(Sim *sim);
