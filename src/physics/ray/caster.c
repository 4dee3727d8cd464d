#include "physics/ray/caster.h"

#include <assert.h>

struct Caster {
    int capacity;
};

Caster *caster_create(Store *store, int capacity) {
    Caster *caster = store_scratch(store, 1, sizeof *caster);
    caster->capacity = capacity;
    return caster;
}

static bool cast_one(const Circles *circles, int index, const Ray *ray, RayHit *hit) {
    const char *item = (const char *)circles->items + (size_t)index * circles->item_size;
    Vec2 center = *(const Vec2 *)(item + circles->center_offset);
    double distance =
        ray_circle_distance(ray, center, *(const double *)(item + circles->radius_offset));
    if (distance < INFINITY) {
        *hit = ray_circle_hit(ray, center, index, distance);
    }
    return distance < INFINITY;
}

bool caster_first(Caster *caster, const Circles *circles, const Ray *ray, RayHit *hit) {
    assert(circles->count <= caster->capacity);
    bool found = false;
    for (int i = 0; i < circles->count; i++) {
        RayHit next = {0};
        if (cast_one(circles, i, ray, &next) && (!found || next.distance < hit->distance)) {
            *hit = next;
            found = true;
        }
    }
    return found;
}

int caster_all(Caster *caster, const Circles *circles, const Ray *ray, RayHit *hits) {
    assert(circles->count <= caster->capacity);
    int count = 0;
    for (int i = 0; i < circles->count; i++) {
        count += cast_one(circles, i, ray, &hits[count]);
    }
    ray_sort_hits(hits, count);
    return count;
}
