// A protractor: the angle and distance of one thing from a point, and the period of its swing or
// orbit. The memory belongs to the Store.
#pragma once

#include "parts/instruments/records.h"
#include "parts/instruments/strides.h"

// Angles are degrees from its zero, and not wrapped.
typedef struct ProtractorTally {
    bool has_begun;
    Vec2 arm;
    double angle, first, least, most;
    double nearest, farthest, area, seconds;
    double turns, turned_at;
    double way;                             // the sign of its first pass through zero
    double swings, first_pass, latest_pass; // of the passes that way
} ProtractorTally;

typedef struct Protractor {
    const ProtractorRecord *record;
    int object;
    ProtractorTally *tally; // picture
} Protractor;

// `time` is that of the tick's start.
void protractor_follow(const Protractor *protractor, const Stride *stride, double time);

// 0 until it is known.
double protractor_period(const Protractor *protractor);
void protractor_report(const Protractor *protractor, JsonWriter *json);
