// Draws a track scene: the road, what lies on it, the cars, the gap and the minimap.
#pragma once

#include "scenes/track/scene.h"

Car track_car_shown(const Track *track, int index, double blend);
void track_draw(const Sim *sim, const View *view, const Canvas *canvas);
