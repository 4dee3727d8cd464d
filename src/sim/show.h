// The `show` key of a scene: what the window has selected, drawn and plotted when it opens.
#pragma once

#include "sim/field.h"

enum {
    MOST_PLOTS = 3
};

// What an axis of a plot shows. Some stand for several curves, and the last two for a whole chart.
typedef enum PlotAxis {
    AXIS_TIME,
    AXIS_POSITION,
    AXIS_X,
    AXIS_Y,
    AXIS_VELOCITY,
    AXIS_VX,
    AXIS_VY,
    AXIS_SPEED,
    AXIS_ACCELERATION,
    AXIS_AX,
    AXIS_AY,
    AXIS_MOMENTUM,
    AXIS_PX,
    AXIS_PY,
    AXIS_ANGLE,
    AXIS_SPIN,
    AXIS_FORCE,
    AXIS_ENERGY,
    AXIS_KINETIC,
    AXIS_ROTATIONAL,
    AXIS_POTENTIAL,
    AXIS_HEAT,
    AXIS_READING,
    AXIS_SPEEDS,
    AXIS_BARS,
    AXIS_COUNT
} PlotAxis;

typedef struct PlotRecord {
    int32_t y, x;
    char *of, *x_of;
} PlotRecord;

typedef struct Show {
    char *select, *compare;
    List plots; // of PlotRecord
    bool forces, components, motion, results;
} Show;

extern const FieldTable show_table;
