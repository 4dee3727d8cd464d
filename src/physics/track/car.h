// A car seen from above, tuned to be driven with keys. It sets the car's velocity and heading; the
// caller moves it. Units are metres, seconds and degrees. Lengths, speeds and accelerations are
// those of a full-size car, and are multiplied by its `scale`: a model takes the same times.
#pragma once

#include "base/store.h"
#include "base/trig.h"
#include "physics/track/surface.h"

#define CAR_LENGTH 3.6
#define CAR_RADIUS 1.35 // of the ball that it collides as
#define CAR_MASS 800.0

NO_PADDING_BEGIN
typedef struct Car {
    Vec2 pos, vel;
    double angle, spin;
    double wheel; // -1 to 1: follows the steering, taking a moment
} Car;

// Each from -1 to 1. Throttle against the way the car rolls is the brake; positive steers left.
typedef struct Pedals {
    double throttle, steer;
} Pedals;
NO_PADDING_END

typedef struct CarModel {
    double scale;
    double grip; // the sideways acceleration that the tyres bear on tarmac
    double top_speed;
} CarModel;

// One tick. Gives how hard the tyres are sliding, from 0 to 1.
double car_drive(Car *car, const CarModel *model, Pedals pedals, Surface surface);

// One tick of a boost pad's push, which works through the throttle.
void car_boost(Car *car, const CarModel *model, double throttle);

// The speed along the car's path after a tick of this throttle, with this share of tarmac's grip.
double car_next_speed(double speed, const CarModel *model, double throttle, double traction);

// The curvature, in 1/m, that full lock asks for at this speed.
double car_full_lock(const CarModel *model, double speed);

// The deceleration under full braking on tarmac, at the car's own scale.
double car_braking(const CarModel *model);
