#include "physics/ray/ray.h"

#include "physics/ray/circle.h"

bool ray_make(Vec2 origin, Vec2 direction, Ray *ray) {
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

static Vec2 point_at(const Ray *ray, double distance) {
    return vec2_along(ray->origin, ray->direction, distance / ray->length);
}

static Vec2 backward(const Ray *ray) {
    return vec2_unit(vec2_sub(vec2(0, 0), ray->direction));
}

double ray_circle_distance(const Ray *ray, Vec2 center, double radius) {
    CircleRoots roots = circle_roots(ray->origin, ray->direction, center, radius);
    double root;
    return circle_first_root(&roots, &root) ? root * ray->length : INFINITY;
}

RayHit ray_circle_hit(const Ray *ray, Vec2 center, int index, double distance) {
    // Measured from the centre, the normal is as exact far out as it is near the world's origin.
    Vec2 outward =
        vec2_along(vec2_sub(ray->origin, center), ray->direction, distance / ray->length);
    Vec2 normal = vec2_equal(outward, vec2(0, 0)) ? backward(ray) : vec2_unit(outward);
    return (RayHit){index, distance, point_at(ray, distance), normal};
}

double ray_segment_distance(const Ray *ray, Vec2 from, Vec2 to) {
    Vec2 first = vec2_sub(from, ray->origin), second = vec2_sub(to, ray->origin);
    // Each end's side depends on that end alone, so segments that share it agree about it.
    double first_side = vec2_cross(ray->direction, first);
    double second_side = vec2_cross(ray->direction, second);
    if (scalar_min(first_side, second_side) > 0 || scalar_max(first_side, second_side) < 0) {
        return INFINITY;
    }
    double first_ahead = vec2_dot(ray->direction, first) / ray->length;
    double second_ahead = vec2_dot(ray->direction, second) / ray->length;
    double nearest = scalar_min(first_ahead, second_ahead);
    double farthest = scalar_max(first_ahead, second_ahead);
    double distance = 0;
    if (first_side != second_side) {
        distance = vec2_cross(first, vec2_sub(to, from)) / (second_side - first_side) * ray->length;
    }
    // However flat the angle, the hit lies between the ends.
    distance = scalar_clamp(distance, nearest, farthest);
    return distance >= 0 ? fabs(distance) : INFINITY;
}

RayHit ray_segment_hit(const Ray *ray, Vec2 from, Vec2 to, int index, double distance) {
    Vec2 left = vec2_left(vec2_sub(to, from));
    double facing = vec2_dot(left, ray->direction);
    Vec2 normal = vec2_unit(facing < 0 ? left : vec2_sub(vec2(0, 0), left));
    return (RayHit){index, distance, point_at(ray, distance), facing == 0 ? backward(ray) : normal};
}

// Puts `hit` at `place` or below it, in a heap with the farthest hit on top.
static void sift_down(RayHit *heap, int count, int place, RayHit hit) {
    for (int child = 2 * place + 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count &&
            ray_hit_precedes(heap[child].distance, heap[child].index, &heap[child + 1])) {
            child++;
        }
        if (!ray_hit_precedes(hit.distance, hit.index, &heap[child])) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = hit;
}

// A heap sort, because qsort may allocate.
void ray_sort_hits(RayHit *hits, int count) {
    for (int place = count / 2 - 1; place >= 0; place--) {
        sift_down(hits, count, place, hits[place]);
    }
    for (int last = count - 1; last > 0; last--) {
        RayHit displaced = hits[last];
        hits[last] = hits[0];
        sift_down(hits, last, 0, displaced);
    }
}
