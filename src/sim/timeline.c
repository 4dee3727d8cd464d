#include "sim/timeline.h"

// When memory is short, gaps this short are crossed afresh each time.
enum {
    SHORT_GAP = 3
};

// With room for this many stones, the gap behind a rewinding playhead gets one at every tick.
enum {
    PAVING_ROOM = 24
};

// Ticks to simulate for each one rewound, so that the stones are ready in time: the least while the
// gaps that need them are narrow, and the most while one is not.
enum {
    LEAST_WORK = 2,
    MOST_WORK = 5,
    NARROW_GAP = 5 * KEYFRAME_TICKS
};

// Several runs may be kept at once, so a resting one holds only this fraction of its budget.
enum {
    RESTING_SHARE = 8
};

static void apply_recorded(const Timeline *timeline, Sim *sim) {
    const Recording *recording = &timeline->recording;
    for (int i = recording_actions_before(recording, sim->core->tick);
         i < recording->actions.count && recording_action(recording, i)->tick == sim->core->tick;
         i++) {
        // Only a replay that has desynced can hold a refused action, and its hashes will tell.
        Error refusal;
        sim_act(sim, recording_action(recording, i), &refusal);
    }
}

static void check_hash(Timeline *timeline, const Sim *sim) {
    Recording *recording = &timeline->recording;
    int64_t tick = sim->core->tick;
    int index = recording_checkpoints_before(recording, tick);
    if (index < recording->checkpoints.count) {
        const Checkpoint *recorded = recording_checkpoint(recording, index);
        if (timeline->desync < 0 && recorded->tick == tick &&
            recorded->hash != store_hash(sim->store)) {
            timeline->desync = tick;
        }
    } else if (timeline->checkpointing && tick % CHECKPOINT_TICKS == 0) {
        Checkpoint *added = list_push(&recording->checkpoints, sizeof *added);
        if (added) {
            *added = (Checkpoint){tick, store_hash(sim->store)};
        }
    }
}

// What follows a step, and the start. Hashes and snapshots come before the tick's actions.
static void arrive(Timeline *timeline, Sim *sim) {
    History *history = &timeline->history;
    int64_t tick = sim->core->tick;
    bool is_new = tick > timeline->reached;
    if (is_new) {
        timeline->reached = tick;
        check_hash(timeline, sim);
        if (history->budget > 0 && tick % KEYFRAME_TICKS == 0) {
            history_save(history, sim->store, tick, SNAPSHOT_KEYFRAME);
        } else if (history->budget > 0) {
            history_prepare(history, sim->store, (int)(tick % KEYFRAME_TICKS));
        }
    }
    apply_recorded(timeline, sim);
    if (is_new && tick == timeline->final.tick && timeline->desync < 0 &&
        timeline->final.hash != store_hash(sim->store)) {
        timeline->desync = tick;
    }
}

bool timeline_start(Timeline *timeline, const Document *document, TimelineSetup setup,
                    Error *error) {
    *timeline = (Timeline){.checkpointing = setup.checkpointing,
                           .history = {.budget = setup.budget},
                           .final = {.tick = -1},
                           .reached = -1,
                           .desync = -1,
                           .seek_target = -1};
    if (setup.recording) {
        timeline->recording = *setup.recording;
        *setup.recording = (Recording){0};
    }
    if (setup.final_hash) {
        timeline->final = (Checkpoint){timeline->recording.end, *setup.final_hash};
    }
    timeline->sim = sim_create(document, error);
    if (!timeline->sim) {
        return false;
    }
    arrive(timeline, timeline->sim);
    timeline->cues_taken = timeline->sim->cues->total;
    return setup.budget == 0 || timeline->history.snapshots.count > 0 ||
           error_set(error, "there is not enough memory for this scene");
}

void timeline_free(Timeline *timeline) {
    sim_destroy(timeline->sim);
    sim_destroy(timeline->scout);
    recording_free(&timeline->recording);
    history_free(&timeline->history);
    *timeline = (Timeline){0};
}

void timeline_step(Timeline *timeline) {
    sim_step(timeline->sim);
    arrive(timeline, timeline->sim);
    if (timeline_tick(timeline) > timeline->recording.end) {
        timeline->recording.end = timeline_tick(timeline);
    }
}

int timeline_take_cues(Timeline *timeline) {
    int64_t fresh = timeline->sim->cues->total - timeline->cues_taken;
    timeline->cues_taken += fresh;
    return fresh < CUE_HISTORY ? (int)fresh : CUE_HISTORY;
}

void timeline_drop_future(Timeline *timeline) {
    int64_t tick = timeline_tick(timeline);
    recording_cut(&timeline->recording, tick);
    history_drop_after(&timeline->history, tick, true);
    timeline->reached = tick;
    timeline->final.tick = -1;
    timeline->desync = timeline->desync > tick ? -1 : timeline->desync;
    timeline->scout_is_valid = false;
    timeline_seek_cancel(timeline);
}

bool timeline_act(Timeline *timeline, Action action, Error *error) {
    // Room comes first: an action that is applied must be recorded.
    List *actions = &timeline->recording.actions;
    if (!list_push(actions, sizeof action)) {
        return error_set(error, "there is not enough memory to record more actions");
    }
    actions->count--;
    action.tick = timeline_tick(timeline);
    if (!sim_act(timeline->sim, &action, error)) {
        return false;
    }
    timeline_drop_future(timeline);
    *(Action *)list_at(actions, actions->count++, sizeof action) = action;
    return true;
}

bool timeline_need_scout(Timeline *timeline, Error *error) {
    if (!timeline->scout) {
        timeline->scout = sim_create(timeline->sim->document, error);
    }
    return timeline->scout;
}

// Puts the scout at the latest known state that is not after `tick`, and gives that state's tick.
static int64_t send_scout(Timeline *timeline, int64_t tick) {
    const Snapshot *nearest =
        history_at(&timeline->history, history_find(&timeline->history, tick));
    Sim *scout = timeline->scout;
    if (!timeline->scout_is_valid || scout->core->tick > tick ||
        scout->core->tick < nearest->tick) {
        store_restore(scout->store, nearest->bytes);
        apply_recorded(timeline, scout);
        timeline->scout_is_valid = true;
    }
    return scout->core->tick;
}

static void step_scout(Timeline *timeline) {
    sim_step(timeline->scout);
    timeline->scout_steps++;
}

bool timeline_seek_begin(Timeline *timeline, int64_t tick, Error *error) {
    if (!timeline_need_scout(timeline, error)) {
        return false;
    }
    tick = tick < timeline->recording.end ? tick : timeline->recording.end;
    timeline->seek_target = tick > 0 ? tick : 0;
    timeline->seek_origin = send_scout(timeline, timeline->seek_target);
    return true;
}

void timeline_seek_cancel(Timeline *timeline) {
    timeline->seek_target = -1;
}

bool timeline_seek_work(Timeline *timeline, int64_t ticks) {
    if (timeline->seek_target < 0) {
        return true;
    }
    Sim *scout = timeline->scout;
    for (; ticks > 0 && scout->core->tick < timeline->seek_target; ticks--) {
        step_scout(timeline);
        arrive(timeline, scout);
    }
    if (scout->core->tick < timeline->seek_target) {
        return false;
    }
    timeline->scout = timeline->sim;
    timeline->sim = scout;
    timeline->cues_taken = scout->cues->total;
    timeline_seek_cancel(timeline);
    return true;
}

double timeline_seek_progress(const Timeline *timeline) {
    int64_t length = timeline->seek_target - timeline->seek_origin;
    return length > 0
               ? (double)(timeline->scout->core->tick - timeline->seek_origin) / (double)length
               : 1;
}

bool timeline_seek(Timeline *timeline, int64_t tick, Error *error) {
    return timeline_seek_begin(timeline, tick, error) && timeline_seek_work(timeline, INT64_MAX);
}

// How far into a gap its next stone goes, or 0 while it needs none. The playhead is `distance` from
// the gap's end, and there is `room` for so many stones.
//
// Halving gaps costs half a tick for each tick rewound at each size of gap, and about two stones of
// each size. Paving takes more stones, but simulates each tick only once, or twice where a gap must
// first be cut into lengths.
static int64_t stone_offset(int64_t gap, int64_t distance, int64_t room) {
    if (room < PAVING_ROOM) {
        return gap > SHORT_GAP && gap > distance ? gap / 2 : 0;
    }
    int64_t length = room * 3 / 4 < KEYFRAME_TICKS ? room * 3 / 4 : KEYFRAME_TICKS;
    if (gap <= length) {
        return gap > 1 && gap > distance ? 1 : 0;
    }
    // Halving the still wider gaps behind needs most of the room that is left.
    int64_t lengths = (gap + length - 1) / length;
    return gap + length <= distance ? 0 : gap / (lengths <= (room - length) / 3 ? lengths : 2);
}

typedef struct Need {
    int64_t stone; // the tick at which one is needed soonest, or -1
    int work;      // for each tick rewound; 0 when no stone is needed
} Need;

static Need find_need(const History *history, int64_t target, int64_t room) {
    Need need = {-1, 0};
    int64_t end = target + 1;
    for (int i = history_find(history, target); i >= 0 && need.work < MOST_WORK; i--) {
        const Snapshot *snapshot = history_at(history, i);
        if (snapshot->use == SNAPSHOT_BOOKMARK) {
            continue;
        }
        int64_t gap = end - snapshot->tick;
        int64_t offset = stone_offset(gap, target - end, room);
        if (offset > 0) {
            need.stone = need.stone < 0 ? snapshot->tick + offset : need.stone;
            need.work = room >= PAVING_ROOM && gap <= NARROW_GAP ? LEAST_WORK : MOST_WORK;
        }
        end = snapshot->tick;
    }
    return need;
}

// Works toward a stone at `tick`, leaving a bookmark if the effort runs out first.
static bool lay_stone(Timeline *timeline, int64_t tick, int *effort) {
    History *history = &timeline->history;
    int found = history_find(history, tick);
    if (history_at(history, found)->tick == tick) {
        history_at(history, found)->use = SNAPSHOT_STONE;
        return true;
    }
    Sim *scout = timeline->scout;
    send_scout(timeline, tick - 1);
    if (history_at(history, found)->use == SNAPSHOT_BOOKMARK) {
        history_drop(history, found);
    }
    for (step_scout(timeline); --*effort > 0 && scout->core->tick < tick; step_scout(timeline)) {
        arrive(timeline, scout);
    }
    bool saved = history_save(history, scout->store, scout->core->tick,
                              scout->core->tick == tick ? SNAPSHOT_STONE : SNAPSHOT_BOOKMARK);
    arrive(timeline, scout);
    return saved;
}

bool timeline_rewind(Timeline *timeline, int ticks, int effort, Error *error) {
    if (!timeline_need_scout(timeline, error)) {
        return false;
    }
    History *history = &timeline->history;
    int64_t target = timeline_tick(timeline) > ticks ? timeline_tick(timeline) - ticks : 0;
    history_drop_after(history, target, false);
    size_t size = store_snapshot_size(timeline->sim->store);
    int64_t room = (int64_t)(history->budget / size * 2 / 3);
    bool has_room = history->budget >= 3 * size;
    Need need = find_need(history, target, room);
    while (effort > 0 && has_room && need.stone >= 0) {
        has_room = lay_stone(timeline, need.stone, &effort);
        need = find_need(history, target, room);
    }
    const Snapshot *nearest = history_at(history, history_find(history, target));
    // Many short waits look better than using up the stones and then standing still for seconds.
    bool is_behind = has_room && timeline->scout_steps - timeline->rewound_at < need.work;
    if (is_behind || target == timeline_tick(timeline)) {
        timeline_seek_cancel(timeline);
        return true;
    }
    if (nearest->tick == target) {
        // The scout stays at its work, since a tick after a restore costs more.
        store_restore(timeline->sim->store, nearest->bytes);
        apply_recorded(timeline, timeline->sim);
        timeline->cues_taken = timeline->sim->cues->total;
    } else if (!has_room || (room < PAVING_ROOM && target - nearest->tick < SHORT_GAP)) {
        // With no room for stones, it is an ordinary seek that the next calls carry on.
        timeline_seek_begin(timeline, target, error);
        timeline_seek_work(timeline, SHORT_GAP + effort);
    }
    if (timeline_tick(timeline) == target) {
        timeline->rewound_at = timeline->scout_steps;
    }
    timeline_seek_cancel(timeline);
    return true;
}

const Sim *timeline_peek(Timeline *timeline, int64_t tick, int *effort) {
    Error error;
    if (timeline->seek_target >= 0 || !timeline_need_scout(timeline, &error)) {
        return NULL;
    }
    for (send_scout(timeline, tick); *effort > 0 && timeline->scout->core->tick < tick; --*effort) {
        step_scout(timeline);
        arrive(timeline, timeline->scout);
    }
    return timeline->scout->core->tick == tick ? timeline->scout : NULL;
}

bool timeline_branch(Timeline *branch, const Timeline *run, const Document *document, int64_t tick,
                     Error *error) {
    if (!branch->sim && !timeline_start(branch, document, (TimelineSetup){0}, error)) {
        return false;
    }
    const Snapshot *nearest = history_at(&run->history, history_find(&run->history, tick));
    const Recording *recording = &run->recording;
    branch->recording.actions.count = 0;
    for (int i = recording_actions_before(recording, nearest->tick); i < recording->actions.count;
         i++) {
        if (!list_append(&branch->recording.actions, recording_action(recording, i),
                         sizeof(Action))) {
            return error_set(error, "there is not enough memory to play the run again");
        }
    }
    branch->recording.end = recording->end;
    store_restore(branch->sim->store, nearest->bytes);
    apply_recorded(branch, branch->sim);
    branch->cues_taken = branch->sim->cues->total;
    return true;
}

void timeline_rest(Timeline *timeline) {
    timeline_seek_cancel(timeline);
    sim_destroy(timeline->scout);
    timeline->scout = NULL;
    timeline->scout_is_valid = false;
    history_shrink(&timeline->history, timeline->history.budget / RESTING_SHARE);
}
