// A body is painted twice, part by part: in its outline's colour, and then a little smaller in its
// own. The second coat covers every seam, however the shape was split.
#pragma once

#include "parts/machine/pen.h"

void pen_bodies(const Pen *pen, bool fixed);
