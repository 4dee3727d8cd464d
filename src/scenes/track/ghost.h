// The best lap, kept as the moments at which the car passed evenly spaced gates, so that it takes
// the same room however long it took. It is picture: it rewinds, and never affects the race.
#pragma once

#include "physics/track/course.h"

enum {
    GHOST_MOST_GATES = 1024
};

typedef struct GhostSample {
    float time, x, y, angle;
} GhostSample;

typedef struct GhostLap {
    int32_t *count;
    GhostSample *samples;
} GhostLap;

typedef struct Ghost {
    int gates; // the first is the start line, and the last the finish
    double spacing;
    GhostLap present, best;
} Ghost;

// A lap that is held outside the store, and so outlasts a restart. Zeroed, it is none.
typedef struct KeptLap {
    int32_t count;
    GhostSample samples[GHOST_MOST_GATES];
} KeptLap;

Ghost ghost_create(Store *store, const Course *course);

// Notes the gates up to `along` that the lap under way has not yet passed.
void ghost_pass(const Ghost *ghost, double along, double time, const Car *car);

// Ends the lap under way, and keeps it if it was the best.
void ghost_end_lap(const Ghost *ghost, bool best, double time, const Car *car);

// Copies the best lap if it is the one that took `time`, and is quicker than the kept one.
void ghost_keep(const Ghost *ghost, double time, KeptLap *kept);

// A ghost to be read and not changed, whose best lap is the quicker of its own and the kept one.
Ghost ghost_with(const Ghost *ghost, const KeptLap *kept);

// Where the best lap was at `time`, and when it was at `along`. False without one.
bool ghost_car(const Ghost *ghost, double time, Car *car);
bool ghost_time(const Ghost *ghost, double along, double *time);
