#include "parts/instruments/instruments.h"

#include "parts/machine/report.h"
#include "physics/world/loans.h"

#define RECORD(list, index, Type) ((const Type *)list_at(&(list), index, sizeof(Type)))

static int first_free_object(const Machine *machine) {
    int ball = balls_first_free(machine->balls);
    for (int id = 0; ball < 0 && id < machine->bodies; id++) {
        if (!body_record(machine->content, id)->fixed) {
            return machine_object_id(id);
        }
    }
    return ball < 0 ? NO_OBJECT : world_ball_id(machine->balls, ball);
}

// With nothing free yet, it is the first ball to come.
static int object_named(const Machine *machine, const Names *names, const char *name) {
    if (!name) {
        int first = first_free_object(machine);
        return first != NO_OBJECT ? first : world_counts(machine->balls).balls;
    }
    PartId part = names_find(names, name);
    return part.type == PART_BALL   ? part.index
           : part.type == PART_BODY ? machine_object_id(part.index)
                                    : NO_OBJECT;
}

static const Gate *gate_named(const Instruments *instruments, const Names *names,
                              const char *name) {
    PartId part = names_find(names, name);
    return part.type == PART_LIGHT_GATE ? &instruments->gates[part.index] : NULL;
}

static double feel(const Contact *contact, void *context) {
    const Instruments *instruments = context;
    const World *world = instruments->machine->balls;
    Ball ball = world_ball(world, contact->ball);
    // The body world gives the point where the ball's rim ended the tick, and not where it hit.
    double drift = world_is_lent(world, contact->ball) ? vec2_length(ball.vel) * TICK_SECONDS : 0;
    for (int i = 0; i < instruments->content->pressure_gauges.count; i++) {
        gauge_feel(&instruments->gauges[i], contact, ball.radius + drift);
    }
    return 0;
}

static void create_followers(Instruments *made, Store *store, const Names *names) {
    const InstrumentContent *content = made->content;
    made->traces = store_scratch(store, content->traces.count, sizeof(Tracer));
    for (int i = 0; i < content->traces.count; i++) {
        const TraceRecord *record = RECORD(content->traces, i, TraceRecord);
        made->traces[i] =
            tracer_create(store, record, object_named(made->machine, names, record->of));
    }
    made->protractors = store_scratch(store, content->protractors.count, sizeof(Protractor));
    for (int i = 0; i < content->protractors.count; i++) {
        const ProtractorRecord *record = RECORD(content->protractors, i, ProtractorRecord);
        made->protractors[i] = (Protractor){record, object_named(made->machine, names, record->of),
                                            store_picture(store, sizeof(ProtractorTally))};
    }
}

static void create_timers(Instruments *made, Store *store, const Names *names) {
    const InstrumentContent *content = made->content;
    made->gates = store_scratch(store, content->light_gates.count, sizeof(Gate));
    for (int i = 0; i < content->light_gates.count; i++) {
        const GateRecord *record = RECORD(content->light_gates, i, GateRecord);
        made->gates[i] = gate_create(store, record, object_named(made->machine, names, record->of));
    }
    made->stopwatches = store_scratch(store, content->stopwatches.count, sizeof(Stopwatch));
    for (int i = 0; i < content->stopwatches.count; i++) {
        const StopwatchRecord *record = RECORD(content->stopwatches, i, StopwatchRecord);
        made->stopwatches[i] =
            stopwatch_create(store, record, gate_named(made, names, record->start),
                             gate_named(made, names, record->stop));
    }
}

static void create_meters(Instruments *made, Store *store, const Names *names) {
    const InstrumentContent *content = made->content;
    made->force_meters = store_scratch(store, content->force_meters.count, sizeof(ForceMeter));
    for (int i = 0; i < content->force_meters.count; i++) {
        const ForceMeterRecord *record = RECORD(content->force_meters, i, ForceMeterRecord);
        made->ledgers[i].id = object_named(made->machine, names, record->of);
        made->force_meters[i] =
            (ForceMeter){record, names_find(names, record->of), made->ledgers[i].id,
                         &made->ledgers[i], store_picture(store, sizeof(ForceTally))};
    }
    world_keep_ledgers(made->machine->balls, made->ledgers, content->force_meters.count);
    made->gauges = store_scratch(store, content->pressure_gauges.count, sizeof(PressureGauge));
    for (int i = 0; i < content->pressure_gauges.count; i++) {
        made->gauges[i] = (PressureGauge){RECORD(content->pressure_gauges, i, GaugeRecord),
                                          store_picture(store, sizeof(GaugeTally))};
    }
    if (content->pressure_gauges.count > 0) {
        world_listen(made->machine->balls, (WorldListener){.touch = feel, .context = made});
    }
}

static void follow(const Instruments *instruments, double time) {
    for (int i = 0; i < instruments->content->traces.count; i++) {
        const Stride *stride = strides_find(&instruments->strides, instruments->traces[i].object);
        if (stride) {
            tracer_follow(&instruments->traces[i], stride, time);
        }
    }
    for (int i = 0; i < instruments->content->protractors.count; i++) {
        const Protractor *protractor = &instruments->protractors[i];
        const Stride *stride = strides_find(&instruments->strides, protractor->object);
        if (stride) {
            protractor_follow(protractor, stride, time);
        }
    }
}

static bool needs_strides(const InstrumentContent *content) {
    return content->traces.count + content->light_gates.count + content->force_meters.count +
               content->protractors.count >
           0;
}

Instruments *instruments_create(Store *store, const InstrumentContent *content,
                                const Machine *machine, const Names *names) {
    Instruments *made = store_scratch(store, 1, sizeof *made);
    *made = (Instruments){content, machine};
    made->ledgers = store_scratch(store, content->force_meters.count + 1, sizeof(Ledger));
    int others =
        content->stopwatches.count + content->pressure_gauges.count + content->energy_meters.count;
    if (!needs_strides(content) && others == 0) {
        return made;
    }
    made->clock = store_picture(store, sizeof *made->clock);
    create_followers(made, store, names);
    create_timers(made, store, names);
    create_meters(made, store, names);
    if (needs_strides(content)) {
        made->strides = strides_create(store, machine);
        strides_begin(&made->strides, world_rules(machine->balls).gravity);
        follow(made, 0);
    }
    return made;
}

static int count_things(const Machine *machine) {
    return world_counts(machine->balls).balls + machine_body_count(machine);
}

void instruments_begin(Instruments *instruments, BodyRules rules) {
    const InstrumentContent *content = instruments->content;
    if (needs_strides(content)) {
        strides_begin(&instruments->strides, rules.gravity);
    }
    for (int i = 0; i < content->pressure_gauges.count; i++) {
        gauge_begin(&instruments->gauges[i]);
    }
    if (content->energy_meters.count > 0) {
        instruments->energy = energy_total(machine_energy(instruments->machine, rules));
        instruments->things = count_things(instruments->machine);
    }
}

// What the hand gives or takes is no heat, nor is the energy of what leaves the scene.
static void count_heat(const Instruments *instruments, BodyRules rules) {
    const Machine *machine = instruments->machine;
    if (world_pulled(machine->balls) < 0 && machine_held(machine, NULL) < 0 &&
        count_things(machine) == instruments->things) {
        instruments->clock->heat +=
            instruments->energy - energy_total(machine_energy(machine, rules));
    }
}

void instruments_read(const Instruments *instruments, BodyRules rules) {
    const InstrumentContent *content = instruments->content;
    if (!instruments->clock) {
        return;
    }
    double time = instruments_time(instruments);
    instruments->clock->ticks++;
    if (needs_strides(content)) {
        strides_end(&instruments->strides);
        follow(instruments, time);
    }
    for (int i = 0; i < content->light_gates.count; i++) {
        gate_watch(&instruments->gates[i], &instruments->strides, time);
    }
    for (int i = 0; i < content->stopwatches.count; i++) {
        stopwatch_watch(&instruments->stopwatches[i]);
    }
    for (int i = 0; i < content->force_meters.count; i++) {
        force_meter_read(&instruments->force_meters[i], &instruments->strides);
    }
    if (content->energy_meters.count > 0) {
        count_heat(instruments, rules);
    }
}

bool instruments_try_tick(const Instruments *instruments, Sim *spare, const SceneObject *object,
                          Forces *forces) {
    const Machine *machine = instruments->machine;
    int meters = instruments->content->force_meters.count;
    Ledger *ledger = &instruments->ledgers[meters];
    *ledger = (Ledger){object->id, .wakes = true, .ball = -1, .count = -1};
    world_keep_ledgers(machine->balls, instruments->ledgers, meters + 1);
    sim_step(spare);
    world_keep_ledgers(machine->balls, instruments->ledgers, meters);
    // A level that waits has not opened the ledger.
    return ledger->count >= 0 &&
           machine_forces_on(machine, object->id, ledger, object->vel, forces);
}

static void report_energy(const Instruments *instruments, BodyRules rules, JsonWriter *json) {
    Energy energy = machine_energy(instruments->machine, rules);
    json_put_number(json, "kinetic", energy.kinetic);
    json_put_number(json, "rotational", energy.rotational);
    json_put_number(json, "potential", energy.potential - energy.elastic);
    json_put_number(json, "elastic", energy.elastic);
    json_put_number(json, "heat", instruments->clock->heat);
    json_put_number(json, "total", energy_total(energy) + instruments->clock->heat);
}

static void report_gauge(const Instruments *instruments, int index, JsonWriter *json) {
    Gas gas = gas_of(instruments->machine->balls);
    json_put_number(json, "pressure", gauge_pressure(&instruments->gauges[index]));
    json_put_number(json, "temperature", gas.temperature);
    json_put_number(json, "count", gas.count);
}

typedef struct Holder {
    InstrumentContent instruments;
} Holder;

void instruments_report(const Instruments *instruments, BodyRules rules, JsonWriter *json) {
    static const Field rows[] = {INSTRUMENT_ROWS(Holder)};
    for (const Field *row = rows; row < rows + COUNT_OF(rows); row++) {
        const FieldTable *table = row->table;
        const List *list = field_of(row, instruments->content);
        if (list->count == 0) {
            continue;
        }
        json_open_rows(json, row->name);
        for (int i = 0; i < list->count; i++) {
            const char *name =
                *(char *const *)field_of(field_find(table, "name"), list_at(list, i, table->size));
            json_open_object(json, NULL);
            if (name) {
                json_put_text(json, "name", name);
            }
            if (table == &trace_table) {
                tracer_report(&instruments->traces[i], json);
            } else if (table == &gate_table) {
                gate_report(&instruments->gates[i], json);
            } else if (table == &stopwatch_table) {
                stopwatch_report(&instruments->stopwatches[i], instruments_time(instruments), json);
            } else if (table == &force_meter_table) {
                force_meter_report(&instruments->force_meters[i], json);
            } else if (table == &protractor_table) {
                protractor_report(&instruments->protractors[i], json);
            } else if (table == &gauge_table) {
                report_gauge(instruments, i, json);
            } else {
                report_energy(instruments, rules, json);
            }
            json_close(json);
        }
        json_close(json);
    }
}

Box instruments_reach(const InstrumentContent *content) {
    Box reach = box_empty();
    for (int i = 0; i < content->stopwatches.count; i++) {
        reach = box_include(reach, RECORD(content->stopwatches, i, StopwatchRecord)->pos);
    }
    for (int i = 0; i < content->force_meters.count; i++) {
        reach = box_include(reach, RECORD(content->force_meters, i, ForceMeterRecord)->pos);
    }
    for (int i = 0; i < content->energy_meters.count; i++) {
        reach = box_include(reach, RECORD(content->energy_meters, i, EnergyMeterRecord)->pos);
    }
    for (int i = 0; i < content->protractors.count; i++) {
        const ProtractorRecord *record = RECORD(content->protractors, i, ProtractorRecord);
        reach = box_join(reach, box_around(record->pos, record->radius));
    }
    return reach;
}
