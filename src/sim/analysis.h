// What can be read off a stretch of a curve: its slope, the area under it, and its period.
#pragma once

#include "base/vec2.h"

// Points from `first` to `last`. `point` gives false where the curve has a gap.
typedef struct CurvePoints {
    bool (*point)(const void *context, int index, Vec2 *point);
    const void *context;
    int first, last;
} CurvePoints;

// Each is NaN when the curve does not have one.
typedef struct Analysis {
    Vec2 mean;
    double slope;  // of the line of least squares, which passes through the mean
    double area;   // signed, by the trapezium rule
    double period; // along x, between crossings of the middle of its range
} Analysis;

Analysis analyse(CurvePoints curve);
