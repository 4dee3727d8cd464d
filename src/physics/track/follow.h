// Follows a moving point along the stretch of a centre line that it is on. Units are metres.
#pragma once

#include "physics/track/centerline.h"

// The stretch that a point at `point` is on, given the spot that it had a moment ago.
Stretch follow_stretch(const Centerline *line, Spot spot, Vec2 point);

// The spot for a point that had `spot` at `from` and has moved to `to`, no further than
// follow_stride.
Spot follow_step(const Centerline *line, Spot spot, Vec2 from, Vec2 to);
double follow_stride(const Centerline *line);

// The stretch's waypoint that is nearest to `point`.
Spot follow_nearest_waypoint(const Centerline *line, Stretch stretch, Vec2 point);
