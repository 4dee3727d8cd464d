// What the weapons do between the barrel and the blast.
#pragma once

#include "scenes/artillery/scene.h"

void weapons_collide(Sim *sim, Shell *shell, Vec2 before); // after each of a shell's ticks
void weapons_step(Sim *sim);
Hum weapons_hum(const Sim *sim);
