// The lasting sounds of the player's car.
#pragma once

#include "scenes/track/scene.h"

Hum track_hum(const Sim *sim);
