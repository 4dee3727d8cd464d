// An arena's instruments. They only watch: their readings are picture memory, which rewinds with
// the scene and is no part of its hash, and a scene that has none does no work for them. The
// memory belongs to the Store.
#pragma once

#include "parts/instruments/gates.h"
#include "parts/instruments/meters.h"
#include "parts/instruments/protractors.h"
#include "parts/instruments/traces.h"

typedef struct InstrumentClock {
    int64_t ticks; // that have been taken; a level's wait is not counted
    double heat;
} InstrumentClock;

typedef struct Instruments {
    const InstrumentContent *content;
    const Machine *machine;
    InstrumentClock *clock; // picture; NULL when there are none
    Strides strides;
    Tracer *traces;
    Gate *gates;
    Stopwatch *stopwatches;
    ForceMeter *force_meters;
    Protractor *protractors;
    PressureGauge *gauges;
    Ledger *ledgers; // one for each force meter, and a spare

    // As the tick under way began.
    double energy;
    int things;
} Instruments;

Instruments *instruments_create(Store *store, const InstrumentContent *content,
                                const Machine *machine, const Names *names);

// Before anything has changed a velocity in this tick, and straight after the solvers.
void instruments_begin(Instruments *instruments, BodyRules rules);
void instruments_read(const Instruments *instruments, BodyRules rules);

// Steps a spare copy of the scene, and gives the forces on one object in that tick.
bool instruments_try_tick(const Instruments *instruments, Sim *spare, const SceneObject *object,
                          Forces *forces);

static inline double instruments_time(const Instruments *instruments) {
    return (double)instruments->clock->ticks / TICKS_PER_SECOND;
}

void instruments_report(const Instruments *instruments, BodyRules rules, JsonWriter *json);

// What should be kept in the picture; may be empty.
Box instruments_reach(const InstrumentContent *content);
