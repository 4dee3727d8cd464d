// A ray, and where it meets one circle or one segment. Lengths are metres.
#pragma once

#include "base/vec2.h"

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
bool ray_make(Vec2 origin, Vec2 direction, Ray *ray);

// How far the ray goes to the rim, which from inside is the exit. INFINITY for a miss.
double ray_circle_distance(const Ray *ray, Vec2 center, double radius);

// The hit at a distance that ray_circle_distance gave.
RayHit ray_circle_hit(const Ray *ray, Vec2 center, int index, double distance);

// INFINITY for a miss. No ray slips between segments that share an end, and a ray along a segment
// meets its nearer end.
double ray_segment_distance(const Ray *ray, Vec2 from, Vec2 to);

// The hit at a distance that ray_segment_distance gave.
RayHit ray_segment_hit(const Ray *ray, Vec2 from, Vec2 to, int index, double distance);

// Nearest first, and the lower index first at equal distances.
void ray_sort_hits(RayHit *hits, int count);

static inline bool ray_hit_precedes(double distance, int index, const RayHit *other) {
    return distance < other->distance || (distance == other->distance && index < other->index);
}
