// The progress of one cast. A scan and a walk through the grids offer their circles to the same
// function, whose outcome does not depend on their order, so both give the same bits.
#pragma once

#include "physics/ray/ray.h"

#include <stdint.h>

typedef struct Circle {
    Vec2 center;
    double radius;
    int32_t index;
} Circle;

typedef struct Search {
    const Ray *ray;
    RayHit *hits; // where every hit goes, or NULL when only the first is wanted
    int hit_count;
    Circle nearest;
    double distance; // to `nearest`; INFINITY when there is none, and whenever `hits` is in use
} Search;

// Most circles lie clear of the ray's line, or behind its origin. The margin leaves all close calls
// to the exact test.
static inline bool search_may_hit(const Ray *ray, const Circle *circle) {
    Vec2 offset = vec2_sub(ray->origin, circle->center);
    double aside = fabs(vec2_cross(offset, ray->direction));
    double behind = vec2_dot(offset, ray->direction);
    return scalar_max(aside, behind) <= circle->radius * (ray->length * (1 + 0x1p-30));
}

// A circle may be offered several times, with stretches [from, to) of the ray that do not overlap.
// It joins `hits` only for the stretch that its hit lies in.
static inline void search_offer(Search *search, const Circle *circle, double from, double to) {
    double distance = ray_circle_distance(search->ray, circle->center, circle->radius);
    if (search->hits) {
        if (distance >= from && distance < to) {
            search->hits[search->hit_count++] =
                ray_circle_hit(search->ray, circle->center, circle->index, distance);
        }
    } else if (distance < search->distance ||
               (distance == search->distance && circle->index < search->nearest.index)) {
        search->nearest = *circle;
        search->distance = distance;
    }
}
