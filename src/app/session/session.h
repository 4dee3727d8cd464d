// One scene being played: its timeline, how time runs in it, and how it is being looked at.
// A Session owns all that it holds.
#pragma once

#include "app/files/opened.h"
#include "app/session/finale.h"
#include "app/session/forecast.h"
#include "app/session/serializer.h"
#include "app/session/slowdown.h"
#include "ui/editor/editor.h"

enum {
    SLOWEST_STEPS = -4,
    FASTEST_STEPS = 3
};

// How the run stands as a try at a level.
typedef struct Attempt {
    bool was_rewound, was_slowed;
    bool has_ended;
    double result_wait;   // seconds until the result comes up
    bool counts, is_best; // only a clean run counts for a record
    bool is_cleared;      // the player won, if only with rewind or slow motion
    int unlocked;         // one more than the library's index of an extra that the win opened, or 0
    char level[128];      // its name in the records
} Attempt;

typedef struct Autosave {
    Text path;         // once it has a file
    uint64_t revision; // the editor's, when the latest was begun
    Serializer serializer;
    Document *draft; // to be written next, when the edits could not be played
} Autosave;

// A save is under way while its serializer is busy.
typedef struct Save {
    Text path;
    uint64_t revision;
    Serializer serializer;
} Save;

typedef struct Session {
    Opened opened;
    Timeline timeline;
    History old_history; // of the run before, which takes too long to free in one frame
    void *controller;
    Forecast forecast;

    bool paused;
    bool stops_at_end;     // a replay that has not been taken over
    bool has_just_started; // building a run and its first tick are too much for one frame
    int speed_steps;       // each doubles the speed
    double owed_ticks;     // the part of a tick that real time is ahead by
    double tick_cost;      // seconds of work, smoothed
    Slowdown slowdown;
    double (*clock)(void); // times the work of a frame

    int64_t told_desync; // the timeline's, once the player has heard of it

    Attempt attempt;
    Finale finale;

    Sidebar sidebar;
    Lens lens;
    Tape tape;
    double working_scroll;
    Study study;

    Editor *editor; // made when it is first wanted
    bool editing;
    uint64_t played_revision; // the editor's revision that the timeline started from
    uint64_t saved_revision;
    Save save;
    Autosave autosave;
    uint64_t noticed_stamp; // of its file, when it was last looked at
} Session;

// Takes over `opened`, even on failure, when it gives NULL.
Session *session_create(Opened *opened, size_t history_budget, Error *error);
void session_destroy(Session *session);

static inline double session_speed(const Session *session) {
    return ldexp(1, session->speed_steps);
}

// Whether the playhead is behind the end, so that recorded actions play and not the player's.
static inline bool session_is_replaying(const Session *session) {
    return timeline_tick(&session->timeline) < session->timeline.recording.end;
}

bool session_act(Session *session, Action action, Error *error);
void session_take_over(Session *session);
bool session_restart(Session *session, Error *error);

// Pauses, and moves one tick forward (1) or back (-1).
bool session_step(Session *session, int way, Error *error);

// Makes the session's editor, unless it has one. Editors share the borrowed `clipping` and `kits`.
bool session_need_editor(Session *session, Clipping *clipping, Kits *kits, Error *error);

static inline bool session_is_unsaved(const Session *session) {
    return session->editor && editor_revision(session->editor) != session->saved_revision;
}

static inline bool session_is_saving(const Session *session) {
    return serializer_is_busy(&session->save.serializer);
}

static inline const SceneKind *session_kind(const Session *session) {
    return session->timeline.sim->kind;
}

// From a copy of `document`, under today's physics, and looked at as the last run was.
bool session_start_run(Session *session, const Document *document, Error *error);

// Whether a lesson's question holds the run at its start.
bool session_awaits_answer(const Session *session);

// Starts a new run from a copy of `document`. On failure the old run carries on.
bool session_replace_document(Session *session, const Document *document, Error *error);

typedef enum Shared {
    SHARED_SCENE, // with its edits, saved or not
    SHARED_REPLAY // the whole run, even when the playhead has been moved back
} Shared;

// As a file that carries its title with it. The session stays unsaved, if it was.
bool session_write(Session *session, Shared what, Text *out, Error *error);
bool session_export(Session *session, Shared what, const char *path, Error *error);

// Each lets real time pass. Time that the machine cannot keep up with is dropped, never owed, so a
// stall does not spiral. `sampling` keeps the plots' series up to date.
void session_run_forward(Session *session, double seconds, bool sampling);
bool session_run_backward(Session *session, double seconds, Error *error);

// A frame's share of freeing what the run before has left.
void session_tidy(Session *session);

// A frame's share of the seek that is under way.
void session_seek_work(Session *session);

// How many ticks can be simulated on the side in one frame without making it late.
int session_spare_ticks(const Session *session);
