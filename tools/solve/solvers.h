// Ways to find a plan that wins three stars. Each is seeded, so it finds the same one every time.
// They give false when they have run out of tries.
#pragma once

#include "plan.h"

// These two play afresh, looking ahead before each move. They give false at once for a level that
// is not theirs.
bool gunner_solve(const Document *level, Plan *plan); // the laser's waves and enemies
bool driver_solve(const Document *level, Plan *plan); // the track

// Searches an orbit level afresh. It comes last, since a nudge keeps the route that was there.
bool rider_solve(const Document *level, Plan *plan);

// Nudges the numbers and ticks of the plan that it is given, in any kind.
bool search_solve(const Document *level, Plan *plan);
