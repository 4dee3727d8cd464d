// Where a point, a length or an angle from the mouse lands. Holding Alt frees it of all snapping,
// and it is then only rounded to what a pixel can tell apart.
#pragma once

#include "ui/editor/state.h"

double snap_grid_step(const Editor *editor);
double snap_fine_step(const Editor *editor);

Vec2 snap_point(const Editor *editor, Vec2 point);
double snap_length(const Editor *editor, double metres);

// Shift turns the snapping of angles the other way.
double snap_angle(const Editor *editor, double degrees);

// The end of a line, which is drawn to the ends of others. With `from`, its angle can snap too.
Vec2 snap_line_end(const Editor *editor, Vec2 point, const Vec2 *from);

// The shift that stands the selection on what is under it, if that is within `points`.
Vec2 snap_rest(const Editor *editor, double points);

// A thing of this radius, which is drawn to stand on the ground.
Vec2 snap_standing(const Editor *editor, Vec2 point, double radius);
