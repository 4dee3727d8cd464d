#include "app/files.h"

#include "app/filing.h"
#include "app/game.h"
#include "app/user_folder.h"
#include "scenes/registry.h"

#include <unistd.h>

#define AUTOSAVE_SECONDS 2.0

static void forget_request(Files *files) {
    opened_free(&files->waiting);
    files->is_quitting = false;
    for (int kind = 0; kind < SHORTCUT_TABS; kind++) {
        files->waived[kind] = false;
    }
}

void files_free(Files *files) {
    forget_request(files);
    text_free(&files->target);
    user_list_free(&files->listed);
    user_list_free(&files->orphans);
}

void files_open(Game *game, Opened *opened, Arrival arrival) {
    forget_request(&game->files);
    game->files.waiting = *opened;
    game->files.arrival = arrival;
    files_proceed(game);
}

void files_quit(Game *game) {
    forget_request(&game->files);
    game->files.is_quitting = true;
    files_proceed(game);
}

static void autosave(Game *game, Session *session) {
    Error error;
    if (session && !filing_autosave(session, &error)) {
        error_write(&error, "Your unsaved work could not be autosaved.\n%s", error.message);
        game_complain(game, &error);
    }
}

void files_drop_orphan(Game *game) {
    List *orphans = &game->files.orphans;
    Text *orphan = list_at(orphans, 0, sizeof *orphan);
    unlink(text_string(orphan));
    text_free(orphan);
    list_remove(orphans, 0, sizeof *orphan);
    if (orphans->count > 0) {
        pages_open(game, &page_recover);
    } else if (pages_top(&game->pages) == &page_recover) {
        pages_back(game);
    }
}

// The orphan goes only when this game's own autosave has taken its place.
static bool finish_recovery(Game *game, Error *error) {
    Session *session = game->session;
    session->saved_revision = ~editor_revision(session->editor);
    session->noticed_stamp = source_stamp(text_string(&session->opened.path));
    if (!filing_autosave(session, error)) {
        return false;
    }
    files_drop_orphan(game);
    return true;
}

static void start_waiting(Game *game) {
    Opened opened = game->files.waiting;
    Arrival arrival = game->files.arrival;
    game->files.waiting = (Opened){0};
    Error error;
    if (!game_adopt(game, &opened, &error) ||
        (arrival != ARRIVAL_PLAYING && !game_toggle_editing(game, &error)) ||
        (arrival == ARRIVAL_RECOVERED && !finish_recovery(game, &error))) {
        game_complain(game, &error);
    }
}

void files_proceed(Game *game) {
    Files *files = &game->files;
    const Document *waiting = files->waiting.replay.document;
    pages_close_all(game);
    game_let_go(game);
    for (int kind = 0; kind < scene_registry.count; kind++) {
        Session *session = game->sessions[kind];
        bool would_go =
            files->is_quitting || (waiting && waiting->kind == scene_registry.kinds[kind]);
        if (session && would_go && !files->waived[kind] && filing_is_unsaved(session)) {
            game_show_kind(game, kind);
            autosave(game,
                     session); // the request to quit may come from a machine that is going down
            pages_open(game, &page_unsaved);
            return;
        }
    }
    for (int kind = 0; files->is_quitting && kind < scene_registry.count; kind++) {
        if (game->sessions[kind]) {
            filing_drop_autosave(game->sessions[kind]);
        }
    }
    game->wants_quit = files->is_quitting;
    if (waiting) {
        start_waiting(game);
    }
}

void files_save_to(Game *game, const char *path) {
    Text backup = {0};
    Error error;
    if (!game_need_editor(game, &error) ||
        !filing_save(game->session, game->library, path, &backup, &error)) {
        game_complain(game, &error);
        text_free(&backup);
        return;
    }
    Error saved;
    error_write(&saved, "Saved %s%s%s", text_string(&game->session->opened.path),
                backup.length > 0 ? "\nThe earlier text is kept as " : "",
                path_name(text_string(&backup)));
    text_free(&backup);
    if (pages_hold(&game->pages, &page_unsaved)) {
        files_proceed(game);
    } else {
        pages_close_all(game);
    }
    game_tell(game, "%s", saved.message);
}

void files_save(Game *game) {
    if (filing_has_home(game->session, game->library)) {
        files_save_to(game, text_string(&game->session->opened.path));
    } else {
        files_ask_name(game);
    }
}

void files_offer_orphans(Game *game) {
    filing_list_orphans(&game->files.orphans);
    if (game->files.orphans.count > 0) {
        pages_open(game, &page_recover);
    }
}

// In place, so that the view, the pause and the editor's history all stay.
static bool take_reloaded(Session *session, const Opened *fresh, Error *error) {
    if (!session_replace_document(session, fresh->replay.document, error) ||
        (session->editor && !editor_adopt(session->editor, fresh->replay.document, error))) {
        return false;
    }
    if (session->editor) {
        session->saved_revision = session->played_revision = editor_revision(session->editor);
    }
    session->opened.stamp = fresh->stamp;
    session->opened.is_altered = fresh->is_altered;
    return true;
}

static void reload(Game *game) {
    Session *session = game->session;
    const char *path = text_string(&session->opened.path);
    if (session->editor) {
        editor_settle(session->editor);
    }
    Opened fresh = {0};
    Error error;
    if (filing_is_unsaved(session)) {
        error_write(&error,
                    "%s has changed on disk, and your unsaved edits are kept. Open it to "
                    "load it, or save, which keeps it as a backup.",
                    path);
        game_complain(game, &error);
        return;
    }
    bool loaded = opened_load(&fresh, game->library, path, &session->opened.overrides, &error);
    if (loaded && (fresh.is_replay || fresh.replay.document->kind != session->timeline.sim->kind)) {
        files_open(game, &fresh, ARRIVAL_PLAYING);
        return;
    }
    if (loaded && take_reloaded(session, &fresh, &error)) {
        game_tell(game, "Reloaded %s", path_name(path));
    } else {
        game_complain(game, &error);
    }
    opened_free(&fresh);
}

void files_tend(Game *game, double seconds) {
    Files *files = &game->files;
    files->until_watch -= seconds;
    files->until_autosave -= seconds;
    if (files->until_watch <= 0 && game->pages.depth == 0) {
        files->until_watch = WATCH_SECONDS;
        if (filing_notice_change(game->session)) {
            reload(game);
        }
    }
    // Not in the middle of a drag, which writing a large scene would jolt.
    if (files->until_autosave <= 0 && !game->button_is_down) {
        files->until_autosave = AUTOSAVE_SECONDS;
        for (int kind = 0; kind < scene_registry.count; kind++) {
            autosave(game, game->sessions[kind]);
        }
    }
}
