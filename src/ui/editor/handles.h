// The knobs on the selection that turn, size and aim it.
#pragma once

#include "ui/editor/state.h"

enum {
    MAX_HANDLES = 20
};

typedef struct Handles {
    Handle of[MAX_HANDLES];
    int count;
    Box frame; // round several things; otherwise empty
} Handles;

Handles handles_find(const Editor *editor);
bool handles_at_pointer(const Editor *editor, Handle *handle);
const char *handle_hint(const Handle *handle);

// Begins the drag of a handle of the selection.
void handle_grab(Editor *editor, Handle handle);

// Knobs stand clear of a thing's rim, so that a small one can still be picked up.
#define RIM_POINTS 11.0
// A velocity's arrow is as long as this many seconds of travel.
#define ARROW_SECONDS 0.25
#define ARROW_CLEARANCE_POINTS 20.0
