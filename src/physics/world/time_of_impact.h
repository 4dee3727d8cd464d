// When a ball on a parabola first meets another ball or a solid. Times count from the moment that
// the Parabola describes, and are past `limit` when there is no impact by then.
//
// Shapes that overlap already meet as soon as they would go deeper. With a `skin`, only a path
// that would sink by more than that is an impact.
#pragma once

#include "physics/world/path.h"
#include "physics/world/solid.h"

typedef struct Approach {
    double reach; // the distance at which they touch
    double skin;
    bool sinks; // the impact is when the skin is used up, and not when they first touch
    double limit, rest_of_tick; // sinking after the limit still counts
} Approach;

// `motion` is that of one ball as seen from the other.
double time_of_impact_balls(const Parabola *motion, const Approach *approach);

// `solid` is as it stands at the same moment. For a fast one the answer may be early: a time to
// look again.
double time_of_impact_solid(const Parabola *motion, const Solid *solid, const Approach *approach);

// When the ball passes either end of a still solid.
double time_of_leaving(Parabola motion, const Solid *solid);
