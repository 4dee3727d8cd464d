// Reads a race track's centre line from CSV, GeoJSON or GPX. Whatever the file's units, a Circuit
// is in metres, with x east and y north. It owns its points.
#pragma once

#include "base/list.h"
#include "base/vec2.h"
#include "formats/source.h"

typedef enum CircuitFormat {
    CIRCUIT_NONE,
    CIRCUIT_CSV,
    CIRCUIT_GEOJSON,
    CIRCUIT_GPX,
} CircuitFormat;

typedef struct CircuitPoint {
    Vec2 pos;
    double right, left; // half-widths, when the circuit has them
} CircuitPoint;

typedef struct Circuit {
    List points; // of CircuitPoint: at least two, none repeating its neighbour, nor last the first
    bool has_widths;
    bool closed;
    bool ends_on_start; // the file's last point repeated the first, and was dropped
    Text note;          // one line on what was chosen or left out, or empty
} Circuit;

// Goes by the name's extension, in any letter case, and for JSON by what it holds.
CircuitFormat circuit_format(const Source *source);

// With `whole`, a recording is not cut down to one lap. On failure the circuit is empty, and the
// error has its place.
bool circuit_read(const Source *source, CircuitFormat format, bool whole, Circuit *circuit,
                  Error *error);
void circuit_free(Circuit *circuit);
