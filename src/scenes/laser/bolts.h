// The enemies' bolts. Mirrors turn them; shields, rocks and the beam stop them.
#pragma once

#include "scenes/laser/scene.h"

void bolts_step(Sim *sim);

// Destroys those that the beam passes, and tells whether there were any.
bool bolts_shoot_down(Sim *sim, const LightPath *path);
