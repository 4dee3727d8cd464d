// The picture of the rider, and the x-ray of its release.
#pragma once

#include "scenes/orbit/ride.h"

void ride_draw(const Sim *sim, const Ride *ride, const View *view, const Canvas *canvas);
void ride_xray(const Ride *ride, const Canvas *canvas, Working *working);
