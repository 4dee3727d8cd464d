// The places from which cars start. Each comes as a car at rest there, with its lap.
#pragma once

#include "scenes/track/scene.h"

#define GRID_SPACING 5.0 // between full-size cars

Racer grid_start_line(const Track *track);
Racer grid_slot(const Track *track, int slot); // of a staggered grid, from 1
Racer grid_first_free(const Track *track, int index);
Racer grid_abreast(const Track *track, double progress, int index); // one of two, on a circuit
