#include "physics/ray/circle.h"

CircleRoots circle_roots(Vec2 origin, Vec2 direction, Vec2 center, double radius) {
    Vec2 offset = vec2_sub(origin, center);
    CircleRoots roots = {.a = vec2_dot(direction, direction),
                         .b = 2 * vec2_dot(offset, direction),
                         .c = vec2_dot(offset, offset) - radius * radius};
    // b^2 - 4ac equals 4 (a r^2 - (offset x direction)^2), whose terms stay as small as the circle.
    double aside = vec2_cross(offset, direction);
    roots.discriminant = 4 * (roots.a * radius * radius - aside * aside);
    roots.crosses = roots.a > 0 && roots.discriminant >= 0;
    if (roots.crosses) {
        double spread = sqrt(roots.discriminant);
        roots.enter = (-roots.b - spread) / (2 * roots.a);
        roots.leave = (-roots.b + spread) / (2 * roots.a);
    }
    return roots;
}

bool circle_first_root(const CircleRoots *roots, double *root) {
    *root = roots->enter >= 0 ? roots->enter : roots->leave;
    return roots->crosses && *root >= 0;
}
