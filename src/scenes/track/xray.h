// The x-ray of a track scene: waypoints, progress, and where three resets would put the car.
#pragma once

#include "scenes/track/scene.h"

void track_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
