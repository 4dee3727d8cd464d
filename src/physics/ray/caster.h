// Casts rays at a set of circles that someone else owns. It scans them at first, and indexes them
// once they have stood still for enough casts; the results are the same bits either way. Its
// memory is scratch in a Store.
#pragma once

#include "base/store.h"
#include "physics/ray/ray.h"

typedef struct Caster Caster;

// A view of the circles inside an array of larger structs.
typedef struct Circles {
    const void *items;
    size_t item_size, center_offset, radius_offset; // of a Vec2 and a double
    int count;
    uint64_t version; // differs whenever the circles do
} Circles;

Caster *caster_create(Store *store, int capacity);

bool caster_first(Caster *caster, const Circles *circles, const Ray *ray, RayHit *hit);

// Every hit, nearest first. `hits` has room for one for each circle.
int caster_all(Caster *caster, const Circles *circles, const Ray *ray, RayHit *hits);
