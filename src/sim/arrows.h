// Arrows of motion. A force is a solid arrow with a filled head; these are thin, with open heads,
// so that nobody takes one for a force.
#pragma once

#include "draw/canvas.h"

#define INK_VELOCITY INK_YELLOW

// One chevron for a velocity or a momentum, and two for an acceleration.
void arrow_of_motion(const Canvas *canvas, Vec2 from, Vec2 to, int chevrons, Color color);

// The direction square to a surface, which has no size: dashes, and the mark of a right angle.
void mark_normal(const Canvas *canvas, Vec2 foot, Vec2 normal, double points, Color color);
