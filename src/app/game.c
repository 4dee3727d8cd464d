#include "app/game.h"

#include "app/filing.h"
#include "app/screenshot.h"
#include "scenes/registry.h"

#include <stdarg.h>
#include <stdio.h>

#define MESSAGE_SECONDS 4.0
#define ERROR_SECONDS 15.0

static void show_session(Game *game, Session *session) {
    if (game->session && game->session != session) {
        // The scene that is left must not keep a held throttle or a grabbed ball.
        game_let_go(game);
        timeline_rest(&game->session->timeline);
    }
    game->session = session;
    game->keymap.controls =
        game->keyboard.scopes[registry_index(&scene_registry, session->timeline.sim->kind)].rows;
    game->told_departure = session->timeline.departure;
    game->message_seconds = 0;
    game->is_dirty = true;
}

bool game_adopt(Game *game, Opened *opened, Error *error) {
    Session *session = session_create(opened, game->history_budget, error);
    if (!session) {
        return false;
    }
    int kind = registry_index(&scene_registry, session->timeline.sim->kind);
    show_session(game, session);
    if (game->sessions[kind]) {
        filing_drop_autosave(game->sessions[kind]);
    }
    session_destroy(game->sessions[kind]);
    game->sessions[kind] = session;
    if (session->opened.is_replay && !session->opened.replay.is_whole) {
        game_tell(game, "This replay was cut short. It plays as far as it goes.");
    }
    return true;
}

static bool load_palette(Game *game, Error *error) {
    return library_palette(game->library, game->preferences.theme == THEME_LIGHT, &game->palette,
                           error);
}

bool game_start(Game *game, const Library *library, Opened *opened, const Options *options,
                Error *error) {
    *game = (Game){.library = library,
                   .keymap = {.shortcuts = game->keyboard.scopes[SCOPE_SHORTCUTS].rows},
                   .history_budget = (size_t)options->history_mib << 20,
                   .camera = {.scale = 1},
                   .ui = {.unit = 1},
                   .overlays = {.xray = options->xray, .bare = options->bare},
                   .timings = {.renderer = "none"}};
    if (!game_adopt(game, opened, error)) {
        return false;
    }
    Error trouble;
    if (!preferences_load(&game->preferences, &trouble)) {
        game_complain(game, &trouble);
    }
    if (!records_load(&game->records, &trouble)) {
        game_complain(game, &trouble);
    }
    keyboard_load(&game->keyboard, &game->preferences);
    if (options->files.count == 0) {
        pages_open(game, &page_home);
    }
    files_offer_orphans(game);
    return load_palette(game, error);
}

void game_change_preferences(Game *game) {
    Error error;
    if (!load_palette(game, &error) || !preferences_save(&game->preferences, &error)) {
        game_complain(game, &error);
    }
}

void game_free(Game *game) {
    for (int i = 0; i < COUNT_OF(game->sessions); i++) {
        session_destroy(game->sessions[i]);
    }
    files_free(&game->files);
    pages_free(&game->pages);
    preferences_free(&game->preferences);
    records_free(&game->records);
    clipping_free(&game->clipping);
    draw_free(&game->list);
}

void game_open(Game *game, const char *name) {
    Opened opened;
    Error error;
    if (!opened_load(&opened, game->library, name, NULL, &error)) {
        opened_free(&opened);
        game_complain(game, &error);
    } else {
        files_open(game, &opened, ARRIVAL_PLAYING);
    }
}

void game_show_kind(Game *game, int kind) {
    if (game->sessions[kind]) {
        show_session(game, game->sessions[kind]);
    } else if (kind < scene_registry.count) {
        int first = library_find(game->library, scene_registry.kinds[kind]->name);
        game_open(game, first >= 0 ? library_scene(game->library, first)->name
                                   : scene_registry.kinds[kind]->name);
    }
}

void game_tell(Game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->message.message, sizeof game->message.message, format, arguments);
    va_end(arguments);
    game->message_is_error = false;
    game->message_seconds = MESSAGE_SECONDS;
    game->is_dirty = true;
}

void game_complain(Game *game, const Error *error) {
    fprintf(stderr, "%s\n", error->message);
    game_tell(game, "%s", error->message);
    game->message_is_error = true;
    game->message_seconds = ERROR_SECONDS;
}

static void act(Game *game, Action action) {
    Error error;
    if (!session_act(game->session, action, &error)) {
        game_tell(game, "%s", error.message);
    }
    game->is_dirty = true;
}

void game_control(Game *game, double seconds) {
    Session *session = game->session;
    const SceneKind *kind = session->timeline.sim->kind;
    Controls controls = hands_read(&game->hands, session->timeline.sim, game->keymap.controls,
                                   &game->camera, game->ui.unit, seconds);
    controls.stage = box_between(camera_to_world(&game->camera, game->stage.min),
                                 camera_to_world(&game->camera, game->stage.max));
    if (session->editing || game->rewinding || game->scrubbing ||
        session->timeline.seek_target >= 0) {
        return;
    }
    if (session_is_replaying(session)) {
        bool touched = false;
        for (int i = 0; i < kind->control_count; i++) {
            touched = touched || controls.of[i].pressed || controls.of[i].amount > 0;
        }
        game->scene_cursor = CURSOR_ARROW;
        if (!touched) {
            return;
        }
        session_take_over(session);
    }
    Intent intent = {0};
    kind->control(session->timeline.sim, &controls, session->controller, &intent);
    game->scene_cursor = intent.cursor;
    for (int i = 0; i < intent.count; i++) {
        act(game, intent.actions[i]);
    }
}

bool game_is_running(const Game *game) {
    const Page *page = pages_top(&game->pages);
    return (!page || page->runs_behind) && !game->session->paused && !game->overlays.help &&
           !game->scrubbing && !game->rewinding && game->session->timeline.seek_target < 0 &&
           !game->session->editing;
}

static void move_in_time(Game *game, double seconds) {
    Session *session = game->session;
    Timeline *timeline = &session->timeline;
    Error error;
    if (timeline->seek_target >= 0) {
        timeline_seek_work(timeline, 2 * (int64_t)session_spare_ticks(session));
    } else if (game->rewinding) {
        if (!session_run_backward(session, seconds, &error)) {
            game_complain(game, &error);
            game->rewinding = false;
        }
    } else if (game_is_running(game)) {
        session_run_forward(session, seconds, game->overlays.plots);
    } else {
        return;
    }
    game->is_dirty = true;
    if (timeline->departure >= 0 && timeline->departure != game->told_departure) {
        game->told_departure = timeline->departure;
        opened_explain_departure(&session->opened, timeline->departure, &error);
        game_complain(game, &error);
    }
}

void game_update(Game *game, double seconds) {
    Session *session = game->session;
    hands_pass_time(&game->hands, seconds);
    game_control(game, scalar_min(seconds, 0.05));
    move_in_time(game, seconds);
    if (session->editing) {
        game->is_dirty = game->is_dirty || editor_is_busy(session->editor);
        editor_update(session->editor);
    } else {
        game_follow_level(game, seconds);
    }
    if (game->overlays.plots && !session->editing) {
        int64_t steps = session->timeline.scout_steps;
        series_fill(&session->series, &session->timeline, session_spare_ticks(session) / 2 + 1);
        game->is_dirty = game->is_dirty || session->timeline.scout_steps != steps;
    }
    game_wait(game, seconds);
}

void game_wait(Game *game, double seconds) {
    game->pages.age += seconds;
    files_tend(game, seconds);
    if (game->message_seconds > 0) {
        game->message_seconds -= seconds;
        game->is_dirty = game->is_dirty || game->message_seconds <= 0;
    }
}

static void obey_widgets(Game *game, const ScreenResult *result) {
    Session *session = game->session;
    Error error;
    game->scrubbing = result->scrubbing && game->ui.down;
    if (result->scrubbing && result->scrub_tick == timeline_tick(&session->timeline)) {
        timeline_seek_cancel(&session->timeline);
    } else if (result->scrubbing && result->scrub_tick != session->timeline.seek_target &&
               !timeline_seek_begin(&session->timeline, result->scrub_tick, &error)) {
        game_complain(game, &error);
    }
    if (result->has_action) {
        act(game, result->action);
    }
    if (result->plot_whole_scene) {
        series_follow(&session->series, 0, NULL);
    }
    if (result->plot_ticks > 0) {
        session->series.span = result->plot_ticks;
    }
    game_perform(game, result->shortcut);
}

static void draw_scene(Game *game) {
    Session *session = game->session;
    Screen screen = screen_of(&session->timeline, &session->opened, game->library);
    screen.is_unsaved = filing_is_unsaved(session);
    screen.has_message = game->message_seconds > 0;
    screen.keymap = &game->keymap;
    screen.paused = session->paused;
    screen.rewinding = game->rewinding;
    screen.speed = session_speed(session);
    screen.view = (View){.blend = game_is_running(game) ? session->owed_ticks : 1,
                         .reduced_motion = game->preferences.reduced_motion,
                         .has_selection = session->series.of_body,
                         .selection = session->series.id,
                         .controller = session->controller};
    screen.editor = session->editing ? session->editor : NULL;
    screen.lens = session->lens;
    screen.tape = session->tape;
    screen.overlays = game->overlays;
    screen.series = &session->series;
    screen.timings = game->timings;
    screen.timings.tick = session->tick_cost;
    screen.working_scroll = &session->working_scroll;

    ScreenResult result = screen_draw(&screen, &game->ui);
    game->camera = result.camera;
    game->stage = result.stage;
    obey_widgets(game, &result);
}

void game_draw(Game *game, int width, int height) {
    Ui *ui = &game->ui;
    // What a click does shows only in the frame after it.
    game->is_dirty = ui->released;
    ui_begin(ui, &game->list, width, height, &game->palette, game->preferences.interface_scale);
    bool has_page = game->pages.depth > 0;
    ui->muffled = has_page;
    if (pages_top(&game->pages) != &page_home) {
        draw_scene(game);
    }
    if (has_page) {
        pages_draw(game);
    }
    ui->muffled = false;
    if (game->message_seconds > 0 &&
        message_draw(game->message.message, game->message_is_error,
                     game->session->editing ? EDITOR_TOOLBAR_HEIGHT : 0, ui)) {
        game->message_seconds = 0;
    }
    ui_end(ui);
}

double game_idle_seconds(const Game *game) {
    if (game->session->editing && editor_is_busy(game->session->editor)) {
        return 0;
    }
    bool filling = !game->session->editing && game->overlays.plots &&
                   !series_is_full(&game->session->series, timeline_tick(&game->session->timeline));
    if (game->is_dirty || game_is_running(game) || game->rewinding || filling ||
        game->session->timeline.seek_target >= 0 || hands_hold_any(&game->hands)) {
        return 0;
    }
    return WATCH_SECONDS;
}

Cursor game_cursor(const Game *game) {
    if (game->panning) {
        return CURSOR_MOVE;
    }
    if (!game->hands.over_scene || game->session->editing) {
        return game->ui.cursor;
    }
    return game->overlays.tape ? CURSOR_CROSSHAIR : game->scene_cursor;
}
