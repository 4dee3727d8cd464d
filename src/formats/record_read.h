// Fills records from parsed JSON, by their field tables.
#pragma once

#include "formats/json_source.h"
#include "sim/document.h"

// Reads the keys of one object, in any letter case, into whichever section has them; keys that are
// missing keep their values. On failure `path` leads to the fault, and `error` holds its cause.
bool record_read(json_t *object, const Section *sections, int section_count, JsonPath *path,
                 Error *error);

// The key of `object` that is `name` in any letter case, as it is spelt there, or NULL.
const char *record_spelling(json_t *object, const char *name);

// Parses a whole file and hands its root to `read`, whose error is then given its place.
typedef bool RootReader(json_t *root, void *record, JsonPath *path, Error *error);
bool record_load(const char *path, JsonLimits limits, RootReader *read, void *record, Error *error);
