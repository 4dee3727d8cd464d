// The tick and the limits that every scene keeps. Units are metres, seconds and degrees
// counter-clockwise from +x, with y up.
#pragma once

#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

#define LIMIT_COORDINATE 100000.0 // on each axis
#define LIMIT_SPEED 10000.0
#define LIMIT_RADIUS_MIN 0.001
#define LIMIT_RADIUS_MAX 10000.0
#define LIMIT_SPIN 1e9 // the smallest ball, rolling at the speed limit, turns more slowly
#define LIMIT_ACCELERATION 10000.0

#define LIMIT_BALLS 200000
#define LIMIT_SLOPES 50000
#define LIMIT_POINTS 200000 // waypoints or terrain points
