// Lays out the editor's screen, and draws the scene in it.
#include "ui/editor/handles.h"
#include "ui/editor/parts.h"
#include "ui/panels.h"

#define STATUS_HEIGHT 30.0
#define MODE_BAR_HEIGHT 34.0
#define INSPECTOR_WIDTH 304.0

static void draw_world(Editor *editor, const Ui *ui, Box stage) {
    const Sim *sim = editor->display.sim;
    editor->unit = ui->unit;
    editor->pick_points = ui->is_touched ? FINGER_REACH_POINTS : REACH_POINTS;
    editor->camera = lens_camera(&editor->lens, editor->frame, stage);
    Palette lit;
    Canvas canvas = kind_draw(sim, &(View){.blend = 1, .stage = stage},
                              (Canvas){ui->list, ui->palette, editor->camera, ui->unit}, &lit);
    if (editor->display.is_outdated) {
        // The picture is of an earlier scene, so it steps back behind the outlines.
        ui_fill(ui, ui->bounds, 0, color_fade(canvas_ink(&canvas, INK_BACKGROUND), 0.7));
    } else if (editor->previews) {
        preview_draw(&editor->preview, &canvas);
    }
    overlay_draw(editor, &canvas, stage);
}

static Cursor stage_cursor(const Editor *editor) {
    Handle handle;
    if (editor->panning || editor->holds_space) {
        return CURSOR_MOVE;
    }
    if (handles_at_pointer(editor, &handle)) {
        return CURSOR_HAND;
    }
    return editor->tool || editor->hand_mode > 0 ? CURSOR_CROSSHAIR
           : editor_item_at_pointer(editor)      ? CURSOR_MOVE
                                                 : CURSOR_ARROW;
}

void editor_draw(Editor *editor, const Screen *screen, Ui *ui, ScreenResult *result) {
    Box room = ui->bounds;
    Box top_bar = ui_cut_top(&room, TOP_BAR_HEIGHT);
    Box toolbar = ui_cut_top(&room, EDITOR_TOOLBAR_HEIGHT);
    Box status = ui_cut_bottom(&room, STATUS_HEIGHT);
    Box tools = ui_cut_left(&room, TOOL_LIST_WIDTH);
    Box inspector = ui_cut_right(&room, INSPECTOR_WIDTH);
    Box window = ui_pixels(ui, room);
    room = box_grow(room, -UI_GAP);
    Box modes = ui_cut_top(&room, MODE_BAR_HEIGHT);
    ui_cut_top(&room, UI_GAP / 2);

    editor->tip.text = NULL;
    Box whole = draw_clip(ui->list, window);
    draw_world(editor, ui, ui_pixels(ui, room));
    draw_clip(ui->list, whole);
    result->camera = editor->camera;
    if (editor->over_stage && !ui->blocked) {
        ui->cursor = stage_cursor(editor);
    }
    // A drag on the stage may pass over the panels, which must not answer it.
    bool was_blocked = ui->blocked;
    ui->blocked = was_blocked || editor->gesture.is_active;
    Screen titled = *screen;
    titled.title =
        editor->draft.document->head.title ? editor->draft.document->head.title : screen->title;
    top_bar_draw(&titled, ui, top_bar, result);
    mode_bar_draw(editor, screen, ui, modes);
    tool_list_draw(editor, ui, tools);
    inspector_draw(editor, ui, inspector);
    toolbar_draw(editor, screen, ui, toolbar, result);
    status_draw(editor, screen->keymap, ui, status);
    status_draw_problems(editor, ui, room);
    ui->blocked = was_blocked;
    tip_draw(editor, ui);
    if (ui->released && !editor->gesture.is_active) {
        editor->pending.ends_step = true;
    }
    if (screen->overlays.help) {
        ui->blocked = false;
        editor_help_draw(editor, screen, ui, result);
    }
}
