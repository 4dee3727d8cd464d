#include "sim/history.h"

#include "base/scalar.h"
#include "base/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    RECENT_TICKS = 61 * TICKS_PER_SECOND,
    OLD_SPACING = 120, // holds for ten minutes, then widens with age
    OLD_TICKS = 600 * TICKS_PER_SECOND,
    SLACK_SHARE = 32,
};

int history_find(const History *history, int64_t tick) {
    int low = 0;
    int high = history->snapshots.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (history_at(history, middle)->tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low - 1;
}

static void replace_spare(History *history, Snapshot spare) {
    free(history->spare.bytes);
    history->spare = spare;
}

// Snapshots of one run differ a little in size, so each has some slack.
static bool fit_spare(History *history, size_t size) {
    Snapshot *spare = &history->spare;
    size_t slack = size / SLACK_SHARE;
    if (spare->capacity >= size && spare->capacity <= size + 2 * slack) {
        return true;
    }
    void *bytes = realloc(spare->bytes, size + slack);
    if (bytes) {
        *spare = (Snapshot){.size = spare->size < size ? spare->size : size,
                            .capacity = size + slack,
                            .bytes = bytes};
    }
    return bytes;
}

void history_prepare(History *history, const Store *store, int elapsed) {
    size_t size = store_snapshot_size(store);
    size_t wanted = size / (KEYFRAME_TICKS - 1) * (size_t)elapsed;
    Snapshot *spare = &history->spare;
    // A full history gives the memory of an old snapshot to the new one.
    if (history->used + size <= history->budget && fit_spare(history, size) &&
        spare->size < wanted) {
        memset((char *)spare->bytes + spare->size, 0, wanted - spare->size);
        spare->size = wanted;
    }
}

void history_drop(History *history, int index) {
    history->used -= history_at(history, index)->size;
    replace_spare(history, *history_at(history, index));
    list_remove(&history->snapshots, index, sizeof(Snapshot));
}

void history_drop_after(History *history, int64_t tick, bool keyframes_too) {
    for (int i = history->snapshots.count - 1; i >= 0 && history_at(history, i)->tick > tick; i--) {
        if (keyframes_too || history_at(history, i)->use != SNAPSHOT_KEYFRAME) {
            history_drop(history, i);
        }
    }
}

void history_free(History *history) {
    history_drop_after(history, -1, true);
    list_free(&history->snapshots);
    replace_spare(history, (Snapshot){0});
}

void history_free_some(History *history, size_t size) {
    size_t kept = history->used > size ? history->used - size : 0;
    while (history->used > kept) {
        history_drop(history, history->snapshots.count - 1);
    }
    if (history->snapshots.count == 0) {
        history_free(history);
    }
}

// When memory is short all spacings stretch by one factor, so the last seconds ask for even less
// than KEYFRAME_TICKS: they stay dense in the largest worlds.
static double wanted_spacing(int64_t age) {
    if (age <= RECENT_TICKS) {
        return scalar_min(1 + (double)age / 16, KEYFRAME_TICKS);
    }
    return OLD_SPACING * scalar_max(1, (double)age / OLD_TICKS);
}

// Drops the keyframe whose loss leaves the smallest gap for its age, if that gap is at most
// `stretch` times the wanted spacing. `newest` is the tick of the keyframe about to be saved.
static bool thin_keyframes(History *history, int64_t newest, double stretch) {
    int count = history->snapshots.count;
    int64_t end = count > 0 ? history_at(history, count - 1)->tick : 0;
    end = end > newest ? end : newest;
    int chosen = -1;
    int64_t before = 0;
    for (int i = 1; i < count; i++) {
        if (history_at(history, i)->use != SNAPSHOT_KEYFRAME) {
            continue;
        }
        int next = i + 1;
        while (next < count && history_at(history, next)->use != SNAPSHOT_KEYFRAME) {
            next++;
        }
        int64_t after = next < count ? history_at(history, next)->tick : end;
        double cost = (double)(after - before) / wanted_spacing(end - after);
        if (cost <= stretch) {
            stretch = cost;
            chosen = i;
        }
        before = history_at(history, i)->tick;
    }
    if (chosen >= 0) {
        history_drop(history, chosen);
    }
    return chosen >= 0;
}

// The earliest is the one that a playhead running backward will need last.
static bool drop_stone_before(History *history, int64_t tick) {
    for (int i = 0; i < history->snapshots.count && history_at(history, i)->tick < tick; i++) {
        if (history_at(history, i)->use != SNAPSHOT_KEYFRAME) {
            history_drop(history, i);
            return true;
        }
    }
    return false;
}

static size_t keyframe_bytes(const History *history) {
    size_t total = 0;
    for (int i = 0; i < history->snapshots.count; i++) {
        const Snapshot *snapshot = history_at(history, i);
        total += snapshot->use == SNAPSHOT_KEYFRAME ? snapshot->size : 0;
    }
    return total;
}

static bool free_one(History *history, int64_t tick, SnapshotUse use) {
    if (use == SNAPSHOT_KEYFRAME) {
        return drop_stone_before(history, INT64_MAX) || thin_keyframes(history, tick, INFINITY);
    }
    // Stones may take up to two thirds of the budget from the keyframes.
    return (keyframe_bytes(history) > history->budget / 3 &&
            thin_keyframes(history, tick, INFINITY)) ||
           drop_stone_before(history, tick);
}

bool history_save(History *history, const Store *store, int64_t tick, SnapshotUse use) {
    int found = history_find(history, tick);
    if (found >= 0 && history_at(history, found)->tick == tick) {
        return true;
    }
    while (use == SNAPSHOT_KEYFRAME && thin_keyframes(history, tick, 1)) {
    }
    size_t size = store_snapshot_size(store);
    while (tick > 0 && history->used + size > history->budget) {
        if (!free_one(history, tick, use)) {
            return false;
        }
    }
    int index = history_find(history, tick) + 1;
    if (!fit_spare(history, size) || !list_push(&history->snapshots, sizeof(Snapshot))) {
        return false;
    }
    Snapshot snapshot = {tick, use, size, history->spare.capacity, history->spare.bytes};
    history->spare = (Snapshot){0};
    store_save(store, snapshot.bytes);
    memmove(history_at(history, index + 1), history_at(history, index),
            (size_t)(history->snapshots.count - 1 - index) * sizeof(Snapshot));
    *history_at(history, index) = snapshot;
    history->used += size;
    return true;
}

void history_shrink(History *history, size_t size) {
    while (history->used > size && free_one(history, 0, SNAPSHOT_KEYFRAME)) {
    }
    replace_spare(history, (Snapshot){0});
}
