// One reader for each format. Each fills an empty survey from its source, or gives an error with
// its place.
#pragma once

#include "formats/circuit/survey.h"

bool csv_read(Survey *survey, Error *error);
bool geojson_read(Survey *survey, Error *error);
bool gpx_read(Survey *survey, Error *error);

// Whether JSON text is GeoJSON and not a scene, going by its top-level keys.
bool geojson_recognise(const char *text);
