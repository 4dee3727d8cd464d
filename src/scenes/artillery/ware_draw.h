// The picture of each weapon and ware: in flight, in the rack and in the shop.
#pragma once

#include "scenes/artillery/sprite.h"

// It reaches about `radius` metres from `pos`, and points toward `degrees`.
void ware_draw(int ware, Vec2 pos, double degrees, double radius, const Canvas *canvas);
