// How a machine looks. Balls on joints are drawn with the other balls, between these two calls.
#pragma once

#include "parts/machine/machine.h"
#include "sim/kind.h"

// Attractors, what runs behind the bodies (rails, stands, teeth, flames and ropes), and the bodies.
void machine_draw(const Machine *machine, int64_t tick, const View *view, const Canvas *canvas);

// What lies on top: pins, motors, welds and belts.
void machine_draw_fittings(const Machine *machine, const View *view, const Canvas *canvas);
