// All that a run needs besides its document: its actions, and hashes to check it against.
// A zeroed Recording is empty; it owns its lists.
#pragma once

#include "sim/action.h"

enum {
    CHECKPOINT_TICKS = 60
};

// The hash just after a step, before that tick's actions.
typedef struct Checkpoint {
    int64_t tick;
    uint64_t hash;
} Checkpoint;

typedef struct Recording {
    List actions;     // of Action, in tick order
    List checkpoints; // of Checkpoint, in tick order
    int64_t end;      // the last tick
} Recording;

static inline const Action *recording_action(const Recording *recording, int index) {
    return list_at(&recording->actions, index, sizeof(Action));
}

static inline const Checkpoint *recording_checkpoint(const Recording *recording, int index) {
    return list_at(&recording->checkpoints, index, sizeof(Checkpoint));
}

// How many actions or checkpoints come before this tick.
int recording_actions_before(const Recording *recording, int64_t tick);
int recording_checkpoints_before(const Recording *recording, int64_t tick);

// Forgets everything after this tick.
void recording_cut(Recording *recording, int64_t tick);
void recording_free(Recording *recording);
