// Free flight through a clockwork: straight, unless a black hole bends it or a wormhole moves it.
// It changes no state, so the rider and its line of dots share it. Units are metres and seconds.
#pragma once

#include "scenes/orbit/clockwork.h"

typedef struct Flight {
    Sweep sweep;
    Vec2 vel;
} Flight;

// The black holes' acceleration at this point.
Vec2 flight_pull(const Clockwork *clockwork, Vec2 pos);

// One tick. True if it went through a wormhole, which moves both ends of the sweep.
bool flight_advance(const Clockwork *clockwork, Flight *flight);
