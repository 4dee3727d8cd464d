// Draws what is on the road itself: its grain, dashes and arrows, the grid and the chequered line.
#pragma once

#include "scenes/track/landscape.h"

void markings_draw(const Painter *painter);

// A little of a surface's texture, where the pen stands.
void markings_draw_grain(const Landscape *land, Surface surface, Pen pen, double chance);
