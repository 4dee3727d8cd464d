// Lists of points that are joined in their order.
#pragma once

#include "ui/editor/state.h"

// The point from which the nearest stretch of this family's line leaves, or NULL.
const Item *path_nearest_stretch(const Draft *draft, const Family *family, Vec2 point, double *gap);

// Rounds off the selected corners of every path, or all of them if none is selected.
void path_smooth(Editor *editor);
void path_smooth_all(Editor *editor);
