// Snapshots of one run, within a memory budget. A zeroed History with a budget is empty; it owns
// its snapshots. Each is of the state just after a step, before that tick's actions.
//
// Keyframes span the whole run, dense near its end and thinner further back; the start is always
// kept. Stepping stones are temporary: they crowd in behind the playhead while it runs backward.
#pragma once

#include "base/list.h"
#include "base/store.h"

#define HISTORY_BUDGET ((size_t)256 << 20)

enum {
    KEYFRAME_TICKS = 20
};

typedef enum SnapshotUse {
    SNAPSHOT_KEYFRAME,
    SNAPSHOT_STONE,
    SNAPSHOT_BOOKMARK, // where work toward a stone was broken off
} SnapshotUse;

typedef struct Snapshot {
    int64_t tick;
    SnapshotUse use;
    size_t size, capacity;
    void *bytes;
} Snapshot;

typedef struct History {
    size_t budget, used;
    List snapshots; // of Snapshot, in tick order
    // Memory for the next snapshot, of which `size` bytes have been written to. Fresh memory costs
    // several times as much to fill.
    Snapshot spare;
} History;

// Makes room as needed. False when the snapshot was not worth the room, or found none.
bool history_save(History *history, const Store *store, int64_t tick, SnapshotUse use);

// Readies a share of the next keyframe's memory, `elapsed` ticks after the last, so that the system
// does not have to provide it all in one frame.
void history_prepare(History *history, const Store *store, int elapsed);

// The index of the latest snapshot at or before `tick`, or -1.
int history_find(const History *history, int64_t tick);

static inline Snapshot *history_at(const History *history, int index) {
    return list_at(&history->snapshots, index, sizeof(Snapshot));
}

// Thins it out until it holds at most `size` bytes, or only the start.
void history_shrink(History *history, size_t size);

void history_drop(History *history, int index);
void history_drop_after(History *history, int64_t tick, bool keyframes_too);
void history_free(History *history);

// Frees the latest snapshots, about `size` bytes of them, and after the last of them the rest.
void history_free_some(History *history, size_t size);
