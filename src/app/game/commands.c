#include "app/game/commands.h"

#include "app/files/campaign.h"
#include "app/game/documents.h"
#include "app/game/export.h"
#include "app/game/share.h"
#include "app/session/lesson.h"
#include "platform/browser.h"

static void change_scene(Game *game, int way) {
    const Session *session = game_session(game);
    int count = 0;
    int first = library_range(game->library, session_kind(session), &count);
    if (count > 0) {
        // From a file of the player's own, the neighbours are the last scene and the first.
        int place = session->opened.shipped >= 0 ? session->opened.shipped - first
                    : way > 0                    ? -1
                                                 : 0;
        for (int tried = 0; tried < count; tried++) {
            place = (place + way + count) % count;
            if (campaign_stars_lacking(game->library, &game->records, first + place) == 0) {
                game_open(game, library_scene(game->library, first + place)->name);
                return;
            }
        }
    }
}

static bool start_editing(Game *game, Error *error) {
    Session *session = game_session(game);
    if (!session_need_editor(session, &game->workspace.clipping, &game->workspace.kits, error)) {
        return false;
    }
    scene_input_release(&game->input, session);
    timeline_seek_cancel(&session->timeline);
    game->input.scrubbing = false;
    session->editing = true;
    return true;
}

static bool toggle_editing(Game *game, Error *error) {
    Session *session = game_session(game);
    notice_dismiss(&game->notice);
    if (!session->editing) {
        return start_editing(game, error);
    }
    const Document *edited = editor_document(session->editor, error);
    if (!edited) {
        notice_tell(&game->notice, "Mend what is wrong, or undo it, and then play.");
        return true;
    }
    if (editor_revision(session->editor) != session->played_revision) {
        if (!session_replace_document(session, edited, error)) {
            return false;
        }
        study_open(&session->study, session->timeline.sim);
        session->played_revision = editor_revision(session->editor);
        session->paused = edited->head.has_lesson;
    }
    session->editing = false;
    return true;
}

static bool keep_moment(Game *game, Error *error) {
    Session *session = game_session(game);
    if (!start_editing(game, error)) {
        return false;
    }
    bool has_unplayed_edits = editor_revision(session->editor) != session->played_revision;
    Document *moment = sim_capture(session->timeline.sim);
    if (!moment) {
        return error_set(error, "there is not enough memory to keep this moment");
    }
    bool kept = editor_adopt(session->editor, moment, error);
    bool lost_lesson = session->timeline.sim->trial && !moment->head.has_lesson;
    document_destroy(moment);
    if (kept) {
        notice_tell(&game->notice,
                    "The scene now starts as it stood at %.2f s%s. Undo takes that back.",
                    sim_time(session->timeline.sim),
                    has_unplayed_edits ? ", without the edits made since"
                    : lost_lesson      ? ", without its lesson"
                                       : "");
    }
    return kept;
}

// Backs out of one thing, the most recent or pressing first. With nothing left, it opens the menu.
static void cancel(Game *game) {
    Timeline *timeline = &game_session(game)->timeline;
    Overlays *overlays = &game->viewport.overlays;
    bool *layers[] = {&overlays->help, &overlays->tape, &overlays->plots, &overlays->bare};
    if (timeline->seek_target >= 0) {
        timeline_seek_cancel(timeline);
        return;
    }
    if (notice_is_shown(&game->notice) && game->notice.is_error && !overlays->help) {
        notice_dismiss(&game->notice);
        return;
    }
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (*layers[i]) {
            *layers[i] = false;
            return;
        }
    }
    game_open_page(game, PAGE_PAUSE);
}

static bool *overlay_of(Overlays *overlays, Shortcut shortcut) {
    bool *flags[SHORTCUT_COUNT] = {
        [SHORTCUT_XRAY] = &overlays->xray,       [SHORTCUT_PLOTS] = &overlays->plots,
        [SHORTCUT_GRID] = &overlays->grid,       [SHORTCUT_TAPE] = &overlays->tape,
        [SHORTCUT_HELP] = &overlays->help,       [SHORTCUT_BARE] = &overlays->bare,
        [SHORTCUT_TIMINGS] = &overlays->timings, [SHORTCUT_TOOLS] = &overlays->tools};
    return flags[shortcut];
}

static bool perform(Game *game, Shortcut shortcut, Error *error) {
    Session *session = game_session(game);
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
        return session_step(session, shortcut == SHORTCUT_STEP ? 1 : -1, error);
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
        settings_step(&game->settings, field_find(&preferences_table, "full_screen"), 1,
                      &game->notice);
        return true;
    case SHORTCUT_EDIT:
        return toggle_editing(game, error);
    case SHORTCUT_KEEP:
        return keep_moment(game, error);
    case SHORTCUT_SAVE_REPLAY:
        return export_replay(game, error);
    case SHORTCUT_EXPORT_PLOT:
        game->pages.state.exported =
            session->study.view.shows_results && game->viewport.overlays.plots ? EXPORTED_RESULTS
                                                                               : EXPORTED_PLOTS;
        game_open_page(game, PAGE_EXPORT);
        return true;
    case SHORTCUT_SCREENSHOT:
        return export_screenshot(game, error);
    case SHORTCUT_SAVE_GIF:
        return export_gif(game, error);
    case SHORTCUT_CANCEL:
        cancel(game);
        return true;
    case SHORTCUT_SAVE:
        game_save(game, NULL);
        return true;
    case SHORTCUT_QUIT:
        game_quit(game);
        return true;
    default:
        return true;
    }
}

void game_perform(Game *game, Shortcut shortcut) {
    static const PageId pages[SHORTCUT_COUNT] = {
        [SHORTCUT_HOME] = PAGE_HOME, [SHORTCUT_MENU] = PAGE_PAUSE,
        [SHORTCUT_FILE] = PAGE_FILE, [SHORTCUT_NEW] = PAGE_NEW,
        [SHORTCUT_OPEN] = PAGE_OPEN, [SHORTCUT_SAVE_AS] = PAGE_SAVE_AS};
    if (shortcut == SHORTCUT_NONE) {
        return;
    }
    bool *overlay = overlay_of(&game->viewport.overlays, shortcut);
    Error error;
    if (overlay) {
        *overlay = !*overlay;
        game->viewport.overlays.help_keys &= shortcut != SHORTCUT_HELP;
        if (shortcut == SHORTCUT_TAPE && *overlay) {
            notice_tell(&game->notice, "Drag to measure a distance and an angle.");
        }
    } else if (shortcut < SHORTCUT_TAB + SHORTCUT_TABS) {
        game_show_kind(game, shortcut - SHORTCUT_TAB);
    } else if (pages[shortcut] != PAGE_NONE) {
        game_open_page(game, pages[shortcut]);
    } else if (!perform(game, shortcut, &error)) {
        notice_error(&game->notice, &error);
    }
}

void game_change_lesson(Game *game, LessonChange change) {
    Error error;
    if (!session_change_lesson(game_session(game), change, &error)) {
        notice_tell(&game->notice, "%s", error.message);
    }
    game->is_dirty = game->is_dirty || change.type != LESSON_NO_CHANGE;
}

void game_export(Game *game, Shared what) {
    Error error;
    if ((what == SHARED_SCENE ? export_scene : export_replay)(game, &error)) {
        pages_close_all(&game->pages);
    } else {
        notice_error(&game->notice, &error);
    }
    game->is_dirty = true;
}

static void export_as_named(Game *game, Exported what) {
    Error error;
    if (export_named(game, what, game->pages.state.name.text, &error)) {
        pages_close_all(&game->pages);
    } else {
        notice_error(&game->notice, &error);
    }
}

void game_answer_page(Game *game, PageOutcome outcome) {
    const Request *request = &outcome.request;
    if (outcome.has_chosen || outcome.has_moved) {
        game_chime(game, outcome.has_chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    }
    switch (request->type) {
    case REQUEST_SHORTCUT:
        game_perform(game, (Shortcut)request->number);
        break;
    case REQUEST_OPEN:
        game_open(game, request->path);
        break;
    case REQUEST_OPEN_SEEDED:
        game_open_seeded(game, request->path, request->seed);
        break;
    case REQUEST_SAVE:
        game_save(game, request->path);
        break;
    case REQUEST_NEW:
        game_open_new(game, request->number);
        break;
    case REQUEST_DISCARD_EDITS:
        game_discard_edits(game, request->number);
        break;
    case REQUEST_RECOVER:
    case REQUEST_DROP_ORPHAN:
        game_recover(game, request->type == REQUEST_RECOVER);
        break;
    case REQUEST_SHARE:
        share_link(game, (Shared)request->number);
        break;
    case REQUEST_EXPORT_NAMED:
        export_as_named(game, (Exported)request->number);
        break;
    case REQUEST_PICK_FILE:
    case REQUEST_SHOW_LICENCES:
        if (SYSTEM_IS_BROWSER) {
            (request->type == REQUEST_PICK_FILE ? browser_pick_file : browser_show_licences)();
        }
        break;
    case REQUEST_STEP_SETTING:
        settings_step(&game->settings, &preferences_table.rows[request->number], request->way,
                      &game->notice);
        break;
    case REQUEST_REBIND:
        settings_rebind(&game->settings, request->number / SCOPE_MAX_ROWS,
                        request->number % SCOPE_MAX_ROWS, request->key, &game->notice);
        break;
    case REQUEST_RESET_KEYS:
        settings_reset_keys(&game->settings, &game->notice);
        break;
    default:
        break;
    }
}
