// Counts and times a car's laps, and notices shortcuts. An open stage is one lap. Units are metres
// and seconds.
#pragma once

#include "physics/track/course.h"

enum {
    LAP_SECTORS = 3
};

NO_PADDING_BEGIN
typedef struct Lap {
    double time;                    // since it began
    double splits[LAP_SECTORS - 1]; // the time at the end of each sector that is done
    double driven;                  // how far along it the car has rightly come
    double gain;                    // progress won on the grass, beyond the distance covered there
    int32_t turns;                  // -1 behind its start line, 1 past its end, and otherwise 0
    int32_t rounds;                 // laps for the order of a race, the way to the line included
    int32_t sector;
    bool timed;    // it began at the start line
    bool cut;      // it will not count unless the car goes back to `driven`
    bool finished; // the end of an open stage
    bool padding;
} Lap;
NO_PADDING_END

// A short move of a car, or a reset's jump, with its spots before and after.
typedef struct LapMove {
    Vec2 from, to;
    Spot from_spot, to_spot;
    double seconds;
    bool jump;
} LapMove;

typedef struct LapEvents {
    bool cut, mended;
    bool began;               // a new lap
    bool completed;           // a whole one, in `ends`
    bool lost;                // one ended with its shortcut unmended
    double ends[LAP_SECTORS]; // the time at the end of each sector
} LapEvents;

// The lap of a car that starts at `spot`.
Lap lap_start(const Course *course, Spot spot);

LapEvents lap_move(Lap *lap, const Course *course, const LapMove *move);

// Mends a shortcut, and gives the spot at which the car must stand.
Spot lap_rejoin(Lap *lap, const Course *course);

// How far `spot` is from this lap's start line.
static inline double lap_along(const Lap *lap, const Course *course, Spot spot) {
    return lap->turns * course->line.length + spot.progress;
}

// How far the car has come in the race.
double lap_race_distance(const Lap *lap, const Course *course, Spot spot);
