#include "parts/instruments/gates.h"

#define LEAST_CROSSING 1e-6 // m/s: what rolls along the beam only jitters across it

enum {
    HALVINGS = 44
};

Gate gate_create(Store *store, const GateRecord *record, int object) {
    Gate gate = {record, object, store_picture(store, sizeof(GateTally))};
    gate.crossings = store_picture_list(store, GATE_CROSSINGS, sizeof(Moment), &gate.tally->kept);
    gate.fresh = store_scratch(store, 1, sizeof *gate.fresh);
    return gate;
}

// Positive along the way that is forward.
static double forward(const GateRecord *record, Vec2 vector) {
    return vec2_cross(vector, vec2_unit(vec2_sub(record->to, record->from)));
}

static double side_of(const GateRecord *record, Vec2 pos) {
    return forward(record, vec2_sub(pos, record->from));
}

static void add_fresh(const Gate *gate, Moment crossing) {
    struct Fresh *fresh = gate->fresh;
    gate->tally->count++;
    int place = fresh->count;
    fresh->count = int_min(place + 1, GATE_CROSSINGS);
    for (; place > 0 && fresh->of[place - 1].time > crossing.time; place--) {
        if (place < GATE_CROSSINGS) {
            fresh->of[place] = fresh->of[place - 1];
        }
    }
    if (place < GATE_CROSSINGS) {
        fresh->of[place] = crossing;
    }
}

static Moment find_crossing(const GateRecord *record, const Stride *stride, Moment before,
                            Moment after) {
    double side = side_of(record, before.pos);
    for (int i = 0; i < HALVINGS; i++) {
        Moment middle = stride_at(stride, (before.time + after.time) / 2);
        *(side * side_of(record, middle.pos) > 0 ? &before : &after) = middle;
    }
    return after;
}

static void watch_one(const Gate *gate, const Stride *stride, double time) {
    const GateRecord *record = gate->record;
    double reach = vec2_distance(stride->first.pos, stride->last.pos) +
                   (vec2_length(stride->first.vel) + vec2_length(stride->last.vel)) * TICK_SECONDS;
    if (segment_distance(record->from, record->to, stride->first.pos) > reach) {
        return;
    }
    Moment moments[STRIDE_PIECES + 2];
    for (int i = 1, count = stride_sample(stride, moments); i < count; i++) {
        double side = side_of(record, moments[i - 1].pos);
        if (side == 0 || side * side_of(record, moments[i].pos) > 0 ||
            record->way == (side < 0 ? WAY_BACKWARD : WAY_FORWARD)) {
            continue;
        }
        Moment crossing = find_crossing(record, stride, moments[i - 1], moments[i]);
        Vec2 beam = vec2_sub(record->to, record->from);
        double along = vec2_dot(vec2_sub(crossing.pos, record->from), beam);
        crossing.time += time;
        // Nor does a thing cross that starts on the beam, but for rounding.
        if (along >= 0 && along <= vec2_dot(beam, beam) && crossing.time > 1e-9 &&
            fabs(forward(record, crossing.vel)) > LEAST_CROSSING) {
            add_fresh(gate, crossing);
        }
    }
}

static void keep(const Gate *gate, const Moment *crossing) {
    GateTally *tally = gate->tally;
    bool is_forward = forward(gate->record, crossing->vel) > 0;
    if (tally->kept == 0) {
        tally->began_forward = is_forward;
    } else if (is_forward == tally->began_forward) {
        tally->repeats++;
        tally->repeated_at = crossing->time;
    }
    if (tally->kept < GATE_CROSSINGS) {
        gate->crossings[tally->kept++] = *crossing;
    }
    tally->last = *crossing;
}

void gate_watch(const Gate *gate, const Strides *strides, double time) {
    gate->fresh->count = 0;
    for (const Stride *stride = strides->of; stride < strides->of + *strides->count; stride++) {
        if (!gate->record->of || stride->id == gate->object) {
            watch_one(gate, stride, time);
        }
    }
    for (int i = 0; i < gate->fresh->count; i++) {
        keep(gate, &gate->fresh->of[i]);
    }
}

// With no crossing the vectors keep their shape, so that a path into them still leads somewhere.
static void report_crossing(const Moment *crossing, bool is_known, JsonWriter *json) {
    Moment shown = is_known ? *crossing : (Moment){0};
    json_put_known(json, "time", is_known, shown.time);
    json_put_known(json, "speed", is_known, vec2_length(shown.vel));
    for (int i = 0; i < 2; i++) {
        Vec2 vector = i == 0 ? shown.vel : shown.pos;
        json_open_list(json, i == 0 ? "vel" : "pos");
        json_put_known(json, NULL, is_known, vector.x);
        json_put_known(json, NULL, is_known, vector.y);
        json_close(json);
    }
}

void gate_report(const Gate *gate, JsonWriter *json) {
    const GateTally *tally = gate->tally;
    json_put_number(json, "count", tally->count);
    report_crossing(gate->crossings, tally->kept > 0, json);
    json_put_known(json, "period", tally->repeats > 0, tally->repeats > 0 ? gate_period(gate) : 0);
    json_open_object(json, "last");
    report_crossing(&tally->last, tally->kept > 0, json);
    json_close(json);
    json_open_list(json, "crossings");
    for (int i = 0; i < tally->kept; i++) {
        json_open_object(json, NULL);
        report_crossing(&gate->crossings[i], true, json);
        json_close(json);
    }
    json_close(json);
}

Stopwatch stopwatch_create(Store *store, const StopwatchRecord *record, const Gate *start,
                           const Gate *stop) {
    Stopwatch watch = {record, start, stop, store_picture(store, sizeof(StopwatchTally))};
    watch.tally->has_started = !record->start;
    return watch;
}

void stopwatch_watch(const Stopwatch *watch) {
    StopwatchTally *tally = watch->tally;
    if (!tally->has_started && watch->start && watch->start->fresh->count > 0) {
        tally->has_started = true;
        tally->started = watch->start->fresh->of[0].time;
    }
    for (int i = 0; watch->stop && i < watch->stop->fresh->count; i++) {
        double time = watch->stop->fresh->of[i].time;
        if (tally->has_started && !tally->has_stopped && time > tally->started) {
            tally->has_stopped = ++tally->crossings == watch->record->count;
            tally->stopped = time;
        }
    }
}

double stopwatch_time(const Stopwatch *watch, double now) {
    const StopwatchTally *tally = watch->tally;
    return tally->has_started ? (tally->has_stopped ? tally->stopped : now) - tally->started : 0;
}

void stopwatch_report(const Stopwatch *watch, double now, JsonWriter *json) {
    const StopwatchTally *tally = watch->tally;
    json_put_number(json, "time", stopwatch_time(watch, now));
    json_put_bool(json, "running", tally->has_started && !tally->has_stopped);
    json_put_known(json, "result", tally->has_stopped, stopwatch_time(watch, now));
}
