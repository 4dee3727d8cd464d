#include "parts/level/undo.h"

#include <string.h>

Undo undo_create(Store *store, int capacity, size_t version_size) {
    int32_t *count = store_picture(store, sizeof *count);
    return (Undo){count, store_picture_list(store, capacity, version_size, count), version_size};
}

void undo_push(const Undo *undo, const void *version) {
    if (*undo->count == MOST_UNDOS) {
        *undo->count -= 1;
        memmove(undo->versions, undo->versions + undo->size, (size_t)*undo->count * undo->size);
    }
    memcpy(undo->versions + (size_t)*undo->count * undo->size, version, undo->size);
    *undo->count += 1;
}

const void *undo_pop(const Undo *undo) {
    if (*undo->count == 0) {
        return NULL;
    }
    *undo->count -= 1;
    return undo->versions + (size_t)*undo->count * undo->size;
}
