// What the x-ray marks on bodies.
#pragma once

#include "parts/machine/machine.h"
#include "sim/kind.h"

// The scene's body that the hand holds, or else its first free one; or -1.
int machine_xray_subject(const Machine *machine);

// Each body's centre of mass, and the points where bodies touch.
void machine_xray_marks(const Machine *machine, const View *view, const Canvas *canvas);
