// Attractors and gravitation, and the flight of bodies that touch nothing.
#pragma once

#include "physics/body/state.h"

Flights *flights_create(Store *store, const BodyWorld *world);

// Sets each free body's `attraction` for this tick.
void flights_begin(BodyWorld *world);

// Takes a body that touches nothing through the tick.
void flight_fly(BodyWorld *world, int id);

// The attractors' acceleration at a point.
Vec2 flight_pull_at(const BodyWorld *world, Vec2 point);

// How fast that changes for something that moves at this speed, as an angular frequency.
double flight_pull_rate(const BodyWorld *world, Vec2 point, double speed);

// The potential energy in attractors and gravitation.
double flights_energy(const BodyWorld *world);
