// Where two convex parts touch, or will first touch as one moves past the other.
#pragma once

#include "physics/body/state.h"

typedef struct Placement {
    Vec2 center;
    Rotation turn;
} Placement;

typedef struct Approach {
    Placement a, b;
    Vec2 travel;   // of `b` relative to `a`, over the time that is looked ahead
    double margin; // parts that stay farther apart than this get no points
    double slop;
} Approach;

// The points are laid out as in a PartPair. Each gap is as it is now, along the normal.
typedef struct Manifold {
    int count;
    Vec2 normal; // toward `a`
    double gap[2], lever_a[2], lever_b[2], height_a, height_b;
    double separation; // they are at least this far apart now; negative for an overlap
    Vec2 axis;         // along which they are, toward `a`
    bool near;         // they may come within the margin
} Manifold;

void collide_parts(const BodyWorld *world, const int32_t parts[2], const Approach *approach,
                   Manifold *manifold);

// Whether the centre of part `a` is on the solid side of `b`, a one-way segment, whose upward
// normal is then put in `up`.
bool collide_is_above(const BodyWorld *world, const int32_t parts[2], const Approach *approach,
                      Vec2 *up);

// collide_parts, less the points that a one-way segment lets through.
void collide_pair(const BodyWorld *world, const PartPair *pair, const Approach *approach,
                  bool loaded, Manifold *manifold);
