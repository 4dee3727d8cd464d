// Each shot that has landed, as a row in the table of results.
#pragma once

#include "sim/kind.h"

int artillery_trials(const Sim *sim, int index, MeasurementVisitor visitor);
