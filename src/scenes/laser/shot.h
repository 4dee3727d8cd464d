// Firing: what the beam meets, the damage it does, and the record of the last shot.
#pragma once

#include "scenes/laser/scene.h"

// Counts the asteroids on one leg of the path, and leaves them in `crossings`, nearest first.
int laser_cross_leg(const Laser *laser, const LightPath *path, int leg, bool pierces);

void laser_fire(Sim *sim);
void laser_report_shot(const Laser *laser, JsonWriter *json);
