// A playground's sensors and wires as they run. In each tick the sensors are read, and then the
// wires act in the order of their list; what they do to a sensor is read in the next tick, so a
// loop of wires cannot hang. The memory belongs to the Store.
#pragma once

#include "parts/drains.h"
#include "parts/wiring/drives.h"
#include "parts/wiring/watches.h"

NO_PADDING_BEGIN
typedef struct Sensor {
    int32_t on, stopped;
    int32_t trips;
    int32_t progress; // a timer's ticks, or a counter's signals
} Sensor;

typedef struct Tallies {
    double score;
    int32_t has_won, has_lost;
} Tallies;
NO_PADDING_END

typedef struct Wire {
    PartId from, to;
    WireAction action;
    int drive;      // of its target, or -1
    int64_t before; // what its cup or drain had taken as the tick began
} Wire;

// What a sensor has shown in the tick in progress.
typedef struct Reading {
    const Watch *watch; // NULL for a timer or a counter
    int trips;
    bool went_off;
} Reading;

typedef struct Wiring {
    const Arena *arena;
    const WiringContent *content;
    const Drains *drains;
    Drives drives;
    Watches *watches;
    Wire *wires;
    Reading *readings;
    Sensor *sensors; // state, like the one below
    Tallies *tallies;
    int64_t *acted;    // picture: when each wire last did, or 0
    bool scores, wins; // some wire does
} Wiring;

// `more_watches` is room for those of a goal.
Wiring wiring_create(Store *store, const WiringContent *content, Drives drives,
                     const Drains *drains, int more_watches);

// Before the arena's step, and after it and its drains'.
void wiring_prepare(const Wiring *wiring);
void wiring_step(const Wiring *wiring);

// The ticks that a timer runs for.
int wiring_timer_ticks(const SensorRecord *timer);

// Whether a timer or a key may yet set something going.
bool wiring_may_act(const Wiring *wiring);

Box wiring_reach(const WiringContent *content);
void wiring_report(const Wiring *wiring, JsonWriter *json);

// Call before the arena is captured.
void wiring_capture(const Wiring *wiring, WiringContent *content, Document *document);

// Under the things of the scene: sensors, wires and labels.
void wiring_draw(const Wiring *wiring, const View *view, const Canvas *canvas);
