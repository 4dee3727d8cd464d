// The x-ray of an orbit scene: one ball's last turn, the calls, and the ghost's drift.
#pragma once

#include "scenes/orbit/scene.h"

void orbit_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
