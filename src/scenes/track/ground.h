// Draws the land that the road lies on.
#pragma once

#include "scenes/track/landscape.h"

void ground_draw(const Painter *painter);
