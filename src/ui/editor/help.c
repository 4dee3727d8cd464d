// The help sheet while editing, built from the rows that bind the keys.
#include "ui/editor/commands.h"
#include "ui/editor/parts.h"
#include "ui/editor/tools.h"
#include "ui/keycap.h"
#include "ui/panels.h"

#define SHEET_WIDTH 1040.0
#define MARGIN 24.0
#define HEADING_HEIGHT 30.0
#define TITLE_HEIGHT 44.0

enum {
    ROWS = 19
};

static const char *const mouse_rows[][2] = {
    {"Nudge; with Shift, ten times as far", "Arrows"},
    {"Add to the selection", "Shift+Click"},
    {"In a drag: go straight, or snap the angle", "Shift"},
    {"In a drag: no snapping", "Alt"},
    {"Pan", "Right drag"},
    {"Pan, on a touchpad", "Space+Drag"},
    {"Zoom", "Wheel"},
};

static void draw_row(const Ui *ui, Box *column, double height, const char *label,
                     const char *keys) {
    Box row = ui_cut_top(column, height);
    Box cap = ui_cut_right(&row, keycap_width(ui, keys));
    if (column->min.y <= column->max.y + 1) {
        label_draw(ui, row, LABEL_QUIET, label);
        keycap_draw(ui, &cap, keys);
    }
}

static Box open_column(const Ui *ui, Box *sheet, double width, const char *heading) {
    Box column = ui_cut_left(sheet, width);
    ui_cut_left(sheet, MARGIN);
    label_draw(ui, ui_cut_top(&column, HEADING_HEIGHT), LABEL_HEADING, heading);
    return column;
}

static void draw_columns(const Editor *editor, const Keymap *keymap, const Ui *ui, Box sheet) {
    static const Shortcut shortcuts[] = {SHORTCUT_EDIT, SHORTCUT_KEEP, SHORTCUT_CANCEL,
                                         SHORTCUT_HELP};
    double width = box_size(sheet).x - 2 * MARGIN;
    double height = (box_size(sheet).y - HEADING_HEIGHT) / ROWS;
    Box columns[3];
    columns[0] = open_column(ui, &sheet, width * 0.36, "Editing");
    columns[1] = open_column(ui, &sheet, width * 0.4, "Tools and looking");
    columns[2] = open_column(ui, &sheet, width * 0.24, "Things to add");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        draw_row(ui, &columns[i >= COMMAND_SELECT], height, editor_commands[i].label,
                 command_keys(keymap, &editor_commands[i]).text);
    }
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        const Control *shortcut = &keymap->shortcuts[shortcuts[i]];
        draw_row(ui, &columns[0], height, shortcut->label,
                 keycap_name(keymap, shortcut->keys[0]).text);
    }
    for (int i = 0; i < COUNT_OF(mouse_rows); i++) {
        draw_row(ui, &columns[1], height, mouse_rows[i][0], mouse_rows[i][1]);
    }
    Box files = ui_cut_bottom(&columns[2], (COUNT_OF(help_file_keys) + 1) * height);
    label_draw(ui, ui_cut_top(&files, height), LABEL_HEADING, "Files");
    for (int i = 0; i < COUNT_OF(help_file_keys); i++) {
        draw_row(ui, &files, height, help_file_keys[i][0], help_file_keys[i][1]);
    }
    for (int i = 0; i < editor->draft.families.count; i++) {
        const Family *family = &editor->draft.families.of[i];
        Key letter = tool_letter(editor, family);
        if (letter != KEY_NONE) {
            draw_row(ui, &columns[2], height, family_caption(family).text, key_name(letter).text);
        }
    }
}

void editor_help_draw(const Editor *editor, const Screen *screen, Ui *ui, ScreenResult *result) {
    Vec2 size = box_size(ui->bounds);
    double height = TITLE_HEIGHT + HEADING_HEIGHT + ROWS * 26;
    Box sheet = ui_inset(ui->bounds, scalar_max(MARGIN + UI_GAP, (size.x - SHEET_WIDTH) / 2),
                         scalar_max(UI_GAP, (size.y - height) / 2));
    ui_panel(ui, ui->bounds, 0);
    ui_fill(ui, box_grow(sheet, MARGIN), PANEL_RADIUS, ui_ink(ui, INK_BACKGROUND));
    label_draw(ui, ui_cut_top(&sheet, TITLE_HEIGHT), (Label){FONT_BOLD, 22, INK_TEXT, ALIGN_LEFT},
               "Editor");
    draw_columns(editor, screen->keymap, ui, sheet);
    if (ui->released) {
        result->shortcut = SHORTCUT_HELP;
    }
}
