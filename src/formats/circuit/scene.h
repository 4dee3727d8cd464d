// A circuit file as the JSON of a track scene, so that overrides and checks apply to it as to any
// other scene.
#pragma once

#include "formats/circuit/circuit.h"

#include <jansson.h>

// The caller frees the result with json_decref. NULL comes with an error that has its place.
json_t *circuit_scene(const Source *source, CircuitFormat format, bool keep_widths, Error *error);
