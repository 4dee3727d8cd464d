#include "app/session/workspace.h"

#include "app/files/user_folder.h"
#include "app/session/autosave.h"
#include "app/session/saving.h"
#include "scenes/registry.h"
#include "system/system.h"

void workspace_show(Workspace *workspace, Session *session, Notice *notice) {
    if (workspace->shown && workspace->shown != session) {
        timeline_rest(&workspace->shown->timeline);
        history_free(&workspace->shown->old_history);
    }
    workspace->shown = session;
    notice_dismiss(notice);
}

// In place of its kind's session, saved or not.
static bool adopt(Workspace *workspace, Opened *opened, Notice *notice, Error *error) {
    Session *session = session_create(opened, workspace->history_budget, error);
    if (!session) {
        return false;
    }
    Session **slot = &workspace->sessions[registry_index(&scene_registry, session_kind(session))];
    workspace_show(workspace, session, notice);
    notice_note(notice, text_string(&session->opened.note));
    if (*slot) {
        autosave_drop(*slot);
    }
    session_destroy(*slot);
    *slot = session;
    if (session->opened.is_replay && !session->opened.replay.is_whole) {
        notice_tell(notice, "This replay was cut short. It plays as far as it goes.");
    } else if (session->opened.replay.physics_version > PHYSICS_VERSION) {
        notice_tell(notice, "This replay is from a newer Carom, and may play differently here.");
    }
    return true;
}

bool workspace_start(Workspace *workspace, Opened *opened, size_t history_budget, Notice *notice,
                     Error *error) {
    *workspace = (Workspace){.history_budget = history_budget};
    autosave_list_orphans(&workspace->orphans);
    return adopt(workspace, opened, notice, error);
}

void workspace_free(Workspace *workspace) {
    for (int i = 0; i < COUNT_OF(workspace->sessions); i++) {
        session_destroy(workspace->sessions[i]);
    }
    clipping_free(&workspace->clipping);
    kits_clear(&workspace->kits);
    opened_free(&workspace->pending.opened);
    text_free_list(&workspace->orphans);
}

void workspace_queue(Workspace *workspace, Pending pending) {
    opened_free(&workspace->pending.opened);
    workspace->pending = pending;
}

static void tell_autosave_failure(const Error *cause, Notice *notice) {
    Error error;
    error_write(&error, "Your unsaved work could not be autosaved.\n%s", cause->message);
    notice_error(notice, &error);
}

bool workspace_begin_autosaves(Workspace *workspace, Notice *notice) {
    bool has_told = false;
    for (int kind = 0; kind < scene_registry.count; kind++) {
        Session *session = workspace->sessions[kind];
        Error error;
        if (session && !session_is_saving(session) &&
            !(autosave_begin(session, &error) && autosave_work(session, 0, &error))) {
            tell_autosave_failure(&error, notice);
            has_told = true;
        }
    }
    return has_told;
}

// An autosave waits for a save, which as a rule makes it needless.
bool workspace_write_some(Workspace *workspace, Notice *notice) {
    bool has_told = false;
    for (int kind = 0; kind < scene_registry.count; kind++) {
        Session *session = workspace->sessions[kind];
        Error error;
        if (session && session_is_saving(session)) {
            saving_work(session, SERIALIZER_SLICE, notice);
            has_told = has_told || !session_is_saving(session);
        } else if (session && !autosave_work(session, SERIALIZER_SLICE, &error)) {
            tell_autosave_failure(&error, notice);
            has_told = true;
        }
    }
    return has_told;
}

void workspace_flush(Workspace *workspace, Notice *notice) {
    for (int kind = 0; kind < scene_registry.count; kind++) {
        Session *session = workspace->sessions[kind];
        Error error;
        if (session) {
            saving_work(session, INFINITY, notice);
        }
        if (session && !autosave_flush(session, &error)) {
            tell_autosave_failure(&error, notice);
        }
    }
}

bool workspace_is_writing(const Workspace *workspace) {
    bool is_writing = false;
    for (int kind = 0; kind < scene_registry.count; kind++) {
        const Session *session = workspace->sessions[kind];
        is_writing |= session && (session_is_saving(session) ||
                                  serializer_is_busy(&session->autosave.serializer));
    }
    return is_writing;
}

void workspace_drop_orphan(Workspace *workspace) {
    Text *orphan = list_at(&workspace->orphans, 0, sizeof *orphan);
    system_remove(text_string(orphan));
    text_free(orphan);
    list_remove(&workspace->orphans, 0, sizeof *orphan);
}

static bool start_pending(Workspace *workspace, Notice *notice, Error *error) {
    Pending pending = workspace->pending;
    workspace->pending = (Pending){0};
    if (!adopt(workspace, &pending.opened, notice, error)) {
        return false;
    }
    Session *session = workspace->shown;
    if (pending.mode == START_PLAYING) {
        return true;
    }
    session->editing = session_need_editor(session, &workspace->clipping, &workspace->kits, error);
    if (!session->editing || pending.mode == START_EDITING) {
        return session->editing;
    }
    // The orphan goes only when this game's own autosave has taken its place.
    if (!autosave_resume(session, user_list_path(&workspace->orphans, 0), error)) {
        return false;
    }
    workspace_drop_orphan(workspace);
    return true;
}

PendingState workspace_proceed(Workspace *workspace, Notice *notice) {
    const Pending *pending = &workspace->pending;
    const Document *waiting = pending->opened.replay.document;
    for (int kind = 0; kind < scene_registry.count; kind++) {
        Session *session = workspace->sessions[kind];
        bool would_go =
            pending->is_quitting || (waiting && waiting->kind == scene_registry.kinds[kind]);
        if (!session || !would_go) {
            continue;
        }
        Notice outcome;
        bool has_failed = !saving_work(session, INFINITY, &outcome);
        if (has_failed || (!pending->discards[kind] && session_is_unsaved(session))) {
            workspace_show(workspace, session, notice);
            *notice = has_failed ? outcome : *notice;
            // The request to quit may come from a machine that is going down.
            workspace_flush(workspace, notice);
            return PENDING_BLOCKED;
        }
    }
    for (int kind = 0; pending->is_quitting && kind < scene_registry.count; kind++) {
        if (workspace->sessions[kind]) {
            autosave_drop(workspace->sessions[kind]);
        }
    }
    Error error;
    if (waiting && !start_pending(workspace, notice, &error)) {
        notice_error(notice, &error);
    }
    return pending->is_quitting ? PENDING_QUIT : PENDING_DONE;
}
