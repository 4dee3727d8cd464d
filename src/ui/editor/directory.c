#include "ui/editor/directory.h"

#include <stdlib.h>
#include <string.h>

typedef struct Entry {
    const char *name;
    const Item *item;
} Entry;

static int by_name(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static int by_name_and_place(const void *a, const void *b) {
    const Item *first = ((const Entry *)a)->item, *second = ((const Entry *)b)->item;
    int order = by_name(a, b);
    return order != 0 ? order : (first > second) - (first < second);
}

bool directory_open(Directory *directory, const List *items) {
    *directory = (Directory){0};
    bool is_whole = true;
    for (int i = 0; i < items->count && is_whole; i++) {
        const Item *item = list_at(items, i, sizeof *item);
        const char *name = item_name(item);
        if (name) {
            text_add_bytes(&directory->names, name, strlen(name) + 1);
            is_whole = !directory->names.failed &&
                       list_append(&directory->entries, &(Entry){NULL, item}, sizeof(Entry));
        }
    }
    directory->entries.count *= is_whole;
    Entry *entries = directory->entries.items;
    const char *at = directory->names.bytes;
    for (int i = 0; i < directory->entries.count; i++, at += strlen(at) + 1) {
        entries[i].name = at;
    }
    if (entries) {
        qsort(entries, (size_t)directory->entries.count, sizeof *entries, by_name_and_place);
    }
    return is_whole;
}

void directory_close(Directory *directory) {
    text_free(&directory->names);
    list_free(&directory->entries);
}

const Item *directory_find(const Directory *directory, const char *name) {
    const Entry *entries = directory->entries.items;
    const Entry *found = name && entries
                             ? bsearch(&(Entry){name}, entries, (size_t)directory->entries.count,
                                       sizeof *entries, by_name)
                             : NULL;
    while (found && found > entries && by_name(found - 1, found) == 0) {
        found--;
    }
    return found ? found->item : NULL;
}
