#include "ui/screen.h"

#include "ui/editor/editor.h"
#include "ui/editor/preview.h"
#include "ui/lesson_panel.h"
#include "ui/measure.h"
#include "ui/panels.h"
#include "ui/study/diagram.h"
#include "ui/study/panel.h"

#define HINT_HEIGHT 26.0
#define NARROWEST_STAGE 520.0

typedef struct Layout {
    Box top_bar, transport, sidebar, working, plots, hint, stage;
    bool has_sidebar;
} Layout;

static Layout lay_out(const Screen *screen, Box room) {
    Layout layout = {0};
    if (!screen->overlays.bare) {
        layout.top_bar = ui_cut_top(&room, TOP_BAR_HEIGHT);
        layout.transport = ui_cut_bottom(&room, TRANSPORT_HEIGHT);
    }
    room = box_grow(room, -UI_GAP);
    if (screen->overlays.xray) {
        layout.working = ui_cut_right(&room, WORKING_WIDTH);
        ui_cut_right(&room, UI_GAP);
    }
    if (screen->overlays.plots) {
        layout.plots = ui_cut_bottom(&room, study_panel_height(screen->study, room));
        ui_cut_bottom(&room, UI_GAP);
    }
    // In a narrow window the x-ray's figures take the place of the usual ones.
    layout.has_sidebar =
        !screen->overlays.bare &&
        (!screen->overlays.xray ||
         box_size(room).x - sidebar_width(screen->timeline->sim) >= NARROWEST_STAGE);
    if (layout.has_sidebar) {
        layout.sidebar = ui_cut_left(&room, sidebar_width(screen->timeline->sim));
        ui_cut_left(&room, UI_GAP);
    }
    if (!screen->overlays.bare && screen->timeline->sim->document->head.hint) {
        layout.hint = ui_cut_top(&room, HINT_HEIGHT);
        ui_cut_top(&room, UI_GAP / 2);
    }
    const Sim *sim = screen->timeline->sim;
    if (!screen->overlays.bare && sim->kind->tray_height) {
        ui_cut_bottom(&room, sim->kind->tray_height(sim));
    }
    layout.stage = room;
    return layout;
}

static void draw_hint(const Ui *ui, Box row, const char *hint) {
    Label label = label_at(LABEL_QUIET, ALIGN_CENTER);
    Box room = ui_inset(row, UI_GAP, 4);
    room.max.y = room.min.y + 3 * 18;
    // A hint too long for its row runs on over the stage.
    double height = label_wrapped_height(ui, room, label, hint);
    double spare = scalar_max(0, box_size(room).x - label_width(ui, label, hint));
    row.max.y = room.min.y + height + 4;
    ui_fill(ui, ui_inset(row, spare / 2, 0), HINT_HEIGHT / 2, ui_ink(ui, INK_PANEL));
    label_draw_wrapped(ui, room, label, hint);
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
    if (screen->study) {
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
    Layout layout = lay_out(screen, ui->bounds);
    Box stage = ui_pixels(ui, layout.stage);
    Camera camera = lens_camera(&screen->lens, kind_shot(sim, screen->view.blend), stage);
    ScreenResult result = {camera, stage, .shortcut = SHORTCUT_NONE,
                           .working_scroll = screen->working_scroll};

    Working working = {0};
    Hud hud = {0};
    ui->list->shelf = ui_pixels(ui, layout.working);
    draw_world(screen, ui, camera, stage, &working);
    layout.working.max.y = ui->list->shelf.max.y / ui->unit;
    sim->kind->hud(sim, &hud);

    if (!screen->overlays.bare) {
        top_bar_draw(screen, ui, layout.top_bar, &result);
        transport_draw(screen, ui, layout.transport, &result);
        if (sim->document->head.hint && !screen->has_message) {
            draw_hint(ui, layout.hint, sim->document->head.hint);
        }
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
    notices_draw(screen, &hud, ui, layout.stage);
    if (screen->overlays.help) {
        ui->blocked = false;
        help_draw(screen, ui, &result);
    }
    return result;
}
