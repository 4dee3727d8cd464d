// Freehand drawing: the pointer's trail, as few points as keep its shape.
#pragma once

#include "ui/editor/state.h"

void stroke_begin(Editor *editor, void (*finish)(Editor *));

// Thins the gesture's points to within `points` on screen of the trail, and gives their count.
int stroke_simplify(Editor *editor, double points);
