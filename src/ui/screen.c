#include "ui/screen.h"

#include "ui/editor/editor.h"
#include "ui/editor/preview.h"
#include "ui/lesson_panel.h"
#include "ui/measure.h"
#include "ui/panels.h"
#include "ui/study/diagram.h"
#include "ui/study/panel.h"

#define LEVEL_BAR_HEIGHT 54.0
#define LEVEL_GAP 6.0
#define NARROWEST_STAGE 520.0

typedef struct Layout {
    Box top_bar, transport, sidebar, working, plots, hint, stage;
    bool has_sidebar;
    bool is_game; // a level with the lab put away
} Layout;

enum {
    MOST_HINT_LINES = 4
};

static const Label hint_label = {FONT_REGULAR, 13, INK_TEXT, ALIGN_CENTER};

static double hint_height(const Screen *screen, const Ui *ui, Box room) {
    const char *hint = screen->timeline->sim->document->head.hint;
    Box lines = box_at(0, 0, box_size(room).x - 2 * UI_GAP, MOST_HINT_LINES * 18);
    return hint ? label_wrapped_height(ui, lines, hint_label, hint) + 8 : 0;
}

static bool is_game(const Screen *screen) {
    const Overlays *overlays = &screen->overlays;
    return kind_is_game(screen->timeline->sim) && !overlays->tools && !overlays->bare &&
           !overlays->xray && !overlays->plots;
}

static void leave_room_for_tray(const Screen *screen, Box *room) {
    const Sim *sim = screen->timeline->sim;
    if (!screen->overlays.bare && sim->kind->tray_height) {
        ui_cut_bottom(room, sim->kind->tray_height(sim));
    }
}

// The transport comes out over the hint and the keys, so that the stage holds still when it does.
static Layout lay_out_game(const Screen *screen, const Ui *ui) {
    Layout layout = {.is_game = true};
    Box room = ui->bounds;
    layout.transport = ui_cut_bottom(&room, TRANSPORT_HEIGHT);
    room = box_grow(ui->bounds, -LEVEL_GAP);
    layout.top_bar = ui_cut_top(&room, LEVEL_BAR_HEIGHT);
    ui_cut_top(&room, LEVEL_GAP);
    ui_cut_bottom(&room, UI_ROW + 4);
    layout.hint = ui_cut_bottom(&room, hint_height(screen, ui, room));
    room.max.y = scalar_min(room.max.y - 2, layout.transport.min.y);
    leave_room_for_tray(screen, &room);
    layout.stage = room;
    return layout;
}

static Box cut_plots(const Screen *screen, Box *room) {
    Box plots = {0};
    if (screen->overlays.plots) {
        plots = ui_cut_bottom(room, study_panel_height(screen->study, *room));
        ui_cut_bottom(room, UI_GAP);
    }
    return plots;
}

static Layout lay_out_lab(const Screen *screen, const Ui *ui) {
    Layout layout = {0};
    Box room = ui->bounds;
    if (!screen->overlays.bare) {
        layout.top_bar = ui_cut_top(&room, TOP_BAR_HEIGHT);
        layout.transport = ui_cut_bottom(&room, TRANSPORT_HEIGHT);
    }
    room = box_grow(room, -UI_GAP);
    if (screen->overlays.xray) {
        layout.working = ui_cut_right(&room, WORKING_WIDTH);
        ui_cut_right(&room, UI_GAP);
    }
    double beside = box_size(room).x - sidebar_width(screen->timeline->sim);
    // In a narrow window the x-ray's figures take the place of the usual ones.
    layout.has_sidebar =
        !screen->overlays.bare && (!screen->overlays.xray || beside >= NARROWEST_STAGE);
    // A lesson needs the whole height for its task, results and sliders.
    bool plots_are_beside = screen->timeline->sim->trial && beside >= NARROWEST_STAGE;
    if (!plots_are_beside) {
        layout.plots = cut_plots(screen, &room);
    }
    if (layout.has_sidebar) {
        layout.sidebar = ui_cut_left(&room, sidebar_width(screen->timeline->sim));
        ui_cut_left(&room, UI_GAP);
    }
    if (plots_are_beside) {
        layout.plots = cut_plots(screen, &room);
    }
    if (!screen->overlays.bare && screen->timeline->sim->document->head.hint) {
        layout.hint = ui_cut_top(&room, hint_height(screen, ui, room));
        ui_cut_top(&room, UI_GAP / 2);
    }
    leave_room_for_tray(screen, &room);
    layout.stage = room;
    return layout;
}

static void draw_hint(const Screen *screen, const Ui *ui, Box row) {
    const char *hint = screen->timeline->sim->document->head.hint;
    if (hint) {
        Box room = ui_inset(row, UI_GAP, 4);
        double spare = scalar_max(0, box_size(room).x - label_width(ui, hint_label, hint));
        ui_fill(ui, ui_inset(row, spare / 2, 0), 13, ui_ink(ui, INK_PANEL));
        label_draw_wrapped(ui, room, hint_label, hint);
    }
}

static bool has_news_for_hint(const Screen *screen, const Hud *hud, const Layout *layout) {
    return layout->is_game && hud->needs_whole_stage && !transport_has_news(screen);
}

static void draw_bars(const Screen *screen, const Hud *hud, Ui *ui, const Layout *layout,
                      ScreenResult *result) {
    if (!layout->is_game) {
        top_bar_draw(screen, ui, layout->top_bar, result);
        transport_draw(screen, ui, layout->transport, result);
        if (!screen->has_message) {
            draw_hint(screen, ui, layout->hint);
        }
        return;
    }
    level_bar_draw(screen, hud, ui, layout->top_bar, result);
    if (transport_has_news(screen)) {
        transport_draw(screen, ui, layout->transport, result);
    } else {
        Box foot = box_grow(ui->bounds, -LEVEL_GAP);
        if (!has_news_for_hint(screen, hud, layout) ||
            !notices_draw_in_row(screen, hud, ui, layout->hint)) {
            draw_hint(screen, ui, layout->hint);
        }
        key_row_draw_floating(screen, ui, ui_cut_bottom(&foot, UI_ROW));
    }
}

static void draw_world(const Screen *screen, const Ui *ui, Camera camera, Box stage,
                       Working *working) {
    const Sim *sim = screen->timeline->sim;
    View view = screen->view;
    view.stage = stage;
    view.xray = screen->overlays.xray;
    view.has_pointer = ui->has_pointer && box_contains(stage, ui->pointer_pixel);
    view.pointer = camera_to_world(&camera, ui->pointer_pixel);
    Palette lit;
    Canvas drawn = kind_draw(sim, &view, (Canvas){ui->list, ui->palette, camera, ui->unit}, &lit);
    const Canvas *canvas = &drawn;
    if (screen->preview) {
        preview_draw(screen->preview, canvas);
    }
    if (screen->overlays.grid) {
        measure_draw_grid(canvas, stage);
    }
    size_t written = ui->list->strings.length;
    if (view.xray) {
        if (screen->study) {
            diagram_explain(screen->study, working);
        }
        sim->kind->xray(sim, &view, canvas, working);
    }
    if (screen->overlays.plots && screen->study) {
        measure_mark_subjects(sim, &screen->study->series, view.blend, canvas);
    }
    // Arrows to scale would answer a question that is still to be predicted.
    if (screen->study && !lesson_panel_awaits_answer(sim)) {
        diagram_draw(screen->study, &view, canvas);
    }
    lesson_panel_mask(sim, ui->list, written, working);
    if (screen->overlays.tape && screen->tape.is_laid) {
        measure_draw_tape(canvas, screen->tape.from, screen->tape.to);
    }
    if (!screen->overlays.bare && sim->kind->draw_tray) {
        sim->kind->draw_tray(sim, &view, &(Canvas){ui->list, ui->palette, camera, ui->unit});
    }
}

static void draw_study(const Screen *screen, Ui *ui, const Layout *layout, ScreenResult *result) {
    const Study *study = screen->study;
    const Overlays *overlays = &screen->overlays;
    result->study = study_result_begin(study);
    if (!overlays->bare && (overlays->plots || study->view.forces || study->view.motion ||
                            (overlays->xray && study->has_body))) {
        study_switches_draw(study, ui, layout->stage, &result->study);
    }
    if (overlays->plots) {
        Shortcut asked =
            study_panel_draw(study, screen->timeline->sim, ui, layout->plots, &result->study);
        result->shortcut = asked != SHORTCUT_NONE ? asked : result->shortcut;
    }
}

ScreenResult screen_draw(const Screen *screen, Ui *ui) {
    const Sim *sim = screen->timeline->sim;
    ui->blocked = ui->blocked || screen->overlays.help;
    if (screen->editor) {
        ScreenResult edited = {.shortcut = SHORTCUT_NONE, .working_scroll = screen->working_scroll};
        editor_draw(screen->editor, screen, ui, &edited);
        return edited;
    }
    Layout layout = is_game(screen) ? lay_out_game(screen, ui) : lay_out_lab(screen, ui);
    Box stage = ui_pixels(ui, layout.stage);
    Camera camera = lens_camera(&screen->lens, kind_shot(sim, screen->view.blend), stage);
    ScreenResult result = {camera, stage, .shortcut = SHORTCUT_NONE,
                           .working_scroll = screen->working_scroll};

    Working working = {0};
    Hud hud = {0};
    ui->list->shelf = ui_pixels(ui, layout.working);
    // Input is still read against the camera in `result`, so the spotlight moves nobody's aim.
    Spotlight spotlight = screen->view.reduced_motion ? (Spotlight){0} : screen->spotlight;
    camera = spotlight_camera(&spotlight, camera, stage);
    draw_world(screen, ui, camera, stage, &working);
    spotlight_draw(&spotlight, &camera, ui);
    layout.working.max.y = ui->list->shelf.max.y / ui->unit;
    sim->kind->hud(sim, &hud);

    if (!screen->overlays.bare) {
        draw_bars(screen, &hud, ui, &layout, &result);
    }
    if (layout.has_sidebar) {
        sidebar_draw(screen, &hud, ui, layout.sidebar, &result);
    }
    if (screen->overlays.xray) {
        working_panel_draw(&working, &result.working_scroll, ui, layout.working);
    }
    if (screen->study) {
        draw_study(screen, ui, &layout, &result);
    }
    bool stays_clear = screen->view.is_rerun || has_news_for_hint(screen, &hud, &layout) ||
                       (screen->overlays.bare && hud.needs_whole_stage);
    notices_draw(screen, stays_clear ? NULL : &hud, ui, layout.stage);
    if (screen->overlays.help) {
        ui->blocked = false;
        help_draw(screen, ui, &result);
    }
    return result;
}
