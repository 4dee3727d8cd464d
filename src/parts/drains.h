// Drains: holes that take balls out of an arena, and may pull them in. The memory belongs to the
// Store.
#pragma once

#include "parts/rides.h"

typedef struct DrainRecord {
    Vec2 pos;
    double radius, pull;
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
    Drain *of; // state
    int *carriers;
    int *leaving;
} Drains;

Drains drains_create(Store *store, const Rides *rides, const List *records);

// After the world's step.
void drains_step(const Drains *drains);

double drains_total(const Drains *drains);
void drains_report(const Drains *drains, JsonWriter *json);
void drains_capture(const Drains *drains, List *records);
void drains_draw(const Drains *drains, const View *view, const Canvas *canvas);
