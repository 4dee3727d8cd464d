// The autopilot's way round obstacles, puddles and slower cars: the road is cut into narrow lanes,
// and the best is the one that stays open longest. Units are metres and seconds.
#pragma once

#include "physics/track/pilot.h"

typedef struct LaneChoice {
    double offset; // left of the centre line
    double speed;  // the most that is safe until the car is there
} LaneChoice;

// `lane` is the offset that it chose last.
LaneChoice lanes_choose(const Pilot *pilot, const Car *car, Spot spot, double lane);
