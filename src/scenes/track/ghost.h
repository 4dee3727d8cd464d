// The best lap, kept as the moments at which the car passed evenly spaced gates, so that it takes
// the same room however long it took. It is picture: it rewinds, and never affects the race.
#pragma once

#include "physics/track/course.h"

typedef struct Passing {
    float time, x, y, angle;
} Passing;

typedef struct GhostLap {
    int32_t *count;
    Passing *passings;
} GhostLap;

typedef struct Ghost {
    int gates; // the first is the start line, and the last the finish
    double spacing;
    GhostLap present, best;
} Ghost;

Ghost ghost_create(Store *store, const Course *course);

// Notes the gates up to `along` that the lap under way has not yet passed.
void ghost_pass(const Ghost *ghost, double along, double time, const Car *car);

// Ends the lap under way, and keeps it if it was the best.
void ghost_end_lap(const Ghost *ghost, bool best, double time, const Car *car);

// Where the best lap was at `time`, and when it was at `along`. False without one.
bool ghost_car(const Ghost *ghost, double time, Car *car);
bool ghost_time(const Ghost *ghost, double along, double *time);
