// What each shortcut does, whether it came from a key or a button.
#include "app/game.h"

#include "app/keepsakes.h"

static void change_scene(Game *game, int way) {
    const Session *session = game->session;
    int count = 0;
    int first = library_range(game->library, session->timeline.sim->kind, &count);
    if (count > 0) {
        // From a file of the player's own, the neighbours are the last scene and the first.
        int place = session->opened.shipped >= 0 ? session->opened.shipped - first
                    : way > 0                    ? -1
                                                 : 0;
        game_open(game, library_scene(game->library, first + (place + way + count) % count)->name);
    }
}

static bool step(Session *session, int way, Error *error) {
    Timeline *timeline = &session->timeline;
    int64_t from = timeline->seek_target >= 0 ? timeline->seek_target : timeline_tick(timeline);
    session->paused = true;
    if (way > 0 && timeline->seek_target < 0) {
        timeline_step(timeline);
        return true;
    }
    if (!timeline_seek_begin(timeline, from + way, error)) {
        return false;
    }
    timeline_seek_work(timeline, session_spare_ticks(session));
    return true;
}

// Backs out of one thing, the most recent or pressing first. With nothing left, it opens the menu.
static void cancel(Game *game) {
    Overlays *overlays = &game->overlays;
    bool *layers[] = {&overlays->help, &overlays->tape, &overlays->plots, &overlays->bare};
    if (game->session->timeline.seek_target >= 0) {
        timeline_seek_cancel(&game->session->timeline);
        return;
    }
    if (game->message_seconds > 0 && game->message_is_error && !overlays->help) {
        game->message_seconds = 0;
        return;
    }
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (*layers[i]) {
            *layers[i] = false;
            return;
        }
    }
    pages_open(game, &page_pause);
}

static bool *overlay_of(Overlays *overlays, Shortcut shortcut) {
    bool *flags[SHORTCUT_COUNT] = {
        [SHORTCUT_XRAY] = &overlays->xray,      [SHORTCUT_PLOTS] = &overlays->plots,
        [SHORTCUT_GRID] = &overlays->grid,      [SHORTCUT_TAPE] = &overlays->tape,
        [SHORTCUT_HELP] = &overlays->help,      [SHORTCUT_BARE] = &overlays->bare,
        [SHORTCUT_TIMINGS] = &overlays->timings};
    return flags[shortcut];
}

static bool perform(Game *game, Shortcut shortcut, Error *error) {
    Session *session = game->session;
    switch (shortcut) {
    case SHORTCUT_PREVIOUS_SCENE:
    case SHORTCUT_NEXT_SCENE:
        change_scene(game, shortcut == SHORTCUT_NEXT_SCENE ? 1 : -1);
        return true;
    case SHORTCUT_RESTART:
        return session_restart(session, error);
    case SHORTCUT_PAUSE:
        session->paused = !session->paused;
        session->owed_ticks = 1; // a paused frame shows the present tick in full
        return true;
    case SHORTCUT_STEP:
    case SHORTCUT_STEP_BACK:
        return step(session, shortcut == SHORTCUT_STEP ? 1 : -1, error);
    case SHORTCUT_TAKE_OVER:
        session_take_over(session);
        return true;
    case SHORTCUT_SLOWER:
    case SHORTCUT_FASTER:
        session->speed_steps += shortcut == SHORTCUT_FASTER ? 1 : -1;
        session->speed_steps = int_clamp(session->speed_steps, SLOWEST_STEPS, FASTEST_STEPS);
        return true;
    case SHORTCUT_RESET_VIEW:
        session->lens = (Lens){0};
        return true;
    case SHORTCUT_FULL_SCREEN:
        game->preferences.full_screen = !game->preferences.full_screen;
        game_change_preferences(game);
        return true;
    case SHORTCUT_SAVE_REPLAY:
        return keepsake_save_replay(game, error);
    case SHORTCUT_EDIT:
        return game_toggle_editing(game, error);
    case SHORTCUT_KEEP:
        return game_keep_moment(game, error);
    case SHORTCUT_EXPORT_PLOT:
        return keepsake_save_plot(game, error);
    case SHORTCUT_SCREENSHOT:
        return keepsake_save_screenshot(game, error);
    case SHORTCUT_CANCEL:
        cancel(game);
        return true;
    default:
        return true;
    }
}

// Those that lead to a page or a question. False for any other.
static bool lead_away(Game *game, Shortcut shortcut) {
    static const Page *const pages[SHORTCUT_COUNT] = {
        [SHORTCUT_HOME] = &page_home, [SHORTCUT_MENU] = &page_pause, [SHORTCUT_FILE] = &page_file};
    static void (*const requests[SHORTCUT_COUNT])(Game *) = {[SHORTCUT_NEW] = files_ask_kind,
                                                             [SHORTCUT_OPEN] = files_browse,
                                                             [SHORTCUT_SAVE] = files_save,
                                                             [SHORTCUT_SAVE_AS] = files_ask_name,
                                                             [SHORTCUT_QUIT] = files_quit};
    if (pages[shortcut]) {
        pages_open(game, pages[shortcut]);
    } else if (requests[shortcut]) {
        requests[shortcut](game);
    }
    return pages[shortcut] || requests[shortcut];
}

void game_perform(Game *game, Shortcut shortcut) {
    if (shortcut == SHORTCUT_NONE) {
        return;
    }
    game->is_dirty = true;
    bool *overlay = overlay_of(&game->overlays, shortcut);
    Error error;
    if (overlay) {
        *overlay = !*overlay;
        if (shortcut == SHORTCUT_TAPE && *overlay) {
            game_tell(game, "Drag to measure a distance and an angle.");
        }
    } else if (shortcut < SHORTCUT_TAB + SHORTCUT_TABS) {
        game_show_kind(game, shortcut - SHORTCUT_TAB);
    } else if (!lead_away(game, shortcut) && !perform(game, shortcut, &error)) {
        game_complain(game, &error);
    }
}
