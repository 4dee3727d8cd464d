// A level's ground, with its turf, strata and craters, and the sea.
#pragma once

#include "scenes/artillery/scene.h"

void earth_draw(const Sim *sim, const View *view, const Canvas *canvas);

// A veil of water over all that has sunk, to be drawn after the pieces.
void earth_draw_shallows(const Sim *sim, const View *view, const Canvas *canvas);
