// How bolts, power-ups and the powers that the ship holds look. `now` is in ticks, with a fraction.
#pragma once

#include "scenes/laser/scene.h"

void bolts_draw(const Fight *fight, double blend, const Canvas *canvas);
void power_ups_draw(const Fight *fight, const View *view, double now, const Canvas *canvas);

// Round a ship whose drawn radius is `size`.
void powers_draw(const Powers *powers, Vec2 center, double size, const Canvas *canvas);
