// Keeps each car's progress and laps up with its moves, and tells the player the news.
#pragma once

#include "scenes/track/scene.h"

// Carries progress and laps along a car's straight move from `from` to where it now is.
void timing_follow(Sim *sim, int index, Vec2 from, double seconds);

void timing_jump(Sim *sim, int index, const Landing *landing);
void timing_add_lap(const Track *track, LapTime time);
