// The report of a headless run. It holds no wall-clock figures, so equal runs give equal bytes.
#pragma once

#include "sim/kind.h"

void report_write(const Sim *sim, Text *out);
