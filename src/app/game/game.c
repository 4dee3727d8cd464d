#include "app/game/game.h"

#include "app/files/kit_files.h"

bool game_start(Game *game, Opened *opened, GameSetup setup, Error *error) {
    *game = (Game){.library = setup.library,
                   .input = {&game->settings.keyboard, &game->viewport, &game->notice},
                   .viewport = {setup.overlays, .ui = {.unit = 1}, .camera = {.scale = 1}},
                   .keymap = {.shortcuts = game->settings.keyboard.scopes[SCOPE_SHORTCUTS].rows},
                   .timings = {.renderer = "none"},
                   .is_dirty = true};
    if (!workspace_start(&game->workspace, opened, setup.history_budget, &game->notice, error) ||
        !settings_load(&game->settings, game->library, &game->notice, error)) {
        return false;
    }
    game->workspace.kits = kit_files(game->library);
    if (!records_load(&game->records, error)) {
        notice_error(&game->notice, error);
    }
    if (setup.starts_at_home) {
        game->pages.state.gallery.opens_at_front = true;
        game_open_page(game, PAGE_HOME);
    }
    if (game->workspace.orphans.count > 0) {
        game_open_page(game, PAGE_RECOVER);
    }
    return true;
}

void game_free(Game *game) {
    clip_free(&game->clip);
    workspace_free(&game->workspace);
    pages_free(&game->pages);
    settings_free(&game->settings);
    records_free(&game->records);
}

PageContext game_page_context(const Game *game) {
    Keymap keymap = game->keymap;
    keymap.controls = keyboard_controls(&game->settings.keyboard, session_kind(game_session(game)));
    return (PageContext){game->library, &game->settings, &game->records, &game->workspace, keymap};
}

void game_open_page(Game *game, PageId page) {
    scene_input_release(&game->input, game_session(game));
    game->viewport.overlays.help = false;
    PageContext context = game_page_context(game);
    pages_open(&game->pages, &context, page);
    game->is_dirty = true;
}

bool game_is_running(const Game *game) {
    const Session *session = game_session(game);
    return !pages_stop_time(&game->pages) && !game->viewport.overlays.help &&
           !game->input.scrubbing && !game->input.rewinding && !session->paused &&
           !session->editing && session->timeline.seek_target < 0;
}

Cursor game_cursor(const Game *game) {
    if (game->input.panning) {
        return CURSOR_MOVE;
    }
    if (!game->input.state.over_scene || game_session(game)->editing) {
        return game->viewport.ui.cursor;
    }
    return game->viewport.overlays.tape ? CURSOR_CROSSHAIR : game->input.cursor;
}
