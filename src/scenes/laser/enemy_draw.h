// How enemies look. Each type has an outline of its own, so that colour is never the only sign.
#pragma once

#include "scenes/laser/scene.h"

// `now` is in ticks, with a fraction.
void enemies_draw(const Sim *sim, const View *view, double now, const Canvas *canvas);
