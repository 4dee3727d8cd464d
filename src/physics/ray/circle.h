// Where a line crosses a circle: the roots of a s^2 + b s + c = 0 for the point
// origin + s * direction. Lengths are metres, and s counts lengths of `direction`.
#pragma once

#include "base/vec2.h"

typedef struct CircleRoots {
    double a, b, c;
    double discriminant; // b^2 - 4ac, found without the cancellation of that form
    bool crosses;        // false for a miss, and for a direction of length zero
    double enter, leave; // equal on a tangent
} CircleRoots;

// `a` must neither overflow nor underflow; ray_make brings any direction into range.
CircleRoots circle_roots(Vec2 origin, Vec2 direction, Vec2 center, double radius);

// The smallest root that is not negative. False when there is none.
bool circle_first_root(const CircleRoots *roots, double *root);
