// A run that can be moved through in time: a document, a recording and a few snapshots. The state
// at a tick includes that tick's actions, and is the same however it was reached.
// A Timeline borrows its document and owns the rest.
#pragma once

#include "sim/history.h"
#include "sim/recording.h"
#include "sim/sim.h"

typedef struct Timeline {
    Sim *sim;   // at the playhead; a seek swaps it for the scout, so do not keep the pointer
    Sim *scout; // does the work of seeking, so that the playhead stays put until it has arrived
    bool scout_is_valid;

    bool checkpointing; // whether it adds checkpoints to the recording
    Recording recording;
    Checkpoint final; // of the run that it was given, while that stands; else its tick is -1
    History history;
    int64_t reached;     // the furthest tick that has been simulated
    int64_t desync;      // the first tick whose hash has differed, or -1
    int64_t seek_target; // or -1 when no seek is under way
    int64_t seek_origin;
    int64_t scout_steps; // all the ticks that seeking has simulated
    int64_t rewound_at;  // `scout_steps` when a rewind last moved the playhead
    int64_t cues_taken;  // or jumped over by a seek
} Timeline;

typedef struct TimelineSetup {
    size_t budget; // for snapshots; with 0 there are none, and it cannot seek
    bool checkpointing;
    Recording *recording;       // a run to play, which the timeline takes over; may be NULL
    const uint64_t *final_hash; // of that run, after its last actions; may be NULL
} TimelineSetup;

// Free it even on failure.
bool timeline_start(Timeline *timeline, const Document *document, TimelineSetup setup,
                    Error *error);
void timeline_free(Timeline *timeline);

static inline int64_t timeline_tick(const Timeline *timeline) {
    return timeline->sim->core->tick;
}

// One tick forward, through the recorded future if there is one.
void timeline_step(Timeline *timeline);

// How many of the playhead's latest cues were made by steps and actions since the last call. Those
// that a seek went past are left out.
int timeline_take_cues(Timeline *timeline);

// Applies and records an action at the playhead. The recorded future is dropped.
bool timeline_act(Timeline *timeline, Action action, Error *error);
void timeline_drop_future(Timeline *timeline);

// Builds the scout, unless there is one. Whatever uses it does this too.
bool timeline_need_scout(Timeline *timeline, Error *error);

// A seek is done in portions, so that a long one can show progress and be cancelled. Beginning
// another keeps what work it can.
bool timeline_seek_begin(Timeline *timeline, int64_t tick, Error *error);
void timeline_seek_cancel(Timeline *timeline);

// Simulates at most `ticks`. True once the playhead is there.
bool timeline_seek_work(Timeline *timeline, int64_t ticks);
double timeline_seek_progress(const Timeline *timeline);

// The whole seek at once.
bool timeline_seek(Timeline *timeline, int64_t tick, Error *error);

// Runs `ticks` backward, simulating little more than `effort` ticks: partly to get there, partly to
// lay stepping stones for the calls that will follow. It stays put while the way is not ready,
// and slows down while that work is behind.
bool timeline_rewind(Timeline *timeline, int ticks, int effort, Error *error);

// The state at an earlier tick, without moving the playhead; it lasts until the timeline's next
// call. NULL when `*effort` ticks did not get there, in which case the next call carries on.
const Sim *timeline_peek(Timeline *timeline, int64_t tick, int *effort);

// Makes `branch` a run of its own, at the latest snapshot that is not after `tick`, with the
// actions recorded since. It cannot seek. `document` is the run's, or a copy. A zeroed branch is
// made, and an earlier one of the same document is used again. Free it even on failure.
bool timeline_branch(Timeline *branch, const Timeline *run, const Document *document, int64_t tick,
                     Error *error);

// Gives back the memory that a run needs only while it is being looked at.
void timeline_rest(Timeline *timeline);
