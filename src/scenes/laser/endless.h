// The waves of an endless run, each of which follows from the seed and its number alone.
#pragma once

#include "scenes/laser/goal.h"

enum {
    ENDLESS_BOSS_EVERY = 5
};

// The first has number 0.
Wave endless_wave(double seed, int number);
