// Cups: upright buckets that catch balls and count them. Each is CUP_SIDES segments of the world,
// its bottom first. The memory belongs to the Store.
#pragma once

#include "parts/machine/machine.h"

enum {
    CUP_SIDES = 3
};

typedef struct CupRecord {
    Vec2 pos;
    double radius;
    int32_t holds, emptied;
    char *name, *on;
    bool has_holds;
} CupRecord;

extern const FieldTable cup_table;

NO_PADDING_BEGIN
typedef struct Cup {
    int32_t inside;     // free balls, and bodies that fit, whose centre is in it now
    int32_t emptied;    // balls that it has taken away
    int32_t full_ticks; // for how long it has been full
} Cup;
NO_PADDING_END

typedef struct Cups {
    World *world;
    const List *records;
    int first_segment;
    Cup *of;      // state
    Vec2 *places; // scratch, like the one below
    int *leaving;
    const Machine *machine;
} Cups;

// Adds their segments to the world, which must have room.
Cups cups_create(Store *store, World *world, const List *records, int most_balls);

// Call once, before the rest: from now on they count the machine's bodies too.
void cups_watch(Cups *cups, const Machine *machine);

// Whether a body is free, and small enough for some cup to count.
bool cups_fit(const Cups *cups, const Body *body);

// Counts afresh, once a tick. The balls of cups that empty themselves are listed in `leaving`, for
// the caller to remove; gives their number.
int cups_count(const Cups *cups, Sim *sim);

int cups_inside(const Cups *cups);

// The balls that are in cups, and those that cups with `holds` have taken away.
double cups_caught(const Cups *cups);

Vec2 cup_pos(const Cups *cups, int index);
void cup_set_velocity(const Cups *cups, int index, Vec2 vel);

Box cups_reach(const List *records);
void cups_report(const Cups *cups, JsonWriter *json);
void cups_capture(const Cups *cups, List *records);
void cups_draw(const Cups *cups, double blend, const Canvas *canvas);
