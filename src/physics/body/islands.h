// Free bodies that are joined, or may touch, form an island. Each is solved alone and sleeps whole.
#pragma once

#include "physics/body/state.h"

typedef enum Method {
    METHOD_ASLEEP,
    METHOD_FLIGHT, // one body that touches nothing
    METHOD_DIRECT, // contacts and joints together, exactly
    METHOD_BULK,   // contacts by iteration, and joints exactly
    METHOD_MESH    // both by iteration
} Method;

typedef struct Island {
    int32_t *bodies, *pairs, *joints; // the grab is the joint NONE
    int body_count, pair_count, joint_count;
    int inner_pairs, inner_joints; // between two free bodies
    Vec2 middle;                   // the centre of its first body
    double mass, lightest, heaviest;
    double inertia; // about the middle
    Method method;
    int substeps, last_substeps;
    bool awake, has_sleepers, driven, bouncy, churning, has_direct_forces;
} Island;

enum {
    BULK_COLORS = 64, // a contact that finds none of them free has a batch to itself
    MOST_DIRECT_PAIRS = 2048,
    HANDFUL_OF_PAIRS = 32 // between free bodies: worth a direct solve however restless they are
};

Islands *islands_create(Store *store, const BodyWorld *world);

// Wakes every body that shares an island with one that is awake.
Island *islands_find(BodyWorld *world, int *count);

// The island of a free body, in this tick.
const Island *islands_home(const BodyWorld *world, int id);

// Sets the next tick's `last_substeps`. They are lowered only after they have long been too many,
// because every change costs a little energy.
void island_keep_substeps(BodyWorld *world, const Island *island, int used, bool too_many);

// Puts it to sleep if it has been still for long enough.
void island_consider_sleep(BodyWorld *world, const Island *island);
