// The history of a string of bytes. Each step keeps only the stretch that it changed.
// A zeroed Undo is empty; it owns its memory.
#pragma once

#include "base/list.h"
#include "base/text.h"

// Old steps go once there are too many, or they pass the usual budget. The latest UNDO_SURE_STEPS
// go only past the utmost budget, which 20,000 balls all changed in every step stay within.
enum {
    UNDO_SURE_STEPS = 200,
    UNDO_MOST_STEPS = 2000
};
#define UNDO_USUAL_BYTES ((size_t)32 << 20)
#define UNDO_UTMOST_BYTES ((size_t)512 << 20)

typedef struct Undo {
    Text now;
    List steps;
    int done; // the steps after these can be redone
    size_t used;
} Undo;

// Makes `next` the present, as one step unless it is the same. False when memory runs out.
bool undo_record(Undo *undo, const Text *next);

// `way` is -1 to undo and 1 to redo.
bool undo_can_move(const Undo *undo, int way);
bool undo_move(Undo *undo, int way);
void undo_free(Undo *undo);
