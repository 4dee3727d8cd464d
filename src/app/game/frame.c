#include "app/game/frame.h"

#include "scenes/registry.h"

Screen frame_screen(const Timeline *timeline, const Opened *opened, const Library *library) {
    Screen screen = {&scene_registry,      NULL,       timeline,
                     opened_title(opened), .speed = 1, .view = {.blend = 1}};
    int first = library_range(library, timeline->sim->kind, &screen.scene_count);
    screen.scene_number = opened->shipped >= 0 ? opened->shipped - first + 1 : 0;
    return screen;
}

static ScreenResult draw_scene(const Game *game, const Keymap *keymap, Ui *ui) {
    const Session *session = game_session(game);
    Screen screen = frame_screen(&session->timeline, &session->opened, game->library);
    screen.is_unsaved = session_is_unsaved(session);
    screen.has_message = notice_is_shown(&game->notice);
    screen.keymap = keymap;
    screen.paused = session->paused;
    screen.rewinding = game->input.rewinding;
    screen.speed = session_speed(session);
    screen.view = (View){.blend = game_is_running(game) ? session->owed_ticks : 1,
                         .reduced_motion = game->settings.preferences.reduced_motion,
                         .has_selection = session->series.of_body,
                         .selection = session->series.id,
                         .controller = session->controller};
    screen.editor = session->editing ? session->editor : NULL;
    screen.lens = session->lens;
    screen.tape = session->tape;
    screen.overlays = game->viewport.overlays;
    screen.series = &session->series;
    screen.timings = game->timings;
    screen.timings.tick = session->tick_cost;
    screen.working_scroll = session->working_scroll;
    return screen_draw(&screen, ui);
}

void game_draw(const Game *game, int width, int height, Frame *frame) {
    const Settings *settings = &game->settings;
    const Notice *notice = &game->notice;
    PageContext context = game_page_context(game);
    PageId page = pages_top(&game->pages);
    *frame = (Frame){frame->list, game->viewport.ui, .has_scene = page != PAGE_HOME};
    Ui *ui = &frame->ui;
    ui_begin(ui, &frame->list, width, height, &settings->palette,
             settings->preferences.interface_scale);
    ui->blocked = page != PAGE_NONE;
    if (frame->has_scene) {
        frame->scene = draw_scene(game, &context.keymap, ui);
    }
    if (page != PAGE_NONE) {
        frame->page = pages_draw(&game->pages, &context, ui);
    }
    ui->blocked = false;
    frame->dismisses_notice =
        notice_is_shown(notice) &&
        message_draw(notice->text.message, notice->is_error,
                     game_session(game)->editing ? EDITOR_TOOLBAR_HEIGHT : 0, ui);
}
