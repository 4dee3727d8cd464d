// Rasterises everything within a radius of a segment or a convex polygon, visiting only the pixels
// that it reaches.
#pragma once

#include "platform/brush.h"

// Two corners make a capsule. Lengths are pixels, and softness is as in the draw list.
void hull_paint(const Brush *brush, const Point *corners, int count, float radius, float softness);
