// Measurements of one body, or of the whole scene, at each of the latest ticks: what plots show.
// Units are SI. A zeroed Series is empty and follows the whole scene.
#pragma once

#include "sim/timeline.h"

enum {
    SERIES_CAPACITY = 60 * TICKS_PER_SECOND + 1
};

typedef enum Quantity {
    QUANTITY_X, // for the whole scene, position and velocity are those of the centre of mass
    QUANTITY_Y,
    QUANTITY_VX,
    QUANTITY_VY,
    QUANTITY_SPEED,
    QUANTITY_MOMENTUM_X,
    QUANTITY_MOMENTUM_Y,
    QUANTITY_KINETIC,
    QUANTITY_ROTATIONAL,
    QUANTITY_POTENTIAL,
    QUANTITY_ENERGY, // the sum of those three
    QUANTITY_COUNT
} Quantity;

typedef struct Sample {
    bool is_taken;
    bool has_values; // false while the body does not exist
    int64_t tick;
    double of[QUANTITY_COUNT];
} Sample;

typedef struct Series {
    bool of_body;
    int id;
    const char *name; // the body's
    char title[64];   // in place of that, when it has one
    int span;         // how many ticks back the plots reach
    Sample samples[SERIES_CAPACITY];
} Series;

// `name` NULL follows the whole scene. Samples of anything else are forgotten.
void series_follow(Series *series, int id, const char *name);
void series_forget_from(Series *series, int64_t tick);

void series_take(Series *series, const Sim *sim);

// NULL when that tick has no values.
const Sample *series_at(const Series *series, int64_t tick);

// The first tick that the plots show when the playhead is at `now`.
static inline int64_t series_start(const Series *series, int64_t now) {
    return now > series->span ? now - series->span : 0;
}

// Takes the missing samples up to the playhead by simulating the past again, for up to `effort`
// ticks.
void series_fill(Series *series, Timeline *timeline, int effort);
bool series_is_full(const Series *series, int64_t now);
