// Follows a PATH through parsed JSON: to read a report, or to change a scene before it is read.
#pragma once

#include "sim/kind.h"

#include <jansson.h>

typedef enum Reach {
    REACH_VALUE,
    REACH_NULL,    // the value is null, or something on the way to it is
    REACH_NO_ITEM, // a list on the way lacks the item, which another run may have
    REACH_NOWHERE,
} Reach;

// `*found` is borrowed from `root`. With the last two, `error` says where the path ends.
Reach json_walk_get(json_t *root, const char *path, json_t **found, Error *error);

// Puts `value` at `path` in a scene of `kind`, and null removes what is there. A key on the way
// that the file leaves at its default is written out first.
bool json_walk_put(json_t *root, const SceneKind *kind, const char *path, json_t *value,
                   Error *error);

// A value as the command line gives it: JSON, or a number, or else a bare word, which is text. NULL
// for JSON that is broken. The caller frees it with json_decref.
json_t *json_walk_value(const char *text);

// Writes a value on one line, with the shortest numbers.
void json_walk_write(const json_t *value, Text *out);
