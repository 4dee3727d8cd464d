// A trace: the lasting path of one thing, and its strobe dots. The memory belongs to the Store.
#pragma once

#include "parts/instruments/records.h"
#include "parts/instruments/strides.h"

enum {
    TRACE_CORNERS = 2048, // past these, the oldest quarter goes
    TRACE_DOTS = 512
};

typedef struct TraceCorner {
    Vec2 pos;
    bool is_start; // no line leads to it
} TraceCorner;

typedef struct TraceTally {
    int32_t corners, dots;
    double flashes; // of the strobe so far
    double distance;
    Box bounds;
    Vec2 pen; // where the thing last was
} TraceTally;

typedef struct Tracer {
    const TraceRecord *record;
    int object;
    TraceTally *tally; // picture, like the two below
    TraceCorner *corners;
    Vec2 *dots;
} Tracer;

Tracer tracer_create(Store *store, const TraceRecord *record, int object);

// `time` is that of the tick's start.
void tracer_follow(const Tracer *trace, const Stride *stride, double time);
void tracer_report(const Tracer *trace, JsonWriter *json);
