// The picture of a laser scene.
#pragma once

#include "scenes/laser/scene.h"

Box laser_frame(const Sim *sim, double blend);
void laser_draw(const Sim *sim, const View *view, const Canvas *canvas);
