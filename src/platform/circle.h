// Rasterises discs and rings, visiting only the pixels that they reach. Lengths are pixels.
#pragma once

#include "platform/brush.h"

void circle_paint_disc(const Brush *brush, Point center, float radius);
void circle_paint_ring(const Brush *brush, Point center, float radius, float width);
