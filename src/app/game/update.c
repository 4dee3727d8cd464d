#include "app/game/update.h"

#include "app/game/commands.h"
#include "app/game/documents.h"
#include "app/game/events.h"
#include "app/game/export.h"
#include "app/game/studying.h"
#include "app/session/lesson.h"
#include "app/session/level.h"
#include "sim/lesson/trial.h"

#define WATCH_SECONDS 0.5
#define AUTOSAVE_SECONDS 2.0

static void move_in_time(Game *game, Session *session, double seconds) {
    Timeline *timeline = &session->timeline;
    Error error;
    if (timeline->seek_target >= 0) {
        session_seek_work(session);
    } else if (game->input.rewinding) {
        if (!session_run_backward(session, seconds, &error)) {
            notice_error(&game->notice, &error);
            game->input.rewinding = false;
        }
    } else if (game_is_running(game)) {
        session_run_forward(session, seconds * finale_pace(&session->finale, timeline),
                            game->viewport.overlays.plots);
    } else {
        return;
    }
    game->is_dirty = true;
    if (timeline->desync >= 0 && timeline->desync != session->told_desync) {
        session->told_desync = timeline->desync;
        opened_explain_desync(&session->opened, timeline->desync, &error);
        notice_error(&game->notice, &error);
    }
}

static void follow_level(Game *game, Session *session, double seconds) {
    static const SoundId chimes[] = {
        [LEVEL_LOST] = SOUND_LOSE, [LEVEL_WON] = SOUND_WIN, [LEVEL_RECORD] = SOUND_RECORD};
    LevelEvent event = level_follow(session, game->library, &game->records, game_is_running(game),
                                    seconds, &game->notice);
    if (event == LEVEL_RESULT_DUE) {
        if (game->pages.depth == 0) {
            game_open_page(game, PAGE_RESULT);
        }
    } else if (event != LEVEL_NOTHING) {
        game_chime(game, chimes[event]);
    }
}

static void follow_lesson(Game *game, Session *session) {
    const Sim *sim = session->timeline.sim;
    if (session_check_answer(session)) {
        bool is_right =
            trial_question(sim, sim->document->head.lesson.step, NULL) == QUESTION_RIGHT;
        game_chime(game, is_right ? SOUND_WIN : SOUND_BEEP);
    }
}

static void follow_finale(Game *game, Session *session, double seconds) {
    static const double chord[] = {0, 4.0 / 12, 7.0 / 12}; // in octaves
    Finale *finale = &session->finale;
    seconds = game_is_running(game) ? seconds : 0;
    finale_follow(finale, &session->timeline, seconds);
    if (!pages_hold(&game->pages, PAGE_RESULT)) {
        finale_stop_replay(finale);
        return;
    }
    int stars = session->timeline.sim->verdict->stars;
    int landed = result_stars_landed(stars, finale->result_age);
    finale_replay(finale, &session->timeline, seconds, session_spare_ticks(session));
    if (result_stars_landed(stars, finale->result_age) > landed) {
        game_chime(game, SOUND_STAR);
        game->chime_revs = chord[int_min(landed, COUNT_OF(chord) - 1)];
    }
}

void game_update(Game *game, double seconds) {
    game_follow_fingers(game, seconds);
    Session *session = game_session(game);
    input_state_pass_time(&game->input.state, seconds);
    // A held key acts on a paused scene too.
    game->is_dirty = game->is_dirty || input_state_holds_any(&game->input.state);
    scene_input_wait(&game->input, session, seconds);
    scene_input_control(&game->input, session, scalar_min(seconds, 0.05));
    session_tidy(session);
    move_in_time(game, session, seconds);
    if (session->editing) {
        game->is_dirty = game->is_dirty || editor_is_busy(session->editor);
        if (workspace_is_writing(&game->workspace)) {
            editor_yield_frame(session->editor);
        }
        editor_update(session->editor);
    } else {
        follow_level(game, session, seconds);
        follow_finale(game, session, seconds);
        follow_lesson(game, session);
    }
    if (!session->editing && game->pages.depth == 0) {
        game->is_dirty |=
            forecast_update(&session->forecast, session->timeline.sim, session->controller);
    }
    studying_update(game);
    if (clip_is_busy(&game->clip)) {
        export_gif_work(game);
    }
    PageContext context = game_page_context(game);
    game->is_dirty = pages_update(&game->pages, &context, seconds) || game->is_dirty;
    game_wait(game, seconds);
}

void game_wait(Game *game, double seconds) {
    Notice *notice = &game->notice;
    game->pages.age += seconds;
    game->until_watch -= seconds;
    game->until_autosave -= seconds;
    if (notice_is_shown(notice)) {
        notice->seconds -= seconds;
        game->is_dirty = game->is_dirty || !notice_is_shown(notice);
    }
    if (game->until_watch <= 0 && game->pages.depth == 0) {
        game->until_watch = WATCH_SECONDS;
        game_watch_file(game);
    }
    game->is_dirty |= workspace_write_some(&game->workspace, notice);
    // Not in the middle of a drag, which may yet be cancelled.
    if (game->until_autosave <= 0 && !game->input.button_is_down) {
        game->until_autosave = AUTOSAVE_SECONDS;
        game->is_dirty |= workspace_begin_autosaves(&game->workspace, notice);
    }
}

static void scrub_to(Game *game, Timeline *timeline, int64_t tick) {
    Error error;
    if (tick == timeline_tick(timeline)) {
        timeline_seek_cancel(timeline);
    } else if (tick != timeline->seek_target && !timeline_seek_begin(timeline, tick, &error)) {
        notice_error(&game->notice, &error);
    }
}

static void obey_scene(Game *game, const ScreenResult *result) {
    Session *session = game_session(game);
    game->viewport.camera = result->camera;
    game->viewport.stage = result->stage;
    game->input.scrubbing = result->scrubbing && game->viewport.ui.down;
    session->working_scroll = result->working_scroll;
    studying_obey(game, &result->study);
    if (result->scrubbing) {
        scrub_to(game, &session->timeline, result->scrub_tick);
    }
    if (result->has_action) {
        scene_input_act(&game->input, session, result->action);
    }
    game->viewport.overlays.help_keys ^= result->turns_help;
    game_change_lesson(game, result->lesson);
    if (result->hands_in) {
        game->pages.state.exported = EXPORTED_ANSWERS;
        game_open_page(game, PAGE_EXPORT);
    }
    game_perform(game, result->shortcut);
}

// The layout changes between fingers and a mouse, but never under a press.
static void obey_touch(Game *game, const Frame *frame) {
    Ui *ui = &game->viewport.ui;
    game->viewport.bar = frame->bar;
    touch_end_frame(&game->touch, ui);
    if (ui->is_touched != game->touch.is_wanted && !touch_is_down(&game->touch) &&
        !game->input.button_is_down) {
        ui->is_touched = game->touch.is_wanted;
        game->is_dirty = true;
    }
}

void game_obey(Game *game, const Frame *frame) {
    bool has_page = game->pages.depth > 0;
    // What a click or a slider does shows only in the frame after it.
    game->is_dirty = frame->ui.released || frame->scene.has_action;
    game->viewport.size = vec2(frame->list.width, frame->list.height);
    game->viewport.ui = frame->ui;
    ui_end(&game->viewport.ui);
    obey_touch(game, frame);
    if (frame->dismisses_notice) {
        notice_dismiss(&game->notice);
    }
    if (frame->has_scene) {
        obey_scene(game, &frame->scene);
    }
    if (has_page) {
        PageContext context = game_page_context(game);
        game_answer_page(game, pages_obey(&game->pages, &context, &frame->page, &game->notice));
    }
}

double game_idle_seconds(const Game *game) {
    const Session *session = game_session(game);
    bool is_working =
        session->editing ? editor_is_busy(session->editor)
                         : game->viewport.overlays.plots &&
                               study_is_filling(&session->study, timeline_tick(&session->timeline));
    bool is_moving = game_is_running(game) || pages_are_moving(&game->pages) ||
                     game->input.rewinding || session->timeline.seek_target >= 0 ||
                     touch_is_down(&game->touch) || input_state_holds_any(&game->input.state);
    bool is_writing = clip_is_busy(&game->clip) || workspace_is_writing(&game->workspace);
    return game->is_dirty || is_writing || is_working || is_moving ? 0 : WATCH_SECONDS;
}
