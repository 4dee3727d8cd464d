// Seams: where one still segment meets the next. Segments that bend gently there stand for a smooth
// curve, which turns a ball without slowing it.
#pragma once

#include "physics/world/solid.h"
#include "physics/world/state.h"

#define GENTLE_SEAM 0.8 // the cosine of the sharpest bend that a ball rolls round, 37 degrees

// Whether the ball, which is meeting this solid, is merely following a smooth curve.
bool seam_is_smooth(const World *world, int ball, int id, Vec2 normal);

// For a ball that has just left its plan at this solid: false if that is a flush end which it
// passes over. It may change `nearest` to the face beyond that end.
bool seam_is_met(const World *world, int ball, const Solid *solid, double now, Nearest *nearest);

// For a ball in a pile that has slid onto the next piece of a curve. The solver's support for it
// pointed the old way, and turns now. False when that is not what has happened.
bool seam_turn_support(World *world, int ball, int id, Vec2 normal);

// Turns the ball along the surface. It loses energy only to friction, and only if it is sliding.
void seam_turn(BallBody *body, Vec2 normal, double friction);
