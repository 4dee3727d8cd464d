// What a level draws over its field: the rack, the shop, and the standing of a match.
#pragma once

#include "scenes/artillery/scene.h"

void battle_draw_panels(const Sim *sim, const View *view, const Canvas *canvas);
