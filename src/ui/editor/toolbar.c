// The row of commands under the top bar, and the tool's modes over the stage.
#include "ui/editor/commands.h"
#include "ui/editor/parts.h"
#include "ui/editor/tools.h"
#include "ui/keycap.h"
#include "ui/panels.h"

#define BRUSH_SLIDER_WIDTH 96.0

typedef struct Button {
    const char *text;
    CommandId command;
    bool lit, is_idle; // idle: it would do nothing now
} Button;

static double width_of(const Ui *ui, const char *text) {
    return label_width(ui, LABEL_BODY, text) + 20;
}

static void draw_command(Editor *editor, const Screen *screen, Ui *ui, Box box, Button button) {
    const Command *command = &editor_commands[button.command];
    bool clicked = !button.is_idle && ui_button(ui, box, button.lit);
    label_draw(ui, box, label_at(button.is_idle ? LABEL_QUIET : LABEL_BODY, ALIGN_CENTER),
               button.text);
    if (button.is_idle) {
        ui_fill(ui, box, 0, color_fade(ui_ink(ui, INK_PANEL), 0.45));
    }
    tip_offer(editor, ui, box, command->label, command_keys(screen->keymap, command).text);
    if (clicked) {
        request_make(editor, (Request){REQUEST_COMMAND, (int)button.command});
    }
}

static void draw_divider(const Ui *ui, Box gap) {
    ui_fill(ui, box_at(box_center(gap).x, gap.min.y + 5, 1, box_size(gap).y - 10), 0,
            ui_ink(ui, INK_CONTROL));
}

void toolbar_draw(Editor *editor, const Screen *screen, Ui *ui, Box bar, ScreenResult *result) {
    ui_panel(ui, bar, 0);
    ui_fill(ui, box_at(bar.min.x, bar.max.y - 1, box_size(bar).x, 1), 0, ui_ink(ui, INK_CONTROL));
    Box row = ui_inset(bar, UI_GAP - 4, 5);
    if (label_button_at(ui, ui_cut_left(&row, width_of(ui, "File")), LABEL_BODY, "File", false)) {
        result->shortcut = SHORTCUT_FILE;
    }
    draw_divider(ui, ui_cut_left(&row, UI_GAP));
    const Undo *undo = &editor->draft.undo;
    bool has_none = selection_count(&editor->draft) == 0;
    const Button edits[] = {{"Undo", COMMAND_UNDO, .is_idle = !undo_can_move(undo, -1)},
                            {"Redo", COMMAND_REDO, .is_idle = !undo_can_move(undo, 1)},
                            {"Duplicate", COMMAND_DUPLICATE, .is_idle = has_none},
                            {"Mirror", COMMAND_MIRROR, .is_idle = has_none},
                            {"Delete", COMMAND_DELETE, .is_idle = has_none}};
    const Button keep_kit = {"Save as kit", COMMAND_KEEP_KIT, .is_idle = has_none};
    const Button aids[] = {{"Fit", .command = COMMAND_FIT},
                           {"Preview", COMMAND_PREVIEW, .lit = editor->previews},
                           {"Angles", COMMAND_ANGLES, .lit = editor->snaps_angles},
                           {"Grid", COMMAND_GRID, .lit = editor->snaps_to_grid}};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        draw_command(editor, screen, ui, ui_cut_left(&row, width_of(ui, edits[i].text)), edits[i]);
    }
    if (families_body(&editor->draft.families)) {
        draw_command(editor, screen, ui, ui_cut_left(&row, width_of(ui, keep_kit.text)), keep_kit);
    }
    for (int i = 0; i < COUNT_OF(aids); i++) {
        draw_command(editor, screen, ui, ui_cut_right(&row, width_of(ui, aids[i].text)), aids[i]);
        ui_cut_right(&row, 2);
    }
    draw_divider(ui, ui_cut_left(&row, UI_GAP));
    const char *text = "Keep this moment";
    text = width_of(ui, text) <= box_size(row).x ? text : "Keep";
    if (width_of(ui, text) > box_size(row).x) {
        return;
    }
    Box keep = ui_cut_left(&row, width_of(ui, text));
    if (label_button_at(ui, keep, LABEL_BODY, text, false)) {
        result->shortcut = SHORTCUT_KEEP;
    }
    tip_offer(editor, ui, keep, "Start the scene from where its run stands now. It can be undone.",
              keycap_name(screen->keymap, screen->keymap->shortcuts[SHORTCUT_KEEP].keys[0]).text);
}

static void draw_brush(Editor *editor, Ui *ui, Box box) {
    double share = log(editor->brush / LEAST_BRUSH) / log(MOST_BRUSH / LEAST_BRUSH);
    tip_offer(editor, ui, box, "The size of the brush", NULL);
    if (ui_slider(ui, ui_inset(box, 8, 0), &share)) {
        double size = LEAST_BRUSH * pow(MOST_BRUSH / LEAST_BRUSH, share);
        request_make(editor, (Request){REQUEST_BRUSH, .numbers = {size}});
    }
}

void mode_bar_draw(Editor *editor, const Screen *screen, Ui *ui, Box row) {
    const Mode *modes = NULL;
    const Mode *current = tool_mode(editor);
    int count = tool_modes(editor, &modes);
    if (count < 2 || current->is_tile) {
        return;
    }
    Button all = {"Round all", .command = COMMAND_SMOOTH_ALL};
    Button some = {"Round selected", COMMAND_SMOOTH,
                   .is_idle = selection_count(&editor->draft) == 0};
    bool offers_smooth = editor->tool->form == FORM_PATH;
    double width = 8 + (current->has_brush ? BRUSH_SLIDER_WIDTH : 0) +
                   (offers_smooth ? UI_GAP + width_of(ui, all.text) + width_of(ui, some.text) : 0);
    for (int i = 0; i < count; i++) {
        width += width_of(ui, modes[i].label);
    }
    row = ui_cut_left(&row, width);
    ui_panel(ui, row, PANEL_RADIUS);
    row = ui_inset(row, 4, 4);
    for (int i = 0; i < count; i++) {
        Box box = ui_cut_left(&row, width_of(ui, modes[i].label));
        bool is_current = &modes[i] == current;
        if (label_button_at(ui, box, is_current ? LABEL_BODY : LABEL_QUIET, modes[i].label,
                            is_current)) {
            request_make(editor, (Request){REQUEST_MODE, i});
        }
        tip_offer(editor, ui, box, modes[i].hint, NULL);
    }
    if (current->has_brush) {
        draw_brush(editor, ui, row);
    } else if (offers_smooth) {
        draw_divider(ui, ui_cut_left(&row, UI_GAP));
        draw_command(editor, screen, ui, ui_cut_left(&row, width_of(ui, all.text)), all);
        draw_command(editor, screen, ui, row, some);
    }
}
