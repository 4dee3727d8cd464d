// Items, found by their names. A Directory has its own copy of the names, and borrows the items.
#pragma once

#include "base/text.h"
#include "ui/editor/item.h"

typedef struct Directory {
    Text names;
    List entries; // sorted
} Directory;

// Close it even on failure, which is for lack of memory.
bool directory_open(Directory *directory, const List *items);
void directory_close(Directory *directory);

// The first item with this name, or NULL. `name` may be NULL.
const Item *directory_find(const Directory *directory, const char *name);
