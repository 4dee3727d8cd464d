// Energy as a bar for each of its forms, and one for their total.
#pragma once

#include "draw/canvas.h"
#include "sim/object.h"

// Fills `box`, in pixels. The scale holds at least `most` joules. Heat below zero is shown as work
// that a motor or the like has put in.
void energy_bars_draw(Energy energy, double heat, double most, const Canvas *canvas, Box box);
