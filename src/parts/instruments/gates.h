// Light gates, and the stopwatches that they start and stop. The memory belongs to the Store.
#pragma once

#include "parts/instruments/records.h"
#include "parts/instruments/strides.h"

enum {
    GATE_CROSSINGS = 32 // that are kept from the start, and of one tick
};

// A Moment's time is that of the run here.
typedef struct GateTally {
    int32_t kept;
    double count;
    Moment last;
    bool began_forward;
    double repeats, repeated_at; // crossings the same way as the first, after it
} GateTally;

typedef struct Gate {
    const GateRecord *record;
    int object;       // when the record names one
    GateTally *tally; // picture, like `crossings`
    Moment *crossings;
    struct Fresh {
        int count;
        Moment of[GATE_CROSSINGS];
    } * fresh; // of the tick under way, in order
} Gate;

Gate gate_create(Store *store, const GateRecord *record, int object);

// `time` is that of the tick's start.
void gate_watch(const Gate *gate, const Strides *strides, double time);
void gate_report(const Gate *gate, JsonWriter *json);

// Once it has `repeats`.
static inline double gate_period(const Gate *gate) {
    return (gate->tally->repeated_at - gate->crossings[0].time) / gate->tally->repeats;
}

typedef struct StopwatchTally {
    bool has_started, has_stopped;
    int32_t crossings;
    double started, stopped;
} StopwatchTally;

typedef struct Stopwatch {
    const StopwatchRecord *record;
    const Gate *start, *stop; // either may be NULL
    StopwatchTally *tally;    // picture
} Stopwatch;

Stopwatch stopwatch_create(Store *store, const StopwatchRecord *record, const Gate *start,
                           const Gate *stop);

// After the gates.
void stopwatch_watch(const Stopwatch *watch);
double stopwatch_time(const Stopwatch *watch, double now);
void stopwatch_report(const Stopwatch *watch, double now, JsonWriter *json);
