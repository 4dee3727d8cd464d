#include "parts/wiring/wiring.h"

static void connect(Wiring *wiring, int index) {
    const Names *names = &wiring->arena->names;
    const WireRecord *record = wire_record(wiring->content, index);
    PartId to = names_find(names, record->to);
    Wire wire = {names_find(names, record->from), to,
                 wire_action(record, wiring->arena->sim->document, to),
                 drives_find(&wiring->drives, to)};
    wiring->wires[index] = wire;
    wiring->scores |= wire.action == WIRE_SCORE;
    wiring->wins |= wire.action == WIRE_WIN;
}

Wiring wiring_create(Store *store, const WiringContent *content, Drives drives,
                     const Drains *drains, int more_watches) {
    const Arena *arena = drives.arena;
    int sensors = content->sensors.count, wires = content->wires.count;
    Wiring wiring = {arena,
                     content,
                     drains,
                     drives,
                     watches_create(store, arena, sensors + more_watches),
                     store_scratch(store, wires, sizeof(Wire)),
                     store_scratch(store, sensors, sizeof(Reading))};
    wiring.sensors = sensors > 0 ? store_state(store, (size_t)sensors * sizeof(Sensor)) : NULL;
    wiring.tallies =
        wires > 0 ? store_state(store, sizeof(Tallies)) : store_scratch(store, 1, sizeof(Tallies));
    *wiring.tallies = (Tallies){content->score, content->wired_win};
    wiring.acted = store_picture(store, (size_t)wires * sizeof *wiring.acted);
    for (int i = 0; i < sensors; i++) {
        const SensorRecord *record = sensor_record(content, i);
        wiring.sensors[i] = (Sensor){record->on, record->stopped, record->trips, record->progress};
        if (sensor_has_area(record)) {
            wiring.readings[i].watch =
                watches_add(wiring.watches, record, names_find(&arena->names, record->by));
        }
    }
    for (int i = 0; i < wires; i++) {
        connect(&wiring, i);
    }
    return wiring;
}

static int64_t taken_by(const Wiring *wiring, PartId part) {
    if (part.type == PART_CUP) {
        const Cup *cup = &wiring->arena->cups.of[part.index];
        return (int64_t)cup->inside + cup->emptied;
    }
    return part.type == PART_DRAIN ? wiring->drains->of[part.index].taken : 0;
}

void wiring_prepare(const Wiring *wiring) {
    drives_run(&wiring->drives);
    watches_clear(wiring->watches);
    for (int i = 0; i < wiring->content->wires.count; i++) {
        wiring->wires[i].before = taken_by(wiring, wiring->wires[i].from);
    }
}

int wiring_timer_ticks(const SensorRecord *timer) {
    return scalar_to_int(floor(timer->seconds * TICKS_PER_SECOND + 0.5), 1, INT32_MAX);
}

static int32_t add_capped(int32_t count, int64_t more) {
    return more < INT32_MAX - count ? (int32_t)(count + more) : INT32_MAX;
}

// For a timer or a counter: how often it has come to its end.
static int count_rounds(Sensor *sensor, const SensorRecord *record) {
    int end = record->type == SENSOR_TIMER ? wiring_timer_ticks(record) : record->count;
    sensor->progress += record->type == SENSOR_TIMER && sensor->progress < end;
    int rounds = sensor->progress / end;
    if (record->repeats) {
        sensor->progress %= end;
    }
    return rounds;
}

static void read_sensor(const Wiring *wiring, int index) {
    const SensorRecord *record = sensor_record(wiring->content, index);
    Sensor *sensor = &wiring->sensors[index];
    Reading *reading = &wiring->readings[index];
    bool was_on = sensor->on;
    int arrivals = 0;
    if (sensor->stopped) {
        sensor->on = false;
    } else if (reading->watch) {
        sensor->on = reading->watch->saw;
        arrivals = reading->watch->entries;
    } else {
        int rounds = count_rounds(sensor, record);
        sensor->on = rounds > 0;
        arrivals = record->repeats ? rounds : 0;
    }
    reading->trips = int_max(arrivals, sensor->on && !was_on);
    reading->went_off = was_on && !sensor->on;
    sensor->trips = add_capped(sensor->trips, reading->trips);
    if (sensor->on && !was_on && !record->hidden && record->type != SENSOR_ZONE) {
        sim_cue(wiring->arena->sim, (Cue){CUE_BEEP, record->pos, .strength = 0.2});
    }
}

static int64_t signals_of(const Wiring *wiring, int index) {
    const Wire *wire = &wiring->wires[index];
    const Arena *arena = wiring->arena;
    if (wire->from.type == PART_SENSOR) {
        const Reading *reading = &wiring->readings[wire->from.index];
        return wire_record(wiring->content, index)->when == WHEN_OFF ? reading->went_off
                                                                     : reading->trips;
    }
    if (wire->from.type == PART_BUMPER) {
        return arena->bumpers.last_kick[wire->from.index] == arena->sim->core->tick;
    }
    return taken_by(wiring, wire->from) - wire->before;
}

static void act_on_sensor(const Wiring *wiring, const Wire *wire, int64_t signals) {
    Sensor *sensor = &wiring->sensors[wire->to.index];
    bool has_run_out =
        sensor_record(wiring->content, wire->to.index)->type == SENSOR_TIMER && sensor->on;
    if (wire->action == WIRE_COUNT) {
        sensor->progress = add_capped(sensor->progress, sensor->stopped ? 0 : signals);
    } else if (wire->action == WIRE_RESET || (wire->action == WIRE_START && has_run_out)) {
        sensor->progress = 0;
    }
    if (wire->action == WIRE_START || wire->action == WIRE_STOP) {
        sensor->stopped = wire->action == WIRE_STOP;
    }
}

static void release(const Wiring *wiring, PartId part) {
    const Machine *machine = wiring->arena->machine;
    int id = machine->joint_ids[part.type - PART_HINGE][part.index];
    Joint joint = joint_get(machine->world, id);
    if (!joint.broken) {
        joint_break(machine->world, id);
        sim_cue(wiring->arena->sim, (Cue){CUE_SNAP, joint.from, .size = 0.5, .strength = 0.5});
    }
}

static void act(const Wiring *wiring, int index, int64_t signals) {
    const Wire *wire = &wiring->wires[index];
    Tallies *tallies = wiring->tallies;
    if (wire->to.type == PART_SENSOR) {
        act_on_sensor(wiring, wire, signals);
    } else if (wire->action <= WIRE_REVERSE) {
        int32_t *way = &wiring->drives.ways[wire->drive];
        *way = wire->action == WIRE_REVERSE ? (*way < 0 ? 1 : -1) : wire->action == WIRE_START;
    } else if (wire->action == WIRE_FIRE) {
        drives_fire_part(&wiring->drives, wire->to);
    } else if (wire->action == WIRE_RELEASE) {
        release(wiring, wire->to);
    } else if (wire->action == WIRE_SCORE) {
        double points = (double)signals * wire_record(wiring->content, index)->points;
        tallies->score = scalar_clamp(tallies->score + points, -MOST_SCORE, MOST_SCORE);
    } else {
        *(wire->action == WIRE_WIN ? &tallies->has_won : &tallies->has_lost) = true;
    }
}

void wiring_step(const Wiring *wiring) {
    watches_look(wiring->watches);
    for (int i = 0; i < wiring->content->sensors.count; i++) {
        read_sensor(wiring, i);
    }
    for (int i = 0; i < wiring->content->wires.count; i++) {
        int64_t signals = signals_of(wiring, i);
        if (signals > 0 && wiring->wires[i].to.type != PART_GONE) {
            wiring->acted[i] = wiring->arena->sim->core->tick;
            act(wiring, i, signals);
        }
    }
}

bool wiring_may_act(const Wiring *wiring) {
    bool may = wiring->drives.held;
    for (int i = 0; i < wiring->content->sensors.count; i++) {
        const SensorRecord *record = sensor_record(wiring->content, i);
        const Sensor *sensor = &wiring->sensors[i];
        may |= record->type == SENSOR_TIMER && !sensor->stopped && (record->repeats || !sensor->on);
    }
    return may;
}

Box wiring_reach(const WiringContent *content) {
    Box reach = box_empty();
    for (int i = 0; i < content->sensors.count; i++) {
        const SensorRecord *record = sensor_record(content, i);
        Convex area = sensor_has_area(record) ? sensor_area(record) : convex_disc(record->pos, 0.3);
        reach = record->hidden ? reach : box_join(reach, convex_bounds(&area));
    }
    for (int i = 0; i < content->labels.count; i++) {
        const LabelRecord *label = list_at(&content->labels, i, sizeof *label);
        reach = box_join(reach, box_around(label->pos, label->height));
    }
    return reach;
}

void wiring_report(const Wiring *wiring, JsonWriter *json) {
    if (wiring->content->sensors.count + wiring->content->wires.count == 0) {
        return;
    }
    json_open_rows(json, "sensors");
    for (int i = 0; i < wiring->content->sensors.count; i++) {
        json_open_object(json, NULL);
        json_put_bool(json, "on", wiring->sensors[i].on);
        json_put_number(json, "trips", wiring->sensors[i].trips);
        json_put_number(json, "progress", wiring->sensors[i].progress);
        json_close(json);
    }
    json_close(json);
    json_put_number(json, "wired_score", wiring->tallies->score);
}

void wiring_capture(const Wiring *wiring, WiringContent *content, Document *document) {
    for (int i = 0; i < content->sensors.count; i++) {
        SensorRecord *record = sensor_record(content, i);
        const Sensor *sensor = &wiring->sensors[i];
        record->on = sensor->on;
        record->stopped = sensor->stopped;
        record->trips = sensor->trips;
        record->progress = sensor->progress;
    }
    content->score = wiring->tallies->score;
    content->wired_win = wiring->tallies->has_won;
    drives_capture(&wiring->drives, document);
}
