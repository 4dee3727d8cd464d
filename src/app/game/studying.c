#include "app/game/studying.h"

#include "formats/tables.h"

// Plots that a scene has opened go when it does.
static void follow_show(Game *game, Study *study) {
    if (study->opens_panel ? study->is_new || !game->scene_opened_plots
                           : game->scene_opened_plots) {
        game->viewport.overlays.plots = game->scene_opened_plots = study->opens_panel;
        game->is_dirty = true;
    }
    if (study->is_new && study->problem.message[0]) {
        notice_error(&game->notice, &study->problem);
    }
    study->is_new = false;
}

void studying_update(Game *game) {
    Session *session = game_session(game);
    const Overlays *overlays = &game->viewport.overlays;
    if (session->editing) {
        return;
    }
    int64_t steps = session->timeline.scout_steps;
    follow_show(game, &session->study);
    study_update(&session->study, &session->timeline,
                 (StudyNeeds){overlays->plots, overlays->xray,
                              game_is_running(game) || game->input.rewinding,
                              session_spare_ticks(session) / 2 + 1});
    game->is_dirty = game->is_dirty || session->timeline.scout_steps != steps;
}

static void copy_results(Game *game, const Results *results) {
    const Clipboard *clipboard = &game->viewport.ui.clipboard;
    Text text = {0};
    tables_write_results(results, "\t", &text);
    if (clipboard->write && !text.failed) {
        clipboard->write(clipboard->context, text_string(&text));
        notice_tell(&game->notice, "The table is copied. Paste it into a spreadsheet.");
    } else {
        notice_tell(&game->notice, "The table could not be copied. Export it instead.");
    }
    text_free(&text);
}

void studying_obey(Game *game, const StudyResult *result) {
    Session *session = game_session(game);
    study_obey(&session->study, session->timeline.sim, result);
    if (result->command == STUDY_COPY_ROWS) {
        copy_results(game, &session->study.results);
    }
    // What a drag has changed shows only in the frame after it.
    game->is_dirty = game->is_dirty || result->view.dragged > 0 || result->view.is_resizing;
}
