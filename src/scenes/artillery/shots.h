// Shells in the air: firing, flying and bursting.
#pragma once

#include "scenes/artillery/scene.h"

// The shell that this cannon would fire now.
Shell shots_load(const Sim *sim, const Cannon *cannon);

void shots_fire(Sim *sim, const Cannon *cannon);
void shots_resume(Sim *sim, const List *shells); // of SavedShell
void shots_step(Sim *sim);
void shots_clear_traces(const Artillery *scene);
