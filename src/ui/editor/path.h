// Lists of points that are joined in their order.
#pragma once

#include "ui/editor/state.h"

// Rounds off the selected corners of every path, or all of them if none is selected.
void path_smooth(Editor *editor);
void path_smooth_all(Editor *editor);
