// Carousels in an arena, and the parts that ride on them; a cup stays upright. The memory belongs
// to the Store.
#pragma once

#include "parts/arena.h"
#include "parts/carriers.h"
#include "parts/pose.h"

// What a carousel does in one tick.
typedef struct CarouselStep {
    Vec2 from, to; // its centre
    double spin;   // its own, and that of all which carry it
    Rotation turn;
} CarouselStep;

typedef struct Rides {
    const Arena *arena;
    const List *records;
    Pose *of; // state; all else is scratch
    // By type and index of a part: the carousel that carries it, or -1.
    int *carriers[PART_TYPE_COUNT];
    int *order;          // each comes after its carrier, and otherwise the largest first
    CarouselStep *steps; // of the tick in progress
    PartId *riders;      // those that are in the world: pegs, bumpers, slopes, cups and bodies
    int rider_count;
} Rides;

Rides rides_create(Store *store, const Arena *arena, const List *records);

// Before the world's step: turns the carousels at `pace` times their spin, and aims the pegs,
// slopes and cups at their next places.
void rides_step(const Rides *rides, double pace);

// After rides_step: moves a machine with its carrier, and turns it by its own spin.
void rides_carry(const Rides *rides, PartId machine, double own_spin, Pose *pose);

void rides_report(const Rides *rides, JsonWriter *json);

// Call once every other part has been captured. False when memory runs out.
bool rides_capture(const Rides *rides, Document *document);

void rides_draw(const Rides *rides, double blend, const Canvas *canvas);
void rides_xray(const Rides *rides, const View *view, const Canvas *canvas, Working *working);
