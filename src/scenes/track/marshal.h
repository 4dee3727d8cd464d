// The marshals: they warn a car that goes the wrong way, and put one in trouble back on the road.
#pragma once

#include "scenes/track/scene.h"

void marshal_place(Sim *sim, Vec2 pos, double angle);
Landing marshal_landing(const Track *track, int index, ResetMode mode);
void marshal_reset(Sim *sim, int index);
void marshal_rejoin(Sim *sim, int index);
void marshal_watch(Sim *sim, int index, double throttle);
