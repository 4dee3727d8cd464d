// A growable array that owns its items' bytes. A zeroed List is empty. The item size comes with
// each call, from a field table or from sizeof.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct List {
    void *items;
    int count, capacity;
} List;

// New items are zeroed. Out of memory gives false or NULL, and leaves the list as it was.
bool list_resize(List *list, int count, size_t item_size);
void *list_push(List *list, size_t item_size);

bool list_append(List *list, const void *item, size_t item_size);
void list_remove(List *list, int index, size_t item_size);
void list_free(List *list);

static inline void *list_at(const List *list, int index, size_t item_size) {
    return (char *)list->items + (size_t)index * item_size;
}
