// Lap times as text.
#pragma once

#include "base/scalar.h"

#include <stdio.h>

typedef struct ClockText {
    char text[24];
} ClockText;

static inline int clock_hundredths(double seconds) {
    return scalar_to_int(seconds * 100 + 1e-6, 0, 2000000000);
}

// Like 1:07.25, to the hundredth below.
static inline ClockText clock_text(double seconds) {
    ClockText clock;
    int hundredths = clock_hundredths(seconds);
    snprintf(clock.text, sizeof clock.text, "%d:%02d.%02d", hundredths / 6000,
             hundredths / 100 % 60, hundredths % 100);
    return clock;
}
