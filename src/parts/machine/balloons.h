// Balls and bodies that are made of balloon.
#pragma once

#include "parts/machine/machine.h"

// Whether the scene starts with one.
bool balloons_exist(const Machine *machine);

// Before the step.
void balloons_lift(const Machine *machine, Vec2 gravity);
