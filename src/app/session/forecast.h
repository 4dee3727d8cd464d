// The dots that show how a plan will turn out, while the player makes it. A zeroed Forecast is
// empty; it owns all that it holds.
#pragma once

#include "ui/editor/preview.h"

typedef struct Forecast {
    Document *plan; // the scene with the plan in it, or NULL while there is nothing to show
    uint64_t stamp;
    Preview preview;
} Forecast;

// Does a slice of the work. True when there is something new to draw.
bool forecast_update(Forecast *forecast, const Sim *sim, const void *controller);
void forecast_clear(Forecast *forecast);
