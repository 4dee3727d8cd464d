#include "parts/instruments/readings.h"

enum Use {
    PLOTTED = 1,
    RESULT = 2
};

enum {
    MOST_JOINTS = 12 // that have no name, and still get a reading
};

typedef struct Owner {
    MeasurementVisitor visitor;
    const char *name, *noun;
    int index;
} Owner;

static void give(const Owner *owner, const char *quantity, const char *unit, int uses,
                 bool is_known, double value) {
    owner->visitor.visit(&(Measurement){owner->name, owner->noun, quantity, unit, owner->index + 1,
                                        is_known, uses & PLOTTED, uses & RESULT,
                                        is_known ? value : 0},
                         owner->visitor.context);
}

static void visit_timers(const Instruments *instruments, MeasurementVisitor visitor) {
    for (int i = 0; i < instruments->content->stopwatches.count; i++) {
        const Stopwatch *watch = &instruments->stopwatches[i];
        give(&(Owner){visitor, watch->record->name, stopwatch_table.noun, i}, "time", "s", RESULT,
             watch->tally->has_stopped || !watch->stop,
             stopwatch_time(watch, instruments_time(instruments)));
    }
    for (int i = 0; i < instruments->content->light_gates.count; i++) {
        const Gate *gate = &instruments->gates[i];
        const GateTally *tally = gate->tally;
        Owner owner = {visitor, gate->record->name, gate_table.noun, i};
        Moment first = tally->kept > 0 ? gate->crossings[0] : (Moment){0};
        give(&owner, "time", "s", RESULT, tally->kept > 0, first.time);
        give(&owner, "speed", "m/s", RESULT, tally->kept > 0, vec2_length(first.vel));
        give(&owner, "period", "s", RESULT, tally->repeats > 0,
             tally->repeats > 0 ? gate_period(gate) : 0);
        give(&owner, "count", "", PLOTTED, true, tally->count);
    }
}

static void visit_followers(const Instruments *instruments, MeasurementVisitor visitor) {
    for (int i = 0; i < instruments->content->protractors.count; i++) {
        const Protractor *protractor = &instruments->protractors[i];
        const ProtractorTally *tally = protractor->tally;
        Owner owner = {visitor, protractor->record->name, protractor_table.noun, i};
        double period = protractor_period(protractor);
        give(&owner, "angle", "°", PLOTTED, tally->has_begun, tally->angle);
        give(&owner, "distance", "m", PLOTTED, tally->has_begun, vec2_length(tally->arm));
        give(&owner, "area", "m²", PLOTTED, tally->has_begun, tally->area);
        give(&owner, "period", "s", RESULT, period > 0, period);
        give(&owner, "amplitude", "°", RESULT, tally->swings > 0 && tally->turns == 0,
             scalar_max(tally->most, -tally->least));
    }
    for (int i = 0; i < instruments->content->traces.count; i++) {
        const Tracer *trace = &instruments->traces[i];
        give(&(Owner){visitor, trace->record->name, trace_table.noun, i}, "distance", "m", PLOTTED,
             true, trace->tally->distance);
    }
}

static void visit_meters(const Instruments *instruments, MeasurementVisitor visitor) {
    for (int i = 0; i < instruments->content->force_meters.count; i++) {
        const ForceTally *tally = instruments->force_meters[i].tally;
        Owner owner = {visitor, instruments->force_meters[i].record->name, force_meter_table.noun,
                       i};
        give(&owner, "force", "N", PLOTTED | RESULT, tally->seconds > 0, tally->force);
        give(&owner, "peak", "N", RESULT, tally->seconds > 0, tally->peak);
    }
    for (int i = 0; i < instruments->content->pressure_gauges.count; i++) {
        const PressureGauge *gauge = &instruments->gauges[i];
        Owner owner = {visitor, gauge->record->name, gauge_table.noun, i};
        give(&owner, "pressure", "N/m", PLOTTED | RESULT, gauge->tally->ticks > 0,
             gauge_pressure(gauge));
        give(&owner, "kT", "J", PLOTTED | RESULT, true,
             gas_of(instruments->machine->balls).temperature);
    }
    if (instruments->content->energy_meters.count > 0) {
        const EnergyMeterRecord *record = instruments->content->energy_meters.items;
        give(&(Owner){visitor, record->name, energy_meter_table.noun, 0}, "heat", "J",
             PLOTTED | RESULT, true, instruments->clock->heat);
    }
}

// Those with a name come first, since a plot has room for only so many.
static void visit_joints(const Machine *machine, bool are_named, bool has_run,
                         MeasurementVisitor visitor) {
    int count = 0;
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        for (int i = 0; i < machine->content->joints[kind].count && count < MOST_JOINTS; i++) {
            const char *name = joint_record(machine->content, kind, i)->name;
            if ((name != NULL) != are_named) {
                continue;
            }
            count++;
            Joint joint = machine_joint(machine, kind, i);
            Owner owner = {visitor, name, joint_tables[kind].noun, i};
            give(&owner, "force", "N", PLOTTED, has_run, joint.force);
            if (kind == JOINT_SPRING) {
                give(&owner, "stretch", "m", PLOTTED, true, joint.length - joint.natural_length);
            } else if (kind == JOINT_HINGE) {
                give(&owner, "angle", "°", PLOTTED, true, joint.angle);
            }
        }
    }
}

void instruments_visit(const Instruments *instruments, bool has_run, MeasurementVisitor visitor) {
    visit_followers(instruments, visitor);
    visit_meters(instruments, visitor);
    visit_timers(instruments, visitor);
    visit_joints(instruments->machine, true, has_run, visitor);
    visit_joints(instruments->machine, false, has_run, visitor);
}
