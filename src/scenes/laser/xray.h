// The x-ray of a laser scene: the line of the next shot, and where it crosses each circle.
#pragma once

#include "scenes/laser/scene.h"

void laser_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
