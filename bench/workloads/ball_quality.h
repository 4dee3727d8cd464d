// What became of the discs of a setup, judged in the same way for every engine. Each function
// describes it in `result`, and says whether it is as good as Carom's target asks.
#pragma once

#include "engines/setup.h"
#include "workload.h"

typedef struct Ending {
    const Setup *setup;
    const Disc *discs; // in the setup's order
    double seconds;    // of simulated time
} Ending;

bool quality_of_pile(const Ending *ending, Result *result);
bool quality_of_confinement(const Ending *ending, Result *result);
bool quality_of_gas(const Ending *ending, Result *result);
bool quality_of_tunnel(const Ending *ending, Result *result);
bool quality_of_flight(const Ending *ending, Result *result);
bool quality_of_memory(const Ending *ending, Result *result);
