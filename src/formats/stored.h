// Small files that the game keeps for the player, such as settings and progress: one record each,
// whose table has a `version` row.
#pragma once

#include "sim/field.h"

typedef enum StoredState {
    STORED_READ,      // or absent, which gives the defaults
    STORED_SET_ASIDE, // it was damaged, and has been renamed
    STORED_LOCKED,    // it is from a newer Carom, or cannot be read or moved; it must not be saved
                      // over
} StoredState;

// Fills a record that owns nothing yet. Unless the file was read, it holds the defaults and `error`
// says what happened.
StoredState stored_load(const char *path, const FieldTable *table, void *record, Error *error);
bool stored_save(const char *path, const FieldTable *table, const void *record, Error *error);
