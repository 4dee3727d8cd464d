// The picture and the HUD of an orbit scene.
#pragma once

#include "scenes/orbit/scene.h"

Box orbit_frame(const Sim *sim, double blend);
void orbit_draw(const Sim *sim, const View *view, const Canvas *canvas);
void orbit_hud(const Sim *sim, Hud *hud);
