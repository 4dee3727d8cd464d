// Parses a Source as JSON with comments and trailing commas, and finds the places of its values.
#pragma once

#include "formats/source.h"

#include <jansson.h>

enum {
    JSON_MAX_NESTING = 32
};

// How many items the list under a key may hold. `key` is "" for a list inside a list.
typedef struct JsonLimits {
    int (*most_items)(const void *context, const char *key);
    const void *context;
} JsonLimits;

// The limits are enforced before any tree is built, since a tree takes about 12 times the memory
// of its text. Every number is a real. The caller frees the result with json_decref.
json_t *json_source_parse(const Source *source, JsonLimits limits, Error *error);

// The same for a copy of the source's text in which the caller has blanked parts. It is changed.
json_t *json_source_parse_copy(const Source *source, char *copy, JsonLimits limits, Error *error);

// The way from the root to a value. Keys are borrowed, and spelt as in the file.
typedef struct JsonPath {
    struct JsonStep {
        const char *key; // NULL for an item of a list
        int index;
    } steps[JSON_MAX_NESTING];
    int depth;
    bool at_key; // it is the last key that is at fault, not its value
} JsonPath;

void json_path_key(JsonPath *path, const char *key);
void json_path_index(JsonPath *path, int index);

// Appends the path as `balls[2].radius`.
void json_path_write(const JsonPath *path, Text *out);

// Where the path leads in text that has parsed, or as near as it gets.
Place json_source_place(const Source *source, const JsonPath *path);
