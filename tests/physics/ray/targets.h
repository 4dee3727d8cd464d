// An empty world with no gravity, for the ray tests to fill. The caller destroys the store.
#pragma once

#include "physics/world/world.h"
#include "support/expect.h"

typedef struct Targets {
    int capacity;
    Store *store;
    World *world;
} Targets;

static inline void targets_build(Store *store, void *context) {
    Targets *targets = context;
    WorldCapacity capacity = {targets->capacity, targets->capacity};
    targets->world =
        world_create(store, capacity, (WorldRules){0}, corrections_of(PHYSICS_VERSION));
}

static inline Targets targets_create(int capacity) {
    Targets targets = {.capacity = capacity};
    Store *store = store_create(targets_build, &targets);
    targets.store = store;
    return targets;
}

static inline void targets_add_ball(Targets targets, Vec2 center, double radius) {
    world_add_ball(targets.world, &(Ball){.pos = center, .radius = radius});
}

static inline void targets_add_segment(Targets targets, Vec2 from, Vec2 to) {
    world_add_segment(targets.world, &(Segment){.from = from, .to = to});
}

static inline void expect_same_hit(const RayHit *actual, const RayHit *expected) {
    assert_int_equal(actual->index, expected->index);
    assert_memory_equal(&actual->distance, &expected->distance, sizeof actual->distance);
    assert_memory_equal(&actual->point, &expected->point, sizeof actual->point);
    assert_memory_equal(&actual->normal, &expected->normal, sizeof actual->normal);
}
