// The autopilot: it looks along the road and works the same pedals as a player. Units are metres
// and seconds.
#pragma once

#include "physics/track/course.h"

typedef struct Pilot {
    const Course *course;
    const Traffic *traffic;
    const CarModel *model;
    double pace;      // the share of its best speed that it drives at
    double side;      // where it likes to be: from -1, the right edge, to 1, the left
    double overshoot; // how far past the finish of an open stage it stops
} Pilot;

// Steers for `aim`, round any obstacle in the way, at no more than the speed `wanted`.
Pedals pilot_pursue(const Pilot *pilot, const Car *car, Vec2 aim, double wanted);

// `lane` is its memory: how far left of the centre line it is heading.
Pedals pilot_drive(const Pilot *pilot, const Car *car, Spot spot, double *lane);
