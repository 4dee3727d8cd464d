// Draws the insets along the stage's right edge: the gap to the ghost, and the minimap.
#pragma once

#include "scenes/track/scene.h"

// Where the lap to beat is now. False when there is none.
bool gauges_ghost(const Track *track, const View *view, Car *car);

void gauges_draw(const Sim *sim, const View *view, const Canvas *canvas); // there must be a road
