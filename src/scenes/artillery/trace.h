// What is remembered of a flight in order to draw it. All of it is plain data of a fixed size, for
// picture memory: a long flight keeps fewer of its points.
#pragma once

#include "physics/shell/exact.h"

enum {
    COURSE_POINTS = 128
};

// Positions at equal times, and the latest one.
typedef struct Course {
    Vec2 points[COURSE_POINTS];
    Vec2 head;
    int64_t first_tick, stride; // in ticks of flight
    int32_t count;
} Course;

typedef struct Trace {
    Course course;
    Launch launch;
    Box bounds;
    Vec2 peak;
    int64_t serial; // of its shot
    int32_t tank;   // that fired it, in a level
    ShellFate fate;
} Trace;

// A flight's exact curve, and how far the shell has been from it at the points of its path.
typedef struct Study {
    Exact exact;
    Course course;
    double error, worst_error; // metres
} Study;

// A shot flown ahead of time.
typedef struct Forecast {
    Shell shell;
    Trace trace;
    Study study;
} Forecast;

void trace_start(Trace *trace, const Shell *shell, int64_t serial);
void study_start(Study *study, const Shell *shell);

// Call these after each of the shell's ticks.
void trace_follow(Trace *trace, const Shell *shell);
void study_follow(Study *study, const Shell *shell);

// Flies a copy of the shell on for up to `ticks`, or fewer where heavy drag makes them costly.
void forecast_fly(Forecast *forecast, const Shell *shell, const Terrain *terrain, int ticks);
