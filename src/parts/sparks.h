// Sparks, flashes and ripples for recent cues. Each is a function of its cue and its age alone,
// so they need no memory and run backward with the scene.
#pragma once

#include "sim/kind.h"

void sparks_draw(const Sim *sim, const View *view, const Canvas *canvas);
