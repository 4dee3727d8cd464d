// The racing line: the path that bends least while it keeps to the road and clear of hazards, as
// evenly spaced points. Units are metres. It never changes, and lives in the Store's scratch.
#pragma once

#include "physics/track/course.h"

typedef struct LinePoint {
    Vec2 center, left; // the centre line's point, and the unit vector across it
    double low, high;  // the offsets between which the road is open, to a car's centre
    double offset;     // of the racing line, to the left
    double curvature;  // 1/m, positive to the left
    double grip;       // as a share of tarmac's
} LinePoint;

typedef struct RacingLine {
    int count; // 0 when there is none
    bool closed;
    double spacing; // in progress
    LinePoint *points;
} RacingLine;

// The course must have a road.
RacingLine racing_line_create(Store *store, const Course *course);

// A circuit wraps `index`, and a stage clamps it.
static inline LinePoint *racing_line_point(const RacingLine *line, int index) {
    return &line->points[line->closed ? (index % line->count + line->count) % line->count
                                      : int_clamp(index, 0, line->count - 1)];
}

// Between its points; past the end of a stage it runs straight on.
LinePoint racing_line_at(const RacingLine *line, double progress);
