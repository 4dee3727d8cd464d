// What moves one car in a tick: its tyres, the ground, boosts, ramps and slipstreams.
#pragma once

#include "physics/track/racecraft.h"
#include "scenes/track/scene.h"

// Sets the car's velocity and heading; the ball world moves it.
void motion_drive(Sim *sim, int index, const CarModel *model, Driving driving);
