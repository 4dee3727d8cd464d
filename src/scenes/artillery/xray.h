// The working of the last shot, or of the one that is aimed while there is none to show.
#pragma once

#include "scenes/artillery/scene.h"

void artillery_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
