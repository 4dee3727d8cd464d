// Meters of force and of pressure. The memory belongs to the Store.
#pragma once

#include "parts/instruments/records.h"
#include "parts/instruments/strides.h"
#include "parts/machine/forces.h"

typedef struct ForceTally {
    Vec2 vector;
    double force, peak, impulse, seconds;
} ForceTally;

typedef struct ForceMeter {
    const ForceMeterRecord *record;
    PartId part; // a joint, or else `object` is what it reads
    int object;
    const Ledger *ledger;
    ForceTally *tally; // picture
} ForceMeter;

static inline bool force_meter_has_joint(const ForceMeter *meter) {
    return meter->part.type >= PART_HINGE && meter->part.type <= PART_THRUSTER;
}

static inline Joint force_meter_joint(const ForceMeter *meter, const Machine *machine) {
    return machine_joint(machine, (JointKind)(meter->part.type - PART_HINGE), meter->part.index);
}

void force_meter_read(const ForceMeter *meter, const Strides *strides);
void force_meter_report(const ForceMeter *meter, JsonWriter *json);

enum {
    GAUGE_SPANS = 60
};

// The blows of the latest spans of time, in a ring.
typedef struct GaugeTally {
    int64_t ticks;
    double impulses[GAUGE_SPANS];
} GaugeTally;

typedef struct PressureGauge {
    const GaugeRecord *record;
    GaugeTally *tally; // picture
} PressureGauge;

// Once a tick, before its contacts.
void gauge_begin(const PressureGauge *gauge);
void gauge_feel(const PressureGauge *gauge, const Contact *contact, double reach);

// Newtons for each metre of its plate.
double gauge_pressure(const PressureGauge *gauge);

// The free balls as a gas. Its temperature is kT, in joules: their mean energy of translation.
typedef struct Gas {
    int count;
    double temperature;
} Gas;
Gas gas_of(const World *world);
