// A column that scrolls by the wheel, a swipe or its bar. Lengths are in points.
#pragma once

#include "ui/ui.h"

typedef struct Scroller {
    double offset;
    double height; // of all that is in it
} Scroller;

typedef struct Scrolling {
    Box page; // to draw in: it has no bottom
    Box window, gutter, outer_clip;
    bool was_blocked;
} Scrolling;

// Until the end, only what is in `window` is seen and answers the pointer.
Scrolling scroller_begin(Scroller *scroller, Ui *ui, Box window, Box gutter);
void scroller_end(const Scroller *scroller, Ui *ui, const Scrolling *scrolling);
