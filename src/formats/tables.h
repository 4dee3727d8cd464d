// Plots and results as tables for a spreadsheet.
#pragma once

#include "sim/results.h"
#include "sim/series.h"

// The ticks from `from` to `to`, with a row for each subject, or else one for the whole scene. The
// columns are a trace's, then the other quantities, then the readings.
void tables_write_series(const Series *series, int64_t from, int64_t to, Text *out);

// `separator` is "," for a file, and a tab for the clipboard.
void tables_write_results(const Results *results, const char *separator, Text *out);
