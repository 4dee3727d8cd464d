#include "app/game/documents.h"

#include "app/files/user_folder.h"
#include "app/session/autosave.h"
#include "app/session/saving.h"
#include "scenes/registry.h"
#include "system/system.h"

static void proceed(Game *game) {
    int orphans = game->workspace.orphans.count;
    pages_close_all(&game->pages);
    // The scene that is left must not keep a held throttle or a grabbed ball.
    scene_input_release(&game->input, game_session(game));
    PendingState pending = workspace_proceed(&game->workspace, &game->notice);
    game->wants_quit = pending == PENDING_QUIT;
    game->is_dirty = true;
    if (pending == PENDING_BLOCKED) {
        game_open_page(game, PAGE_UNSAVED);
    } else if (game->workspace.orphans.count < orphans && orphans > 1) {
        game_open_page(game, PAGE_RECOVER);
    }
}

// Takes over `opened`, whether or not it was loaded.
static void start(Game *game, bool loaded, Opened *opened, StartMode mode, const Error *error) {
    if (loaded) {
        workspace_queue(&game->workspace, (Pending){.opened = *opened, .mode = mode});
        proceed(game);
    } else {
        opened_free(opened);
        notice_error(&game->notice, error);
    }
}

void game_open(Game *game, const char *name) {
    Opened opened;
    Error error;
    start(game, opened_load(&opened, game->library, name, NULL, &error), &opened, START_PLAYING,
          &error);
}

void game_open_seeded(Game *game, const char *name, double seed) {
    Opened opened;
    Error error;
    bool loaded = opened_load(&opened, game->library, name, NULL, &error);
    if (loaded) {
        opened.replay.document->head.seed = seed;
        opened.is_altered = true;
    }
    start(game, loaded, &opened, START_PLAYING, &error);
}

void game_open_new(Game *game, int kind) {
    Opened opened;
    Error error;
    start(game, opened_begin(&opened, game->library, scene_registry.kinds[kind], &error), &opened,
          START_EDITING, &error);
}

void game_show_kind(Game *game, int kind) {
    Session *session = game->workspace.sessions[kind];
    if (session) {
        if (session != game_session(game)) {
            scene_input_release(&game->input, game_session(game));
        }
        workspace_show(&game->workspace, session, &game->notice);
    } else if (kind < scene_registry.count) {
        int first = library_find(game->library, scene_registry.kinds[kind]->name);
        game_open(game, first >= 0 ? library_scene(game->library, first)->name
                                   : scene_registry.kinds[kind]->name);
    }
}

void game_save(Game *game, const char *path) {
    Session *session = game_session(game);
    if (session_is_saving(session) && !path) {
        path = session->save.path.bytes;
    } else if (session_is_saving(session)) {
        saving_work(session, INFINITY, &game->notice); // that file was asked for too
    }
    if (!path && !saving_has_home(session, game->library)) {
        game_open_page(game, PAGE_SAVE_AS);
        return;
    }
    Error error;
    if (!session_need_editor(session, &game->workspace.clipping, &game->workspace.kits, &error) ||
        !saving_begin(session, game->library, path ? path : text_string(&session->opened.path),
                      &error)) {
        notice_error(&game->notice, &error);
        return;
    }
    bool is_leaving = pages_hold(&game->pages, PAGE_UNSAVED);
    Notice outcome;
    notice_tell(&outcome, "Saving %s…", path_name(session->save.path.bytes));
    bool goes_well = saving_work(session, is_leaving ? INFINITY : SERIALIZER_SLICE, &outcome);
    if (goes_well && is_leaving) {
        proceed(game);
    } else if (goes_well) {
        pages_close_all(&game->pages);
    }
    game->notice = outcome;
}

void game_quit(Game *game) {
    if (SYSTEM_IS_BROWSER) { // only the player can close a tab
        return;
    }
    workspace_queue(&game->workspace, (Pending){.is_quitting = true});
    proceed(game);
}

void game_discard_edits(Game *game, int kind) {
    game->workspace.pending.discards[kind] = true;
    proceed(game);
}

void game_recover(Game *game, bool is_wanted) {
    const List *orphans = &game->workspace.orphans;
    if (is_wanted) {
        Opened opened;
        Error error;
        start(game, autosave_open(&opened, user_list_path(orphans, 0), &error), &opened,
              START_RECOVERED, &error);
        return;
    }
    workspace_drop_orphan(&game->workspace);
    pages_back(&game->pages);
    if (orphans->count > 0) {
        game_open_page(game, PAGE_RECOVER);
    }
}

void game_watch_file(Game *game) {
    Session *session = game_session(game);
    const char *path = text_string(&session->opened.path);
    if (!saving_notice_change(session)) {
        return;
    }
    game->is_dirty = true;
    if (session->editor) {
        editor_settle(session->editor);
    }
    Error error;
    if (session_is_unsaved(session)) {
        error_write(&error,
                    "%s has changed on disk, and your unsaved edits are kept. Open it to "
                    "load it, or save, which keeps it as a backup.",
                    path);
        notice_error(&game->notice, &error);
        return;
    }
    Opened fresh;
    bool loaded = opened_load(&fresh, game->library, path, &session->opened.overrides, &error);
    if (!loaded || fresh.is_replay || fresh.replay.document->kind != session_kind(session)) {
        start(game, loaded, &fresh, START_PLAYING, &error);
        return;
    }
    if (saving_reload(session, &fresh, &error)) {
        notice_tell(&game->notice, "Reloaded %s", path_name(path));
        notice_note(&game->notice, text_string(&fresh.note));
    } else {
        notice_error(&game->notice, &error);
    }
    opened_free(&fresh);
}
