// The help sheet, built from the rows that bind the keys.
#include "ui/keycap.h"
#include "ui/panels.h"

#define SHEET_WIDTH 1040.0
#define MARGIN 24.0
#define HEADING_HEIGHT 30.0

// Each column has one row that is no shortcut of its own: the kinds, and the wheel.
enum {
    TIME_ROWS = SHORTCUT_XRAY - SHORTCUT_PREVIOUS_SCENE + 1,
    LOOKING_ROWS = SHORTCUT_FIXED - SHORTCUT_XRAY + 1
};

const char *const help_file_keys[HELP_FILE_KEYS][2] = {{"New", "Ctrl+N"},
                                                       {"Open", "Ctrl+O"},
                                                       {"Save", "Ctrl+S"},
                                                       {"Save as", "Ctrl+Shift+S"},
                                                       {"Quit", "Ctrl+Q"}};

typedef struct Column {
    const Ui *ui;
    const Keymap *keymap;
    Box room;
    double row_height;
} Column;

static Box open_row(Column *column, const char *label, double keys_width) {
    Box row = ui_cut_top(&column->room, column->row_height);
    Box keys = ui_cut_right(&row, keys_width);
    label_draw(column->ui, row, LABEL_QUIET, label);
    return keys;
}

static void draw_keys(Column *column, const char *label, const Key *keys, int count) {
    double width = 0;
    for (int i = 0; i < count && keys[i] != KEY_NONE; i++) {
        width += keycap_width(column->ui, keycap_name(column->keymap, keys[i]).text);
    }
    Box room = open_row(column, label, width);
    for (int i = 0; i < count && keys[i] != KEY_NONE; i++) {
        keycap_draw(column->ui, &room, keycap_name(column->keymap, keys[i]).text);
    }
}

static void draw_controls(Column *column, const Control *controls, int count) {
    for (int i = 0; i < count; i++) {
        bool on_pad = column->keymap->uses_pad && controls[i].pad[0] != KEY_NONE;
        draw_keys(column, controls[i].label, on_pad ? controls[i].pad : controls[i].keys,
                  on_pad ? CONTROL_MAX_PAD_KEYS : CONTROL_MAX_KEYS);
    }
}

static void open_column(Column *column, Box *sheet, double width, const char *heading) {
    column->room = ui_cut_left(sheet, width);
    ui_cut_left(sheet, MARGIN);
    label_draw(column->ui, ui_cut_top(&column->room, HEADING_HEIGHT), LABEL_HEADING, heading);
}

static void draw_columns(const Screen *screen, Column *column, Box sheet) {
    Control controls[MAX_CONTROLS];
    const Control *shortcuts = screen->keymap->shortcuts;
    double width = box_size(sheet).x - 2 * MARGIN;
    open_column(column, &sheet, width * 0.4, "In this scene");
    draw_controls(column, controls,
                  kind_offered_controls(screen->timeline->sim, screen->keymap->controls, controls));

    open_column(column, &sheet, width * 0.3, "Scenes and time");
    Key tabs[SHORTCUT_TABS];
    for (int i = 0; i < SHORTCUT_TABS; i++) {
        tabs[i] = i < screen->registry->count ? shortcuts[SHORTCUT_TAB + i].keys[0] : KEY_NONE;
    }
    draw_keys(column, "Kind of scene", tabs, SHORTCUT_TABS);
    draw_controls(column, &shortcuts[SHORTCUT_PREVIOUS_SCENE],
                  SHORTCUT_XRAY - SHORTCUT_PREVIOUS_SCENE);

    open_column(column, &sheet, width * 0.3, "Looking");
    draw_controls(column, &shortcuts[SHORTCUT_XRAY], SHORTCUT_PAN - SHORTCUT_XRAY);
    Box wheel = open_row(column, "Zoom", keycap_width(column->ui, "Wheel"));
    keycap_draw(column->ui, &wheel, "Wheel");
    draw_controls(column, &shortcuts[SHORTCUT_PAN], SHORTCUT_FIXED - SHORTCUT_PAN);
}

static void draw_file_keys(const Ui *ui, Box row) {
    for (int i = 0; i < COUNT_OF(help_file_keys); i++) {
        const char *label = help_file_keys[i][0];
        keycap_draw(ui, &row, help_file_keys[i][1]);
        ui_cut_left(&row, 3);
        label_draw(ui, ui_cut_left(&row, label_width(ui, LABEL_QUIET, label) + MARGIN), LABEL_QUIET,
                   label);
    }
}

void help_draw(const Screen *screen, Ui *ui, ScreenResult *result) {
    const SceneKind *kind = screen->timeline->sim->kind;
    ui_veil(ui);
    Vec2 size = box_size(ui->bounds);
    Box sheet = ui_inset(ui->bounds, scalar_max(MARGIN + UI_GAP, (size.x - SHEET_WIDTH) / 2),
                         MARGIN + UI_GAP);

    int own = kind_offered_controls(screen->timeline->sim, screen->keymap->controls,
                                    (Control[MAX_CONTROLS]){0});
    int rows = int_max(own, int_max(TIME_ROWS, LOOKING_ROWS));
    double prose = label_wrapped_height(ui, sheet, LABEL_BODY, kind->help);
    double fixed = 40 + prose + UI_GAP + HEADING_HEIGHT + 2 * UI_ROW + UI_GAP;
    Column column = {ui, screen->keymap,
                     .row_height = scalar_min(26, (box_size(sheet).y - fixed) / rows)};
    sheet = ui_inset(sheet, 0, (box_size(sheet).y - fixed - rows * column.row_height) / 2);
    ui_fill(ui, box_grow(sheet, MARGIN + 1), 15, ui_ink(ui, INK_CONTROL));
    ui_fill(ui, box_grow(sheet, MARGIN), 14, ui_ink(ui, INK_STAGE));

    label_draw(ui, ui_cut_top(&sheet, 40), (Label){FONT_BOLD, 22, INK_TEXT, ALIGN_LEFT},
               kind->label);
    label_draw_wrapped(ui, ui_cut_top(&sheet, prose + UI_GAP), LABEL_BODY, kind->help);
    label_draw(
        ui, ui_cut_bottom(&sheet, UI_ROW), LABEL_QUIET,
        "Drop a scene, a replay or a circuit (CSV, GeoJSON or GPX) on the window to open it.");
    draw_file_keys(ui, ui_cut_bottom(&sheet, UI_ROW));
    draw_columns(screen, &column, sheet);
    if (ui->released) {
        result->shortcut = SHORTCUT_HELP;
    }
}
