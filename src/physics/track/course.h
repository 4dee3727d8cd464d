// Everything that cars race on and that never changes, and the other cars as one of them sees
// them. Units are metres and seconds.
#pragma once

#include "physics/track/car.h"
#include "physics/track/centerline.h"
#include "physics/track/discs.h"

enum {
    MAX_RIVALS = 7,
    MAX_CARS = MAX_RIVALS + 1
};

// For a full-size car.
#define KERB_WIDTH 1.0
#define RAMP_LENGTH 4.0

// A part of the road with a surface of its own. On a circuit it may run past the start line.
typedef struct Paving {
    double from, to; // progress
    Surface surface;
} Paving;

typedef struct Course {
    Centerline line;
    Discs obstacles, puddles, ice, boosts, ramps;
    Discs patches[SURFACE_COUNT];
    const Paving *pavings;
    int paving_count;
    Surface road, verge;
    double scale; // of its cars
} Course;

typedef struct Traffic {
    int count;
    Car cars[MAX_RIVALS];
    Spot spots[MAX_RIVALS];
} Traffic;

// The road's own surface, whatever lies on it.
Surface course_paving(const Course *course, double progress);

// What is under a car at `pos`, whose spot this is.
Surface course_surface(const Course *course, Spot spot, Vec2 pos);

// The way that a ramp or a boost pad faces: along the nearest road.
Vec2 course_facing(const Course *course, const Disc *disc);

// Whether the car is driving up a ramp, whose radius is half its width.
bool course_launches(const Course *course, const Car *car);
