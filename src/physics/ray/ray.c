#include "physics/ray/ray.h"

static Vec2 point_at(const Ray *ray, double distance) {
    return vec2_along(ray->origin, ray->direction, distance / ray->length);
}

static Vec2 backward(const Ray *ray) {
    return vec2_unit(vec2_sub(vec2(0, 0), ray->direction));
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
    // These count lengths of the direction, so that no square root can part two equal distances.
    double squared = vec2_dot(ray->direction, ray->direction);
    double first_ahead = vec2_dot(ray->direction, first) / squared;
    double second_ahead = vec2_dot(ray->direction, second) / squared;
    double ahead = 0;
    if (first_side != second_side) {
        ahead = vec2_cross(first, vec2_sub(to, from)) / (second_side - first_side);
    }
    // However flat the angle, the hit lies between the ends.
    ahead = scalar_clamp(ahead, scalar_min(first_ahead, second_ahead),
                         scalar_max(first_ahead, second_ahead));
    return ahead >= 0 ? fabs(ahead) * ray->length : INFINITY;
}

RayHit ray_segment_hit(const Ray *ray, Vec2 from, Vec2 to, int index, double distance) {
    Vec2 left = vec2_left(vec2_sub(to, from));
    double facing = vec2_dot(left, ray->direction);
    Vec2 normal = vec2_unit(facing < 0 ? left : vec2_sub(vec2(0, 0), left));
    return (RayHit){index, distance, point_at(ray, distance), facing == 0 ? backward(ray) : normal};
}

static bool precedes(const RayHit *a, const RayHit *b) {
    return a->distance < b->distance || (a->distance == b->distance && a->index < b->index);
}

// Puts `hit` at `place` or below it, in a heap with the farthest hit on top.
static void sift_down(RayHit *heap, int count, int place, RayHit hit) {
    for (int child = 2 * place + 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && precedes(&heap[child], &heap[child + 1])) {
            child++;
        }
        if (!precedes(&hit, &heap[child])) {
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
