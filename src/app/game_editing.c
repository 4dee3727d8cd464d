// Switching between playing and editing, and sending the editor its events.
#include "app/game.h"

#include "system/system.h"

bool game_need_editor(Game *game, Error *error) {
    Session *session = game->session;
    if (!session->editor) {
        session->editor = editor_create(session->opened.replay.document,
                                        (EditorSetup){system_seconds, &game->clipping}, error);
        session->played_revision = session->editor ? editor_revision(session->editor) : 0;
        session->saved_revision = session->played_revision;
    }
    return session->editor;
}

static void leave_play(Game *game) {
    game_let_go(game);
    timeline_seek_cancel(&game->session->timeline);
    game->scrubbing = false;
    game->session->editing = true;
}

bool game_toggle_editing(Game *game, Error *error) {
    Session *session = game->session;
    game->message_seconds = 0;
    if (!game_need_editor(game, error)) {
        return false;
    }
    if (!session->editing) {
        leave_play(game);
        return true;
    }
    const Document *edited = editor_document(session->editor, error);
    if (!edited) {
        game_tell(game, "Mend what is wrong, or undo it, and then play.");
        return true;
    }
    if (editor_revision(session->editor) != session->played_revision) {
        if (!session_replace_document(session, edited, error)) {
            return false;
        }
        session->played_revision = editor_revision(session->editor);
        session->paused = false;
        game->told_departure = session->timeline.departure;
    }
    session->editing = false;
    return true;
}

bool game_keep_moment(Game *game, Error *error) {
    Session *session = game->session;
    if (!game_need_editor(game, error)) {
        return false;
    }
    bool has_unplayed_edits = editor_revision(session->editor) != session->played_revision;
    leave_play(game);
    Document *moment = sim_capture(session->timeline.sim);
    bool kept = moment ? editor_adopt(session->editor, moment, error)
                       : error_set(error, "there is not enough memory to keep this moment");
    document_destroy(moment);
    if (kept) {
        game_tell(game, "The scene now starts as it stood at %.2f s%s. Undo takes that back.",
                  sim_time(session->timeline.sim),
                  has_unplayed_edits ? ", without the edits made since" : "");
    }
    return kept;
}

// Time stands still in the editor, which has its own ways to measure and to move the view.
static bool is_for_play(Shortcut shortcut) {
    return (shortcut >= SHORTCUT_RESTART && shortcut <= SHORTCUT_SAVE_REPLAY) ||
           (shortcut >= SHORTCUT_XRAY && shortcut <= SHORTCUT_RESET_VIEW) ||
           shortcut == SHORTCUT_BARE || shortcut == SHORTCUT_TIMINGS;
}

bool game_edit_event(Game *game, const InputEvent *event) {
    if (!game->session->editing || game->pages.depth > 0) {
        return false;
    }
    bool is_for_help = game->overlays.help && event->key != KEY_NONE && event->key < KEY_MOUSE_LEFT;
    if (!is_for_help && editor_event(game->session->editor, &game->ui, event)) {
        return true;
    }
    return !input_is_command(event, event->letter) &&
           is_for_play(keyboard_shortcut(&game->keyboard, event->key));
}
