// A racing driver: it takes the racing line, and leaves it to pass a car or to hold one off. It
// works the same controls as a player. Units are metres and seconds.
#pragma once

#include "physics/track/pilot.h"
#include "physics/track/racing_line.h"

typedef struct Racecraft {
    Pilot pilot;
    const RacingLine *line;
    double attack, defence; // each from 0 to 1
    bool drifts;
} Racecraft;

typedef struct Driving {
    Pedals pedals;
    bool handbrake;
} Driving;

// `lane` is its memory: how far left of the racing line it is heading.
Driving racecraft_drive(const Racecraft *driver, const Car *car, Spot spot, double *lane);
