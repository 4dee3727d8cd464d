// Drains: holes that take balls out of an arena, and may pull them in. The memory belongs to the
// Store.
#pragma once

#include "parts/rides.h"

typedef struct DrainRecord {
    Vec2 pos;
    double radius, pull;
    char *name, *on;
} DrainRecord;

extern const FieldTable drain_table;

NO_PADDING_BEGIN
typedef struct Drain {
    Pose pose;
    int64_t taken;
} Drain;
NO_PADDING_END

typedef struct Drains {
    const Rides *rides;
    const List *records;
    Drain *of;       // state
    int *attractors; // each one's in the world, or -1
    // The balls that have come within a drain in this tick, and by index which those are.
    struct Catch *catches;
    int catch_count;
    bool *is_caught;
    int *leaving;
} Drains;

// The arena must have room for an attractor for each.
Drains *drains_create(Store *store, const Rides *rides, const List *records);

// Before the world's step, and after it.
void drains_aim(const Drains *drains);
void drains_step(Drains *drains);

double drains_total(const Drains *drains);
void drains_report(const Drains *drains, JsonWriter *json);
void drains_capture(const Drains *drains, List *records);
void drains_draw(const Drains *drains, const View *view, const Canvas *canvas);
