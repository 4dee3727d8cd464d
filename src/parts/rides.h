// Carousels in an arena, and what rides on them. Each thing rides the smallest carousel that its
// centre starts in, so a file needs no names or indices. Riders are pegs, bumpers, slopes without a
// pivot, cups (which stay upright), machines and smaller carousels. The memory belongs to the
// Store.
#pragma once

#include "parts/arena.h"
#include "parts/pose.h"

typedef struct CarouselRecord {
    Vec2 pos;
    double radius, spin, angle;
} CarouselRecord;

extern const FieldTable carousel_table;

typedef struct Rider {
    enum {
        RIDER_BALL,
        RIDER_SLOPE,
        RIDER_CUP
    } sort;
    int index; // for a ball, its id
    int carousel;
} Rider;

// What a carousel does in one tick.
typedef struct Stride {
    Vec2 from, to; // its centre
    double spin;   // its own, and that of all which carry it
    Rotation turn;
} Stride;

typedef struct Rides {
    const Arena *arena;
    const List *records;
    Pose *of;        // state; all else is scratch
    int *parents;    // the carousel that carries each, or -1
    int *order;      // largest first, so each comes after its parent
    Stride *strides; // of the tick in progress
    Rider *riders;
    int rider_count;
} Rides;

Rides rides_create(Store *store, const Arena *arena, const List *records);

// The carousel that carries what starts at this point, or -1.
int rides_carrier(const Rides *rides, Vec2 point);

// Before the world's step: turns the carousels at `pace` times their spin, and aims the pegs,
// slopes and cups at their next places.
void rides_step(const Rides *rides, double pace);

// After rides_step: moves a machine with its carrier, or -1, and turns it by its own spin.
void rides_carry(const Rides *rides, int carrier, double own_spin, Pose *pose);

void rides_report(const Rides *rides, JsonWriter *json);
void rides_capture(const Rides *rides, List *records);
void rides_draw(const Rides *rides, double blend, const Canvas *canvas);
void rides_xray(const Rides *rides, const View *view, const Canvas *canvas, Working *working);
