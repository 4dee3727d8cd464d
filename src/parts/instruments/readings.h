// The readings of instruments and joints, for plots and the table of results.
#pragma once

#include "parts/instruments/instruments.h"

// Joints have no force until the scene `has_run` for a tick.
void instruments_visit(const Instruments *instruments, bool has_run, MeasurementVisitor visitor);
