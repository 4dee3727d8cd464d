// The earlier versions of a player's plan, as a stack that forgets its oldest. It is picture
// memory, so it rewinds with the scene. The memory belongs to the Store.
#pragma once

#include "base/store.h"

enum {
    MOST_UNDOS = 48
};

typedef struct Undo {
    int32_t *count;
    char *versions;
    size_t size; // of one
} Undo;

// `capacity` is MOST_UNDOS, or 0 in a scene that has no plan.
Undo undo_create(Store *store, int capacity, size_t version_size);
void undo_push(const Undo *undo, const void *version);

// The latest version, which lasts until the next push; NULL when there is none.
const void *undo_pop(const Undo *undo);
