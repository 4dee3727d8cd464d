// The goal of an orbit level: get home, with the stars, against the clock. It has no state of its
// own, and reads the ride's. Without a goal, a ride never ends.
#pragma once

#include "scenes/orbit/climb.h"

// What each star that is left behind adds to the score, in seconds.
#define LEVEL_STAR_PENALTY 10.0

// After the ride's step. `climb` is NULL unless the level is endless.
void orbit_level_judge(Sim *sim, const Ride *ride, const Climb *climb);
void orbit_level_capture(const Sim *sim, const Ride *ride, GoalKeys *goal);
void orbit_level_hud(const Sim *sim, const Ride *ride, const Climb *climb, Hud *hud);
