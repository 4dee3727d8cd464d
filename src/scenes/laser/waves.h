// Waves: when each one comes, and where it enters the stage.
#pragma once

#include "scenes/laser/scene.h"

// Whether the last rock and enemy of the last wave are gone.
bool waves_are_cleared(const Laser *laser);

// Gives the same, unless a wave has just come.
bool waves_step(Sim *sim);
