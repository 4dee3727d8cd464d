// The help sheet: a page on the scene, and a page of the keys that work everywhere. Both are built
// from the rows that bind the keys.
#include "ui/keycap.h"
#include "ui/panels.h"

#define SHEET_WIDTH 980.0
#define MARGIN 20.0
#define TITLE_HEIGHT 40.0
#define HEADING_HEIGHT 28.0
#define TALLEST_ROW 27.0
#define ROOMY_HEIGHT 560.0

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

static Column open_column(const Screen *screen, const Ui *ui, Box room, const char *heading,
                          int rows) {
    label_draw(ui, ui_cut_top(&room, HEADING_HEIGHT), LABEL_HEADING, heading);
    return (Column){ui, screen->keymap, room,
                    scalar_min(TALLEST_ROW, box_size(room).y / int_max(rows, 1))};
}

// Smaller print is better than half a sentence.
static void draw_fitted(const Ui *ui, Box box, Label label, const char *text) {
    while (label.size > 11 && label_width(ui, label, text) > box_size(box).x) {
        label.size--;
    }
    label_draw(ui, box, label, text);
}

static Box open_row(Column *column, const char *label, double keys_width) {
    Box row = ui_cut_top(&column->room, column->row_height);
    Box keys = ui_cut_right(&row, keys_width);
    draw_fitted(column->ui, row, LABEL_QUIET, label);
    return keys;
}

static double keys_width(const Column *column, const Key *keys, int count) {
    double width = 0;
    for (int i = 0; i < count && keys[i] != KEY_NONE; i++) {
        width += keycap_width(column->ui, keycap_name(column->keymap, keys[i]).text);
    }
    return width;
}

static void draw_keys(Column *column, const char *label, const Key *keys, int count) {
    Box room = open_row(column, label, keys_width(column, keys, count));
    for (int i = 0; i < count && keys[i] != KEY_NONE; i++) {
        keycap_draw(column->ui, &room, keycap_name(column->keymap, keys[i]).text);
    }
}

static void draw_controls(Column *column, const Control *controls, int count) {
    for (int i = 0; i < count; i++) {
        bool on_pad = column->keymap->uses_pad && controls[i].pad[0] != KEY_NONE;
        const Key *keys = on_pad ? controls[i].pad : controls[i].keys;
        int shown = on_pad ? CONTROL_MAX_PAD_KEYS : CONTROL_MAX_KEYS;
        if (keys[0] == KEY_NONE && controls[i].pad[0] != KEY_NONE) {
            continue; // it is only on the gamepad, which is not in use
        }
        // In a narrow window the spare keys give way to the words.
        double words = label_width(column->ui, LABEL_QUIET, controls[i].label) * 11 / 13;
        while (shown > 1 && words + keys_width(column, keys, shown) > box_size(column->room).x) {
            shown--;
        }
        draw_keys(column, controls[i].label, keys, shown);
    }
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

static Box cut_column(Box *page, double share) {
    Box column = ui_cut_left(page, (box_size(*page).x - 2 * MARGIN) * share);
    ui_cut_left(page, 2 * MARGIN);
    return column;
}

static void draw_keys_page(const Screen *screen, const Ui *ui, Box page) {
    const Control *shortcuts = screen->keymap->shortcuts;
    int rows = int_max(TIME_ROWS, LOOKING_ROWS);
    label_draw(ui, ui_cut_bottom(&page, 20), LABEL_QUIET,
               "Drop a scene, a replay or a circuit on the window to open it.");
    draw_file_keys(ui, ui_cut_bottom(&page, UI_ROW));
    ui_cut_bottom(&page, 4);

    Column column = open_column(screen, ui, cut_column(&page, 0.5), "Scenes and time", rows);
    Key tabs[SHORTCUT_TABS];
    for (int i = 0; i < SHORTCUT_TABS; i++) {
        tabs[i] = i < screen->registry->count ? shortcuts[SHORTCUT_TAB + i].keys[0] : KEY_NONE;
    }
    draw_keys(&column, "Change the game", tabs, SHORTCUT_TABS);
    draw_controls(&column, &shortcuts[SHORTCUT_PREVIOUS_SCENE],
                  SHORTCUT_XRAY - SHORTCUT_PREVIOUS_SCENE);

    column = open_column(screen, ui, page, "Looking", rows);
    draw_controls(&column, &shortcuts[SHORTCUT_XRAY], SHORTCUT_PAN - SHORTCUT_XRAY);
    Box wheel = open_row(&column, "Zoom", keycap_width(ui, "Wheel"));
    keycap_draw(ui, &wheel, "Wheel");
    draw_controls(&column, &shortcuts[SHORTCUT_PAN], SHORTCUT_FIXED - SHORTCUT_PAN);
}

// Words that run down a column. They are measured first, to find the largest print that fits.
typedef struct Prose {
    const Ui *ui;
    bool is_drawn;
    Box room;
    double size, height;
} Prose;

static void add_paragraph(Prose *prose, double indent, Ink ink, const char *text) {
    Label label = {FONT_REGULAR, prose->size, ink, ALIGN_LEFT};
    Box box = {vec2_add(prose->room.min, vec2(indent, prose->height)), prose->room.max};
    if (prose->is_drawn) {
        label_draw_wrapped(prose->ui, box, label, text);
    }
    box.max.y = box.min.y + 1000;
    prose->height += label_wrapped_height(prose->ui, box, label, text) + (prose->size - 10) * 2;
}

static void add_entry(Prose *prose, const struct LegendEntry *entry, double name_width) {
    Box row = box_at(prose->room.min.x, prose->room.min.y + prose->height, name_width,
                     1.38 * prose->size);
    if (prose->is_drawn && row.max.y <= prose->room.max.y) {
        Box swatch = ui_cut_left(&row, 16);
        ui_dot(prose->ui, vec2(swatch.min.x + 5, box_center(swatch).y), 5,
               ui_ink(prose->ui, entry->ink));
        label_draw(prose->ui, row, (Label){FONT_BOLD, prose->size, INK_TEXT, ALIGN_LEFT},
                   entry->name);
    }
    add_paragraph(prose, name_width, INK_MUTED, entry->text);
}

static void add_scene(Prose *prose, const Sim *sim, const Legend *legend) {
    if (sim->document->head.hint) {
        add_paragraph(prose, 0, INK_ACCENT, sim->document->head.hint);
    }
    add_paragraph(prose, 0, INK_TEXT, sim->kind->help);
    double name_width = 0;
    for (int i = 0; i < legend->count; i++) {
        name_width = scalar_max(name_width, label_width(prose->ui, (Label){FONT_BOLD, prose->size},
                                                        legend->entries[i].name));
    }
    for (int i = 0; i < legend->count; i++) {
        add_entry(prose, &legend->entries[i], name_width + 26);
    }
}

static void draw_scene_page(const Screen *screen, const Ui *ui, Box page) {
    const Sim *sim = screen->timeline->sim;
    Legend legend = {0};
    if (sim->kind->legend) {
        sim->kind->legend(sim, &legend);
    }
    Box room = cut_column(&page, 0.52);
    label_draw(ui, ui_cut_top(&room, HEADING_HEIGHT), LABEL_HEADING, "What to do");
    ui_cut_top(&room, 4);
    Prose prose = {ui, false, room, 15, INFINITY};
    while (prose.size > 10 && prose.height > box_size(room).y) {
        prose = (Prose){ui, false, room, prose.size - 1};
        add_scene(&prose, sim, &legend);
    }
    add_scene(&(Prose){ui, true, room, prose.size}, sim, &legend);

    Control controls[MAX_CONTROLS];
    int count = kind_offered_controls(sim, screen->keymap->controls, controls);
    Column column = open_column(screen, ui, page, "Controls", count);
    for (int is_main = 1; is_main >= 0; is_main--) {
        for (int i = 0; i < count; i++) {
            draw_controls(&column, &controls[i], (controls[i].hud != NULL) == is_main);
        }
    }
}

// True when a click was for one of the pages' buttons.
static bool draw_title(const Screen *screen, Ui *ui, Box row, ScreenResult *result) {
    Box buttons = ui_inset(row, 0, 4);
    bool on_keys = screen->overlays.help_keys;
    bool to_keys = label_button(ui, &buttons, "Other keys →", on_keys);
    bool to_scene = label_button(ui, &buttons, "← This scene", !on_keys);
    result->turns_help = on_keys ? to_scene : to_keys;
    row.max.x = buttons.max.x - UI_GAP;
    label_draw(ui, row, (Label){FONT_BOLD, 22, INK_TEXT, ALIGN_LEFT},
               on_keys ? "Keys for every scene" : screen->title);
    return to_keys || to_scene;
}

void help_draw(const Screen *screen, Ui *ui, ScreenResult *result) {
    ui_veil(ui);
    Vec2 size = box_size(ui->bounds);
    Box sheet = ui_inset(ui->bounds, scalar_max(MARGIN + 8, (size.x - SHEET_WIDTH) / 2),
                         scalar_max(MARGIN + 4, (size.y - ROOMY_HEIGHT) / 2));
    ui_fill(ui, box_grow(sheet, MARGIN + 1), 15, ui_ink(ui, INK_CONTROL));
    ui_fill(ui, box_grow(sheet, MARGIN), 14, ui_ink(ui, INK_STAGE));
    sheet = ui_inset(sheet, 0, -8);
    bool is_taken = draw_title(screen, ui, ui_cut_top(&sheet, TITLE_HEIGHT), result);
    (screen->overlays.help_keys ? draw_keys_page : draw_scene_page)(screen, ui, sheet);
    if (ui->released && !is_taken) {
        result->shortcut = SHORTCUT_HELP;
    }
}
