// Rasterises the shapes whose colour varies: ridges and washes.
#pragma once

#include "platform/brush.h"

void gradient_paint_ridge(Brush brush, const DrawList *list, const Shape *shape);
void gradient_paint_wash(const Brush *brush, const DrawList *list, const Shape *shape);
