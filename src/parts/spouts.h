// Spouts: the emitters and cannons that put new balls into an arena. The two differ in their
// defaults and their looks. The memory belongs to the Store.
#pragma once

#include "parts/rides.h"

typedef struct SpoutRecord {
    Vec2 pos;
    double angle, power, radius, interval, wait, spread, spin, made;
    Binding binding;
    int32_t ink, material;
    char *name, *on;
    bool has_ink;
} SpoutRecord;

extern const FieldTable emitter_table, ball_cannon_table;

typedef enum SpoutStyle {
    SPOUT_EMITTER,
    SPOUT_CANNON
} SpoutStyle;

NO_PADDING_BEGIN
typedef struct Spout {
    Pose pose;
    double due;        // ticks until the next ball; at most 0 while it waits for room
    int64_t made;      // balls so far
    int64_t last_tick; // when it made the last, or -1
} Spout;
NO_PADDING_END

typedef struct Spouts {
    const Rides *rides;
    const List *records;
    SpoutStyle style;
    Spout *of;        // state
    bool *is_stopped; // scratch: whoever runs them by keys and wires sets it before each step
} Spouts;

Spouts spouts_create(Store *store, const Rides *rides, const List *records, SpoutStyle style);

// After the world's step. A spout waits while its mouth is blocked or the arena is full.
void spouts_step(const Spouts *spouts);

// A ball out of turn, if it has room: from each that has no key of its own, or from one.
void spouts_fire(const Spouts *spouts);
void spouts_fire_one(const Spouts *spouts, int index);

bool spouts_make_balloons(const List *records);

void spouts_report(const Spouts *spouts, const char *key, JsonWriter *json);
void spouts_capture(const Spouts *spouts, List *records);
void spouts_draw(const Spouts *spouts, double blend, const Canvas *canvas);
