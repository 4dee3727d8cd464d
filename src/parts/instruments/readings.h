// The readings of instruments and joints, for plots and the table of results.
#pragma once

#include "parts/instruments/instruments.h"

void instruments_visit(const Instruments *instruments, MeasurementVisitor visitor);
