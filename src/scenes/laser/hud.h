// The figures beside a laser scene, and the gauges round the ship in a level.
#pragma once

#include "scenes/laser/scene.h"

void laser_draw_gauges(const Sim *sim, const Ship *ship, const Canvas *canvas);
void laser_hud(const Sim *sim, Hud *hud);
