// Traces: CSV with a row for each moving object at each tick.
#pragma once

#include "sim/kind.h"

#define TRACE_COLUMNS "tick,time,object,x,y,vx,vy"

void trace_write_header(Text *out);
void trace_write_tick(const Sim *sim, Text *out);

// Appends one cell of text, quoted as needed, that a spreadsheet will not run as a formula.
void trace_write_text(const char *text, Text *out);
