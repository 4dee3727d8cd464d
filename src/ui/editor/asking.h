// A row that waits for its value: a reference for a click on a thing, or a binding for a key press.
// A zeroed Asking waits for nothing.
#pragma once

#include "ui/editor/request.h"

typedef struct Asking {
    Row row;      // has no field while nothing is asked
    List records; // its own copy of the row's
} Asking;

void asking_begin(Editor *editor, const Row *row);
void asking_end(Editor *editor);
bool asking_is_for(const Editor *editor, const Row *row);

// What the status bar says meanwhile; otherwise NULL.
const char *asking_hint(const Editor *editor);

// The thing that a click would choose, or NULL.
const Item *asking_item_at_pointer(const Editor *editor);

// Makes the row name an item; the index is as for REQUEST_REFER.
void asking_refer(Editor *editor, const Row *row, int index);

// Each answers the question or drops it.
void asking_take_click(Editor *editor);
void asking_take_key(Editor *editor, Key key);
