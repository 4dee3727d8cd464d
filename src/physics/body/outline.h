// Splits a polygon into convex parts by the even-odd rule.
#pragma once

#include "physics/body/shape.h"

ShapeFault outline_split(const Vec2 *points, int count, void (*visit)(const Convex *, void *),
                         void *context);
