// Traces: CSV with a row for each moving object at each tick.
#pragma once

#include "sim/kind.h"
#include "sim/series.h"

void trace_write_header(Text *out);
void trace_write_tick(const Sim *sim, Text *out);

// What the plots show at `now`: a trace's columns, then speed, momentum and energies.
void trace_write_series(const Series *series, int64_t now, Text *out);

// Appends one cell of text, quoted as needed, that a spreadsheet will not run as a formula.
void trace_write_text(const char *text, Text *out);
