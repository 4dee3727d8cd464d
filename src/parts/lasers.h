// Lasers in an arena. A beam is always on: it reflects off mirror slopes, and stops at a wall, any
// other slope or the first ball or body, which it pushes. The memory belongs to the Store.
#pragma once

#include "parts/beam.h"
#include "parts/rides.h"

enum {
    LASER_LEGS = 24 // between facing mirrors, a beam ends after this many stretches
};

typedef struct LaserRecord {
    Vec2 pos;
    double angle, force, spin;
    int32_t ink;
    char *name, *on;
    bool has_ink;
} LaserRecord;

extern const FieldTable laser_part_table;

// A beam as it was last traced.
typedef struct LaserPath {
    Beam legs[LASER_LEGS];
    int count;
    int ball_id;  // the ball that stops it, or -1
    int body_id;  // or the body or link
    double boost; // m/s: what its last push added
} LaserPath;

typedef struct Lasers {
    const Rides *rides;
    const List *records;
    Pose *of;         // state
    LaserPath *paths; // picture, like the one below
    int64_t *pulse_tick;
} Lasers;

Lasers lasers_create(Store *store, const Rides *rides, const List *records);

// After the world's step: moves each laser, traces its beam and pushes for a tick.
void lasers_step(const Lasers *lasers);

// Half a second's push at once.
void lasers_pulse(const Lasers *lasers);

// Traces without pushing, after an action has moved something.
void lasers_trace(const Lasers *lasers);

void lasers_report(const Lasers *lasers, JsonWriter *json);
void lasers_capture(const Lasers *lasers, List *records);
void lasers_draw(const Lasers *lasers, const View *view, const Canvas *canvas);
void lasers_xray(const Lasers *lasers, const Canvas *canvas, Working *working);
