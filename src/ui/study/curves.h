// The curves that a plot's choice of axes stands for.
#pragma once

#include "draw/palette.h"
#include "ui/study/study.h"

enum {
    MOST_CURVES = 8
};

typedef struct AxisWords {
    char name[96];
    const char *unit;
    const char *slope_unit, *area_unit; // against time
} AxisWords;

AxisWords axis_words(const Series *series, AxisChoice choice);

// Whether it is a chart of the present moment, with no curves.
static inline bool axis_is_chart(PlotAxis axis) {
    return axis == AXIS_SPEEDS || axis == AXIS_BARS;
}

// Whether it is one number, and so can be plotted against.
bool axis_is_single(PlotAxis axis);

// Where one coordinate of a curve comes from.
typedef struct CurveSource {
    enum {
        FROM_TIME,
        FROM_QUANTITY,
        FROM_READING
    } from;
    int track, index;
} CurveSource;

typedef struct Curve {
    const Series *series;
    CurveSource x, y;
    char name[64];
    Ink ink;
} Curve;

// Gives their count.
int curves_of(const Series *series, PlotChoice plot, Curve curves[MOST_CURVES]);

// For a Curve, as in CurvePoints.
bool curve_point(const void *curve, int index, Vec2 *point);
