// Where to put a car back on the road. Units are metres.
#pragma once

#include "physics/track/course.h"

typedef struct Landing {
    Vec2 pos;
    Spot spot;
    bool clear; // false when there was no room anywhere, and it is simply the spot asked for
} Landing;

// `spot` itself when a car has room there. Otherwise the nearest place that has room and is no
// further along: beside the spot if possible, and with open road ahead if possible.
Landing rescue_landing(const Course *course, const Traffic *traffic, Spot spot);

// Whether a car at `pos` would be clear of obstacles, puddles and other cars.
bool rescue_has_room(const Course *course, const Traffic *traffic, Vec2 pos);

// The classic projection: onto the endless line from `waypoint` to the next one.
Vec2 rescue_classic(const Centerline *line, Spot waypoint, Vec2 point);
