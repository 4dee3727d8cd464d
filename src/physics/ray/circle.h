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

// The root nearer to zero is a difference of almost equal terms when the origin is near the rim.
// The product of the roots is c / a, which gives it with the right sign, and 0 on the rim.
static inline void circle_find_roots(CircleRoots *roots) {
    double spread = sqrt(roots->discriminant), size = fabs(roots->b);
    double larger = (size + spread) / (2 * roots->a);
    double smaller =
        2 * spread > size ? 2 * roots->c / (size + spread) : (size - spread) / (2 * roots->a);
    // Subtracting from zero never gives minus zero.
    roots->enter = roots->b <= 0 ? smaller : 0 - larger;
    roots->leave = roots->b <= 0 ? larger : 0 - smaller;
}

// `a` must neither overflow nor underflow; ray_make brings any direction into range.
static inline CircleRoots circle_roots(Vec2 origin, Vec2 direction, Vec2 center, double radius) {
    Vec2 offset = vec2_sub(origin, center);
    CircleRoots roots = {.a = vec2_dot(direction, direction),
                         .b = 2 * vec2_dot(offset, direction),
                         .c = vec2_dot(offset, offset) - radius * radius};
    // From outside, b^2 - 4ac cancels. It equals 4 (a r^2 - (offset x direction)^2), whose terms
    // stay as small as the circle. From inside it is a sum, which rounding cannot make negative.
    double aside = vec2_cross(offset, direction);
    roots.discriminant = roots.c > 0 ? 4 * (roots.a * radius * radius - aside * aside)
                                     : roots.b * roots.b - 4 * roots.a * roots.c;
    roots.crosses = roots.a > 0 && roots.discriminant >= 0;
    if (roots.crosses) {
        circle_find_roots(&roots);
    }
    return roots;
}

// The smallest root that is not negative. False when there is none.
static inline bool circle_first_root(const CircleRoots *roots, double *root) {
    *root = roots->enter >= 0 ? roots->enter : roots->leave;
    return roots->crosses && *root >= 0;
}
