#include "sim/recording.h"

#include <assert.h>

static_assert(offsetof(Action, tick) == 0 && offsetof(Checkpoint, tick) == 0,
              "count_before reads an item's first member");

static int count_before(const List *list, size_t item_size, int64_t tick) {
    int low = 0;
    int high = list->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (*(const int64_t *)list_at(list, middle, item_size) < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int recording_actions_before(const Recording *recording, int64_t tick) {
    return count_before(&recording->actions, sizeof(Action), tick);
}

int recording_checkpoints_before(const Recording *recording, int64_t tick) {
    return count_before(&recording->checkpoints, sizeof(Checkpoint), tick);
}

void recording_cut(Recording *recording, int64_t tick) {
    recording->actions.count = recording_actions_before(recording, tick + 1);
    recording->checkpoints.count = recording_checkpoints_before(recording, tick + 1);
    recording->end = tick;
}

void recording_free(Recording *recording) {
    list_free(&recording->actions);
    list_free(&recording->checkpoints);
}
