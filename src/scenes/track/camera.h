// The following camera. It looks ahead along the car's motion and pulls back with speed. It is
// picture, so it rewinds with the race.
#pragma once

#include "scenes/track/scene.h"

void track_camera_cut(const Track *track);
void track_camera_step(const Track *track);
void track_camera_find(const Track *track); // cuts if the car has jumped out of sight
Box track_frame(const Sim *sim, double blend);
Box track_overview(const Sim *sim);
