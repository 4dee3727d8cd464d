// The descriptor's hooks that have a file to themselves, and what those files share.
#pragma once

#include "scenes/laser/scene.h"

Box laser_frame(const Sim *sim, double blend);
void laser_draw(const Sim *sim, const View *view, const Canvas *canvas);
void laser_draw_gauges(const Sim *sim, const Ship *ship, const Canvas *canvas);
void laser_hud(const Sim *sim, Hud *hud);
void laser_legend(const Sim *sim, Legend *legend);
void laser_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
void laser_level_step(Sim *sim);
