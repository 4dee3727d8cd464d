// One drawn curve: a quadratic B-spline from its first knot to its last, which passes smoothly by
// the others, and the chain of straight pieces that stands for it in the ball world.
#pragma once

#include "base/box.h"
#include "base/store.h"

enum {
    MOST_KNOTS = 24,
    MOST_CORNERS = 512
};

NO_PADDING_BEGIN
typedef struct Curve {
    int64_t count;
    double length; // it stops here, where the ink ran out or a zone began
    Vec2 knots[MOST_KNOTS];
} Curve;
NO_PADDING_END

typedef struct Chain {
    int count;
    double length;
    Vec2 corners[MOST_CORNERS];
} Chain;

// The pieces bend so little that the ball world takes them for a smooth curve.
void curve_flatten(const Curve *curve, Chain *chain);

double curve_distance(const Curve *curve, Vec2 point);

// Turned about its middle, and then moved.
Curve curve_nudged(const Curve *curve, Vec2 offset, double degrees);
Box curve_bounds(const Curve *curve);
