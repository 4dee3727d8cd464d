// What is remembered of a flight in order to draw it. All of it is plain data of a fixed size, for
// picture memory: a long flight keeps fewer of its points.
#pragma once

#include "physics/shell/exact.h"

enum {
    TRAJECTORY_POINTS = 128
};

// Positions at equal times, and the latest one.
typedef struct Trajectory {
    Vec2 points[TRAJECTORY_POINTS];
    Vec2 head;
    int64_t first_tick, stride; // in ticks of flight
    int32_t count;
} Trajectory;

typedef struct Trace {
    Trajectory trajectory;
    Launch launch;
    Box bounds;
    Vec2 peak;
    int64_t serial; // of its shot
    int32_t tank;   // that fired it, in a level
    ShellFate fate;
} Trace;

// A flight's exact curve, and how far the shell has been from it at the points of its path.
typedef struct ExactTrace {
    Exact exact;
    Trajectory trajectory;
    double error, worst_error; // metres
} ExactTrace;

// A shot flown ahead of time.
typedef struct Forecast {
    Shell shell;
    Trace trace;
    ExactTrace reference;
} Forecast;

void trace_start(Trace *trace, const Shell *shell, int64_t serial);
void exact_trace_start(ExactTrace *reference, const Shell *shell);

// Call these after each of the shell's ticks.
void trace_follow(Trace *trace, const Shell *shell);
void exact_trace_follow(ExactTrace *reference, const Shell *shell);

// Flies a copy of the shell on for up to `ticks`, or fewer where heavy drag makes them costly.
void forecast_fly(Forecast *forecast, const Shell *shell, const Terrain *terrain, int ticks);
