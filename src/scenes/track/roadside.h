// Draws what has been put up beside the road for the race. The course must have one.
#pragma once

#include "scenes/track/landscape.h"

// Boards at the bends, spectators, street lamps and their light.
void roadside_draw(const Painter *painter);

// The gantry over the start line, which cars pass under. `red` of its three lamps are lit; with
// none, `is_green` lights them all.
void roadside_draw_gantry(const Painter *painter, int red, bool is_green);
