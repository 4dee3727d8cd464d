#include "physics/ray/caster.h"

#include "physics/ray/grids.h"

#include <assert.h>

enum {
    FEWEST_TO_INDEX = 32,
    // Building costs about as much as this many scans. Waiting that long before building keeps the
    // total within a small factor of the better choice, however soon the circles change again.
    SCANS_BEFORE_BUILDING = 32
};

struct Caster {
    Grids grids;
    int capacity;
    uint64_t version;
    int scans; // of this version
    bool built;
};

Caster *caster_create(Store *store, int capacity) {
    Caster *caster = store_scratch(store, 1, sizeof *caster);
    *caster = (Caster){.grids = grids_create(store, capacity), .capacity = capacity};
    return caster;
}

static Circle circle_at(const Circles *circles, int index) {
    const char *item = (const char *)circles->items + (size_t)index * circles->item_size;
    return (Circle){*(const Vec2 *)(item + circles->center_offset),
                    *(const double *)(item + circles->radius_offset), index};
}

static void scan(Circles circles, Search *search) {
    const Ray ray = *search->ray;
    for (int i = 0; i < circles.count; i++) {
        Circle circle = circle_at(&circles, i);
        if (search_may_hit(&ray, &circle)) {
            search_offer(search, &circle, 0, INFINITY);
        }
    }
}

// Builds the index once it is likely to pay, and says whether it is up to date.
static bool prepare_index(Caster *caster, const Circles *circles) {
    if (caster->version != circles->version) {
        caster->version = circles->version;
        caster->scans = 0;
        caster->built = false;
    }
    if (!caster->built && circles->count >= FEWEST_TO_INDEX &&
        caster->scans++ == SCANS_BEFORE_BUILDING) {
        for (int i = 0; i < circles->count; i++) {
            caster->grids.circles[i] = circle_at(circles, i);
        }
        grids_build(&caster->grids, circles->count);
        caster->built = true;
    }
    return caster->built;
}

static void run(Caster *caster, const Circles *circles, Search *search) {
    assert(circles->count <= caster->capacity);
    if (prepare_index(caster, circles) &&
        box_contains(caster->grids.trusted, search->ray->origin)) {
        grids_walk(&caster->grids, search);
    } else {
        scan(*circles, search);
    }
}

bool caster_first(Caster *caster, const Circles *circles, const Ray *ray, RayHit *hit) {
    Search search = {.ray = ray, .distance = INFINITY};
    run(caster, circles, &search);
    bool found = search.distance < INFINITY;
    if (found) {
        *hit = ray_circle_hit(ray, search.nearest.center, search.nearest.index, search.distance);
    }
    return found;
}

int caster_all(Caster *caster, const Circles *circles, const Ray *ray, RayHit *hits) {
    Search search = {.ray = ray, .hits = hits, .distance = INFINITY};
    run(caster, circles, &search);
    ray_sort_hits(hits, search.hit_count);
    return search.hit_count;
}
