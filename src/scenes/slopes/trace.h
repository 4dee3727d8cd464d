// The way that the hand has gone during one stroke, and the smooth curve that it meant. `grain` is
// the metres that a point on the screen spans.
#pragma once

#include "scenes/slopes/curve.h"

enum {
    MOST_SAMPLES = 256
};

typedef struct HandTrace {
    int count;
    Vec2 samples[MOST_SAMPLES];
} HandTrace;

void trace_extend(HandTrace *trace, Vec2 point, double grain);

// Whether it strays from the straight line to `end` by more than a hand shakes.
bool trace_is_curved(const HandTrace *trace, Vec2 end, double grain);

Curve trace_curve(const HandTrace *trace, Vec2 end, double grain);
