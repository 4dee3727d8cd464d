// The player's ship: how it flies and how it looks. Units are metres, seconds and degrees.
#pragma once

#include "base/store.h"
#include "draw/canvas.h"

NO_PADDING_BEGIN
typedef struct Ship {
    Vec2 pos, vel;
    double angle;   // of the gun
    double heading; // of the nose
    double spin;
    double radius;
    double throttle, steer; // -1 to 1
} Ship;
NO_PADDING_END

typedef struct Handling {
    double thrust, turn_rate, damping;
} Handling;

// One tick. The ship stops at the edge of the coordinate range.
void ship_step(Ship *ship, Handling handling);

// Puts the ship `reach` from a point that moves at `vel`, and reflects its motion toward it. Gives
// the speed at which they were closing, or 0.
double ship_bounce(Ship *ship, Vec2 point, Vec2 vel, double reach);

// The ship `blend` of the way from one tick to the next.
Ship ship_between(const Ship *before, const Ship *after, double blend);

// Its radius, or more where that would be too small to see.
double ship_drawn_radius(const Ship *ship, const Canvas *canvas);

// `tick` makes the flame flicker.
void ship_draw(const Ship *ship, int64_t tick, Ink gun, const Canvas *canvas);
