// Wind and quadratic drag on the free balls and bodies of an arena, by the code that flies
// artillery shells. `wind` is m/s along +x, and `drag` is 1/m.
#pragma once

#include "draw/canvas.h"
#include "parts/machine/machine.h"

// One tick of acceleration = -drag |v - wind| (v - wind). The world adds gravity.
void wind_blow(const Machine *machine, double wind, double drag);

// Streaks that cross `area`, having been carried `blown` metres so far.
void wind_draw(double wind, double blown, Box area, const Canvas *canvas);
