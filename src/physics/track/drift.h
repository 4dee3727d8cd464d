// The handbrake. At speed it swings the tail out, and the steering then sets the angle of the
// slide. Units are metres, seconds and degrees, as in car.h.
#pragma once

#include "physics/track/car.h"

// The seconds of sliding that earn a small boost, and a large one.
#define DRIFT_SMALL_CHARGE 0.5
#define DRIFT_LARGE_CHARGE 1.1

typedef struct Drift {
    double amount; // from 0, gripping, to 1
    double charge; // seconds spent sideways since the handbrake was pulled
} Drift;

// One tick, in place of car_drive, which it becomes once the tyres grip again.
double drift_drive(Drift *drift, Car *car, const CarModel *model, Pedals pedals, bool handbrake,
                   Surface surface);

// Empties the charge, and gives the seconds of boost that it was worth.
double drift_release(Drift *drift);
