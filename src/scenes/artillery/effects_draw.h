// Fire, smoke and debris, worked out from each effect's age and number, so they keep no state.
#pragma once

#include "scenes/artillery/scene.h"

void battle_draw_effects(const Sim *sim, const View *view, const Canvas *canvas);

// How far recent blasts have thrown the picture, in points.
Vec2 battle_shake(const Sim *sim, const View *view);
