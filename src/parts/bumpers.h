// Bumpers: posts that kick balls away. Each is a fixed disc of the world, which balls_part tells
// from a ball by its id. The memory belongs to the Store.
#pragma once

#include "parts/machine/machine.h"

typedef struct BumperRecord {
    Vec2 pos;
    double radius, kick;
    char *name, *on;
} BumperRecord;

extern const FieldTable bumper_table;

typedef struct Bumpers {
    Sim *sim;
    World *world;
    const List *records;
    int first_id;       // the others follow
    int64_t *last_kick; // picture: a tick for each, or 0
} Bumpers;

// Adds them to the world, which must have room.
Bumpers bumpers_create(Sim *sim, Store *store, World *world, const List *records);

// Call straight after world_step. It acts only under physics 1, whose kicks came after the tick.
void bumpers_kick_late(const Bumpers *bumpers);

// After the step: kicks the bodies and links that have touched one.
void bumpers_kick_bodies(const Bumpers *bumpers, const Machine *machine);

// How many of the world's balls below this index are bumpers.
int bumpers_before(const Bumpers *bumpers, int index);

void bumpers_report(const Bumpers *bumpers, JsonWriter *json);
void bumpers_capture(const Bumpers *bumpers, List *records);
void bumpers_draw(const Bumpers *bumpers, int64_t tick, const View *view, const Canvas *canvas);
