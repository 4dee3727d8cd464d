// The curves that the player has drawn in a level. They share the ink with the straight lines, and
// their pieces follow those in the ball world. The memory belongs to the Store.
#pragma once

#include "parts/level/lines.h"
#include "scenes/slopes/curve.h"

enum {
    MOST_CURVES = 12,
    MOST_CURVE_PIECES = 1024
};

typedef struct CurveRecord {
    List points; // of Vec2
    double length;
    bool has_length;
} CurveRecord;

extern const FieldTable curve_table;

// Unused curves and knots are zero, so equal plans are equal bytes.
NO_PADDING_BEGIN
typedef struct CurveSet {
    int64_t count;
    Curve of[MOST_CURVES];
} CurveSet;
NO_PADDING_END

typedef struct Curves {
    const Lines *lines;
    CurveSet *set;   // state; scratch, and always empty, in a level that allows none
    LinesTail *tail; // picture: what the set has put into the world
} Curves;

bool curves_check(const List *records, Fault *fault);

// Call after the level has started.
Curves curves_create(Store *store, Lines *lines, const List *records, bool are_allowed);

// Takes the pieces out of the world, as is needed before a line is added, and puts them back.
void curves_lift(const Curves *curves);
void curves_lay(const Curves *curves);

// The curve nearest the point and within `reach`, or -1.
int curves_pick(const Curves *curves, Vec2 point, double reach);

// As much of `wanted`, from its start, as the ink, the bounds and the no-ink zones allow, when it
// replaces curve `index` or, with -1, is new.
Curve curves_fit(const Curves *curves, const Curve *wanted, int index);

// Why it cannot be drawn, or NULL. A curve that is only being moved must stay whole.
const char *curves_refusal(const Curves *curves, const Curve *fitted, int index);

// These two change the set, and are for while its pieces are lifted.
void curves_put(const Curves *curves, const Curve *fitted, int index);
void curves_take(const Curves *curves, int index);

void curves_report(const Curves *curves, JsonWriter *json);

// False when memory runs out.
bool curves_capture(const Curves *curves, List *records);
