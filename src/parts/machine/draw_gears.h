// Gears. Two bodies that turn opposite ways and nearly touch have teeth; any others have a belt,
// which is crossed when they turn opposite ways. The wheels' radii are in the gear's ratio.
#pragma once

#include "parts/machine/pen.h"

void pen_teeth(const Pen *pen, const ShownJoint *shown);
void pen_belt(const Pen *pen, const ShownJoint *shown);
