// Waves: when each one comes, and where it enters the stage.
#pragma once

#include "scenes/laser/scene.h"

// Gives whether the last rock of the last wave is gone.
bool waves_step(Sim *sim);
