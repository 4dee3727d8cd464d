// The descriptor's hooks that have a file to themselves, and what those files share.
#pragma once

#include "scenes/orbit/scene.h"

Box orbit_frame(const Sim *sim, double blend);
void orbit_draw(const Sim *sim, const View *view, const Canvas *canvas);
void orbit_hud(const Sim *sim, Hud *hud);
void orbit_legend(const Sim *sim, Legend *legend);
void orbit_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
