// A ray, and where it meets one circle or one segment. Lengths are metres.
#pragma once

#include "physics/ray/circle.h"

typedef struct Ray {
    Vec2 origin, direction;
    double length; // of `direction`
} Ray;

typedef struct RayHit {
    int index;
    double distance;
    Vec2 point;
    Vec2 normal; // unit; out of a ball, or on the ray's side of a segment
} RayHit;

// False when the direction is zero, or a number is not finite. A tiny or huge direction is scaled
// by a power of two: dividing by its length would round, and turn a tangent into a miss.
static inline bool ray_make(Vec2 origin, Vec2 direction, Ray *ray) {
    double size = scalar_max(fabs(direction.x), fabs(direction.y));
    if (!isfinite(origin.x) || !isfinite(origin.y) || !isfinite(direction.x) ||
        !isfinite(direction.y) || size == 0) {
        return false;
    }
    while (size < 0x1p-64 || size > 0x1p64) {
        double factor = size < 1 ? 0x1p64 : 0x1p-64;
        direction = vec2_scale(direction, factor);
        size *= factor;
    }
    *ray = (Ray){origin, direction, vec2_length(direction)};
    return true;
}

// How far the ray goes to the rim, which from inside is the exit. INFINITY for a miss.
static inline double ray_circle_distance(const Ray *ray, Vec2 center, double radius) {
    CircleRoots roots = circle_roots(ray->origin, ray->direction, center, radius);
    double root;
    return circle_first_root(&roots, &root) ? root * ray->length : INFINITY;
}

// The hit at a distance that ray_circle_distance gave.
RayHit ray_circle_hit(const Ray *ray, Vec2 center, int index, double distance);

// INFINITY for a miss. No ray slips between segments that share an end, and a ray along a segment
// meets its nearer end.
double ray_segment_distance(const Ray *ray, Vec2 from, Vec2 to);

// The hit at a distance that ray_segment_distance gave.
RayHit ray_segment_hit(const Ray *ray, Vec2 from, Vec2 to, int index, double distance);

// Nearest first, and the lower index first at equal distances.
void ray_sort_hits(RayHit *hits, int count);
