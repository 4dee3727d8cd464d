// Cuts geometry down to a box, so that far-off coordinates never reach a renderer.
#pragma once

#include "base/box.h"

// False when no part of the segment is inside.
bool clip_segment(Box box, Vec2 *from, Vec2 *to);

// Each cuts a convex polygon in place and gives its new count. `corners` has room for this many.
enum {
    CLIP_MAX_CORNERS = 40
};
int clip_polygon(Box box, Vec2 *corners, int count);
int clip_half_plane(Vec2 origin, Vec2 inward, Vec2 *corners, int count);
