// A tank drives in its own turn, for as far as its fuel goes.
#pragma once

#include "scenes/artillery/scene.h"

// A tick's drive for the tank whose turn it is, with `throttle` from -1 to 1. False when it cannot
// go on: it stops at a steep bank, a cliff, the sea, a wall or another piece.
bool driving_step(Sim *sim, double throttle);
