// A circuit file as the JSON of a track scene, so that overrides and checks apply to it as to any
// other scene.
#pragma once

#include "formats/circuit/circuit.h"

#include <jansson.h>

// What the user has overruled.
typedef struct CircuitWishes {
    bool one_width; // leaves the file's half-widths out, since they would hide it
    bool whole;     // keeps all of a recording, and not one lap
    bool stage;     // keeps a last point that repeats the first, as the finish
} CircuitWishes;

// The caller frees the result with json_decref. NULL comes with an error that has its place.
// What was chosen or left out is added to `note`.
json_t *circuit_scene(const Source *source, CircuitFormat format, CircuitWishes wishes, Text *note,
                      Error *error);
