#include "app/game/frame.h"

#include "scenes/registry.h"

Screen frame_screen(const Timeline *timeline, const Opened *opened, const Library *library) {
    Screen screen = {&scene_registry,      NULL,       timeline,
                     opened_title(opened), .speed = 1, .view = {.blend = 1}};
    const ShippedScene *scene =
        opened->shipped >= 0 ? library_scene(library, opened->shipped) : NULL;
    if (scene && scene->sort == SORT_LEVEL) {
        screen.scene_number = scene->number;
        screen.scene_count = library_count(library, scene->kind, SORT_LEVEL);
    }
    return screen;
}

static Screen screen_of(const Game *game, const Keymap *keymap) {
    const Session *session = game_session(game);
    Screen screen = frame_screen(&session->timeline, &session->opened, game->library);
    screen.is_unsaved = session_is_unsaved(session);
    screen.has_message = notice_is_shown(&game->notice);
    screen.keymap = keymap;
    screen.paused = session->paused;
    screen.rewinding = game->input.rewinding;
    screen.scrubbing = game->input.scrubbing;
    screen.speed = session_speed(session);
    screen.slow_share = game_is_running(game) ? slowdown_share(&session->slowdown) : 0;
    screen.view = (View){.blend = game_is_running(game) ? session->owed_ticks : 1,
                         .reduced_motion = game->settings.preferences.reduced_motion,
                         .has_selection = session->study.has_selection,
                         .selection = session->study.selection,
                         .controller = session->controller};
    screen.editor = session->editing ? session->editor : NULL;
    screen.sidebar = &game_session(game)->sidebar;
    screen.preview = &session->forecast.preview;
    screen.lens = session->lens;
    screen.tape = session->tape;
    screen.overlays = game->viewport.overlays;
    screen.study = &session->study;
    screen.timings = game->timings;
    screen.timings.tick = session->tick_cost;
    screen.working_scroll = session->working_scroll;
    screen.spotlight = finale_spotlight(&session->finale, &session->timeline, screen.view.blend);
    return screen;
}

static ScreenResult draw_scene(const Game *game, const Keymap *keymap, Ui *ui) {
    Screen screen = screen_of(game, keymap);
    return screen_draw(&screen, ui);
}

// The instant replay, in the room that the result's card leaves.
static ScreenResult draw_replay(const Game *game, const Keymap *keymap, Ui *ui) {
    const Finale *finale = &game_session(game)->finale;
    const Timeline *replay = finale_replay_shown(finale);
    Screen screen = screen_of(game, keymap);
    screen.overlays = (Overlays){.bare = true};
    screen.view.controller = NULL;
    screen.view.is_rerun = true;
    if (replay) {
        screen.timeline = replay;
        screen.view.blend = finale->owed_ticks;
        screen.spotlight = finale_spotlight(finale, replay, finale->owed_ticks);
    }
    Box whole = ui->bounds;
    result_cut(&ui->bounds);
    Box room = ui->bounds;
    ScreenResult result = screen_draw(&screen, ui);
    ui->bounds = whole;
    celebration_draw_replay_tag(ui, room, finale->showing_age, screen.view.reduced_motion);
    return result;
}

static void draw_celebration(const Game *game, const Ui *ui) {
    const Session *session = game_session(game);
    const Verdict *verdict = session->timeline.sim->verdict;
    bool is_still = game->settings.preferences.reduced_motion;
    if (session->finale.ending != STATUS_WON || !game_is_running(game)) {
        return;
    }
    if (!is_still) {
        celebration_draw_confetti(ui, verdict->stars, session->finale.age);
    }
    if (session->attempt.result_wait > 0) {
        celebration_draw_banner(ui, verdict->keeps_score ? verdict->score_text : "Cleared!",
                                session->finale.age, is_still);
    }
}

static TouchBarView view_touch_bar(const Game *game) {
    const Session *session = game_session(game);
    TouchBarView view = {session->editing ? NULL : session->timeline.sim, session->paused};
    touch_light_buttons(&game->touch, &view);
    if (game->viewport.overlays.grid) {
        view.lit[view.lit_count++] = (TouchButton){TOUCH_SHORTCUT, SHORTCUT_GRID};
    }
    if (game->viewport.overlays.tape) {
        view.lit[view.lit_count++] = (TouchButton){TOUCH_SHORTCUT, SHORTCUT_TAPE};
    }
    return view;
}

// The scene makes do with what the touch bar leaves, but the help needs all of the room.
static void draw_scene_and_bar(const Game *game, const Keymap *keymap, Frame *frame) {
    Ui *ui = &frame->ui;
    if (!ui->is_touched || game->viewport.overlays.help) {
        frame->scene = draw_scene(game, keymap, ui);
        return;
    }
    TouchBarView view = view_touch_bar(game);
    Box whole = ui->bounds;
    Box strip = ui_cut_bottom(&ui->bounds, touch_bar_height(&view));
    frame->scene = draw_scene(game, keymap, ui);
    ui->bounds = whole;
    touch_bar_draw(&view, ui, strip, &frame->bar);
}

void game_draw(const Game *game, int width, int height, Frame *frame) {
    const Settings *settings = &game->settings;
    const Notice *notice = &game->notice;
    PageContext context = game_page_context(game);
    PageId page = pages_top(&game->pages);
    *frame = (Frame){frame->list, game->viewport.ui, .has_scene = page != PAGE_HOME};
    Ui *ui = &frame->ui;
    // Upright, the editor's panels would leave no stage.
    bool is_enlarged = ui->is_touched && (width > height || !game_session(game)->editing);
    ui_begin(ui, &frame->list, width, height, &settings->palette,
             settings->preferences.interface_scale * (is_enlarged ? TOUCH_SCALE : 1));
    ui->blocked = page != PAGE_NONE;
    if (frame->has_scene && pages_hold(&game->pages, PAGE_RESULT)) {
        frame->scene = draw_replay(game, &context.keymap, ui);
    } else if (frame->has_scene) {
        draw_scene_and_bar(game, &context.keymap, frame);
    }
    draw_celebration(game, ui);
    if (page != PAGE_NONE) {
        frame->page = pages_draw(&game->pages, &context, ui);
        frame->bar.count = 0;
    }
    if (ui->is_touched && page != PAGE_NONE && page != PAGE_HOME) {
        TouchBarView view = view_touch_bar(game);
        touch_bar_draw_back(&view, ui, &frame->bar);
    }
    ui->blocked = false;
    frame->dismisses_notice =
        notice_is_shown(notice) &&
        message_draw(notice->text.message, notice->is_error,
                     game_session(game)->editing ? EDITOR_TOOLBAR_HEIGHT : 0, ui);
}
