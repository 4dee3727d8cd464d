// Measurements of a run at each tick, for plots: of the whole scene, of the things that are
// selected, and of its instruments. Units are SI, with angles in degrees. A zeroed Series is empty
// and follows the whole scene; it owns its samples.
#pragma once

#include "sim/pick.h"
#include "sim/timeline.h"

enum {
    MOST_SUBJECTS = 4,
    MOST_READINGS = 32,
    MOST_SAMPLES = 600 * TICKS_PER_SECOND // a longer run keeps every second one, and so on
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
    QUANTITY_AX,
    QUANTITY_AY,
    QUANTITY_FORCE_X, // m a
    QUANTITY_FORCE_Y,
    QUANTITY_ANGLE, // not wrapped
    QUANTITY_SPIN,
    QUANTITY_HEAT, // the energy lost since the start, but for what the player has given or taken
    QUANTITY_EXPORTED,
    QUANTITY_TOTAL = QUANTITY_EXPORTED, // energy and heat
    QUANTITY_MASS,
    QUANTITY_RAW_ANGLE,
    QUANTITY_STAMP, // changes when a thing comes or goes, or gravity is set; NaN under the hand
    QUANTITY_COUNT
} Quantity;

typedef struct ReadingLabel {
    char owner[48];
    const char *quantity, *unit;
} ReadingLabel;

typedef struct Series {
    int subject_count, reading_count;
    Subject subjects[MOST_SUBJECTS];
    ReadingLabel readings[MOST_READINGS];
    int things;      // the most that have moved in the scene at once
    int halvings;    // a sample is taken every `1 << halvings` ticks
    int derived;     // how many samples have their rates and sums up to date
    bool is_starved; // memory has run out, so there will be no more
    List samples;
} Series;

// Track 0 is the whole scene, and the subjects follow.
enum {
    TRACK_SCENE
};

void series_free(Series *series);
bool series_copy(Series *to, const Series *from);

// Forgets all samples. A subject that is there already, or finds no room, is not added.
void series_select(Series *series, const Subject *subject);
void series_select_none(Series *series);
void series_forget_from(Series *series, int64_t tick);

void series_take(Series *series, const Sim *sim);

// Takes the missing samples from the tick `from` up to the playhead by simulating the past again,
// for up to `effort` ticks, and works out what follows from them.
void series_fill(Series *series, Timeline *timeline, int64_t from, int effort);
bool series_is_full(const Series *series, int64_t from, int64_t now);

// Samples are numbered from 0. These give the last at or before a tick, and the reverse.
static inline int series_index(const Series *series, int64_t tick) {
    return scalar_to_int((double)(tick >> series->halvings), 0, INT32_MAX - 1);
}

static inline int64_t series_tick(const Series *series, int index) {
    return (int64_t)index << series->halvings;
}

// A track's quantities. NULL when the sample has not been taken, or its thing was not there.
const double *series_at(const Series *series, int track, int index);

// NaN when it is not known.
double series_reading(const Series *series, int reading, int index);

// What a measurement's owner is called: its name, or else such as "Rope 2".
void measurement_name(const Measurement *measurement, char *name, size_t size);
