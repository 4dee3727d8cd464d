// Watches on areas of an arena. Each hears of every leg of every ball and sweeps every body, so
// nothing is too fast for it. They hold only what the last tick showed, in the Store's scratch.
#pragma once

#include "parts/arena.h"
#include "parts/overlap.h"
#include "parts/wiring/records.h"

typedef struct Watch {
    const SensorRecord *sensor;
    Convex area;
    Box bounds;
    PartId by;   // the one thing that it sees, or PART_NONE for every free one
    int entries; // things that came in
    int inside;  // of the scene's own balls and bodies, as the tick ended
    bool saw;    // something was in it, if only for a moment
} Watch;

typedef struct Watches {
    const Arena *arena;
    Watch *of;
    int count;
} Watches;

// What things must touch to trip a zone, a button or a beam.
Convex sensor_area(const SensorRecord *sensor);

Watches *watches_create(Store *store, const Arena *arena, int room);
const Watch *watches_add(Watches *watches, const SensorRecord *sensor, PartId by);

// Before the step, and after it.
void watches_clear(const Watches *watches);
void watches_look(const Watches *watches);
