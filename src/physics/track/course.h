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

typedef struct Course {
    Centerline line;
    Discs obstacles, puddles, ice, boosts;
    double scale; // of its cars
} Course;

typedef struct Traffic {
    int count;
    Car cars[MAX_RIVALS];
    Spot spots[MAX_RIVALS];
} Traffic;
