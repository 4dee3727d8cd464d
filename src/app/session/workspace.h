// The open scenes, one for each kind. Whatever would close one waits here until its unsaved work
// has been saved or let go. A Workspace owns all that it holds, and must not move.
#pragma once

#include "app/session/notice.h"
#include "app/session/session.h"

// How a scene that is waiting to be opened will start.
typedef enum StartMode {
    START_PLAYING,
    START_EDITING,
    START_RECOVERED // from the first of the orphans
} StartMode;

typedef struct Pending {
    bool is_quitting;
    Opened opened; // has no document when nothing is to be opened
    StartMode mode;
    bool discards[SHORTCUT_TABS]; // for each kind: the player has let its unsaved work go
} Pending;

typedef struct Workspace {
    Session *sessions[SHORTCUT_TABS];
    Session *shown;
    size_t history_budget;
    Clipping clipping; // what the editors have copied
    Kits kits;
    Pending pending;
    List orphans; // of Text: autosaves of games that crashed, which have not been dealt with
} Workspace;

typedef enum PendingState {
    PENDING_DONE,
    PENDING_BLOCKED, // by the unsaved work of the scene that is now shown
    PENDING_QUIT
} PendingState;

// Takes over `opened`. Free it even on failure.
bool workspace_start(Workspace *workspace, Opened *opened, size_t history_budget, Notice *notice,
                     Error *error);
void workspace_free(Workspace *workspace);

void workspace_show(Workspace *workspace, Session *session, Notice *notice);

// Takes it over, in place of whatever was pending.
void workspace_queue(Workspace *workspace, Pending pending);

// Carries on with what is pending.
PendingState workspace_proceed(Workspace *workspace, Notice *notice);

// A large scene is saved and autosaved over many frames, each of which calls workspace_write_some.
// Both give true when they may have changed the notice.
bool workspace_begin_autosaves(Workspace *workspace, Notice *notice);
bool workspace_write_some(Workspace *workspace, Notice *notice);

// For when there may be no more frames: ends every save, and brings every autosave up to date.
void workspace_flush(Workspace *workspace, Notice *notice);

bool workspace_is_writing(const Workspace *workspace);

// Deletes the first of the orphans.
void workspace_drop_orphan(Workspace *workspace);
