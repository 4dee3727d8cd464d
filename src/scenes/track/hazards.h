// Draws the things that a scene puts on and around the road.
#pragma once

#include "scenes/track/landscape.h"

void hazards_draw_flat(const Painter *painter);   // patches, ice and boost pads, under tyre marks
void hazards_draw_raised(const Painter *painter); // puddles, ramps and obstacles, over them
