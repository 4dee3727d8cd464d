// One plot of curves: its ranges, and the drawing of what lies within its axes.
#pragma once

#include "ui/study/parts.h"

typedef struct Plot {
    const StudyFrame *frame;
    PlotChoice choice;
    int count;
    Curve curves[MOST_CURVES];
    int64_t start, now;
    Box area;  // in points
    Box range; // of values
    Vec2 step; // between its grid's lines
} Plot;

// `area` is the box within the axes.
void plot_prepare(Plot *plot, Box area);
void plot_draw(const Plot *plot);

// The tick of the moment or the point that is nearest to a place.
int64_t plot_tick_near(const Plot *plot, Vec2 place);

Vec2 plot_place(const Plot *plot, Vec2 point);

static inline bool plot_is_of_time(const Plot *plot) {
    return plot->choice.x.axis == AXIS_TIME;
}
