#include "base/list.h"

#include "base/scalar.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool list_resize(List *list, int count, size_t item_size) {
    assert(count >= 0 && item_size > 0);
    if (count > list->capacity) {
        int capacity = int_max(count, int_min(list->capacity, INT_MAX / 2) * 2);
        void *items = realloc(list->items, (size_t)capacity * item_size);
        if (!items) {
            return false;
        }
        list->items = items;
        list->capacity = capacity;
    }
    if (count > list->count) {
        memset(list_at(list, list->count, item_size), 0, (size_t)(count - list->count) * item_size);
    }
    list->count = count;
    return true;
}

void *list_push(List *list, size_t item_size) {
    if (list->count == INT_MAX || !list_resize(list, list->count + 1, item_size)) {
        return NULL;
    }
    return list_at(list, list->count - 1, item_size);
}

bool list_append(List *list, const void *item, size_t item_size) {
    void *slot = list_push(list, item_size);
    return slot && memcpy(slot, item, item_size);
}

void list_remove(List *list, int index, size_t item_size) {
    assert(index >= 0 && index < list->count);
    list->count--;
    memmove(list_at(list, index, item_size), list_at(list, index + 1, item_size),
            (size_t)(list->count - index) * item_size);
}

void list_free(List *list) {
    free(list->items);
    *list = (List){0};
}
