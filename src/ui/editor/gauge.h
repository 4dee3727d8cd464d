// The length and angle of the selected line, which no file holds, as a record that the inspector
// can show and change like any other.
#pragma once

#include "ui/editor/draft.h"

typedef struct Reading {
    double length, angle;
} Reading;

typedef struct Gauge {
    Reading shown, taken;
} Gauge;

extern const FieldTable reading_table;

// The one selected line, or NULL.
const Item *gauge_line(const Draft *draft);

// Swings and stretches the line about its first end if `shown` has been changed; then reads it
// again.
void gauge_update(Gauge *gauge, Draft *draft);
