// The bar at the top: a tab for each kind, the scene's name, and the views.
#include "ui/emblem.h"
#include "ui/keycap.h"
#include "ui/panels.h"

#define TITLE_WIDTH 300.0
#define ROOMY_WIDTH 1100.0

// True when it is clicked.
static bool draw_mark(Ui *ui, Box *row, bool with_name) {
    Box whole = {row->min, {row->min.x + (with_name ? 92 : 26), row->max.y}};
    bool clicked = ui_button(ui, ui_inset(whole, -4, -2), false);
    Box square = box_around(box_center(ui_cut_left(row, 26)), 13);
    emblem_draw(ui->list, ui_pixels(ui, square), ui->palette);
    if (with_name) {
        ui_cut_left(row, 8);
        label_draw(ui, ui_cut_left(row, 62), (Label){FONT_BOLD, 17, INK_TEXT, ALIGN_LEFT}, "Carom");
    }
    ui_cut_left(row, 8);
    return clicked;
}

static void draw_tabs(const Screen *screen, Ui *ui, Box *row, bool all_named,
                      ScreenResult *result) {
    for (int i = 0; i < screen->registry->count; i++) {
        const SceneKind *kind = screen->registry->kinds[i];
        bool current = kind == screen->timeline->sim->kind;
        const char *name = current || all_named ? kind->label : "";
        Box tab = ui_cut_left(row, name[0] ? label_width(ui, LABEL_BODY, name) + 34 : 26);
        ui_cut_left(row, 2);
        if (ui_button(ui, tab, current)) {
            result->shortcut = (Shortcut)(SHORTCUT_TAB + i);
        }
        Label digit = {FONT_MONO, 12, current ? INK_ACCENT : INK_MUTED, ALIGN_CENTER};
        Key key = screen->keymap->shortcuts[SHORTCUT_TAB + i].keys[0];
        label_draw(ui, ui_cut_left(&tab, 24), digit, keycap_name(screen->keymap, key).text);
        label_draw(ui, tab, current ? LABEL_BODY : LABEL_QUIET, name);
    }
}

// `way` is -1 for an arrow to the left, and 1 to the right.
static bool chevron_button(Ui *ui, Box box, double way) {
    bool clicked = ui_button(ui, box, false);
    Vec2 tip = vec2_add(box_center(box), vec2(2.5 * way, 0));
    ui_line(ui, tip, vec2_add(tip, vec2(-5 * way, -5)), 1.8, ui_ink(ui, INK_MUTED));
    ui_line(ui, tip, vec2_add(tip, vec2(-5 * way, 5)), 1.8, ui_ink(ui, INK_MUTED));
    return clicked;
}

static void draw_title(const Screen *screen, Ui *ui, Box row, ScreenResult *result) {
    row = ui_inset(row, scalar_max(4, (box_size(row).x - TITLE_WIDTH) / 2), 0);
    if (chevron_button(ui, ui_cut_left(&row, 26), -1)) {
        result->shortcut = SHORTCUT_PREVIOUS_SCENE;
    }
    if (chevron_button(ui, ui_cut_right(&row, 26), 1)) {
        result->shortcut = SHORTCUT_NEXT_SCENE;
    }
    double mark = screen->is_unsaved ? 14 : 0;
    double spare = box_size(row).x - label_width(ui, LABEL_HEADING, screen->title) - mark - 2;
    double count = screen->scene_number > 0 && spare > 42 ? 42 : 0;
    row = ui_inset(row, scalar_max(spare - count, 0) / 2, 0);
    if (screen->is_unsaved) {
        ui_dot(ui, box_center(ui_cut_left(&row, mark)), 3.5, ui_ink(ui, INK_WARNING));
    }
    if (count > 0) {
        label_format(ui, ui_cut_right(&row, count), (Label){FONT_MONO, 11, INK_MUTED, ALIGN_CENTER},
                     "%d/%d", screen->scene_number, screen->scene_count);
    }
    label_draw(ui, row, label_at(LABEL_HEADING, ALIGN_CENTER), screen->title);
}

void top_bar_draw(const Screen *screen, Ui *ui, Box bar, ScreenResult *result) {
    ui_panel(ui, bar, 0);
    Box row = ui_inset(bar, UI_GAP, 8);
    double width = box_size(bar).x;
    if (draw_mark(ui, &row, width >= ROOMY_WIDTH)) {
        result->shortcut = SHORTCUT_HOME;
    }
    draw_tabs(screen, ui, &row, width >= ROOMY_WIDTH * 0.8, result);
    bool playing = !screen->editor;
    const struct {
        const char *text;
        Shortcut shortcut;
        bool lit, shown;
    } views[] = {{"Menu", SHORTCUT_MENU, false, true},
                 {screen->editor ? "Play" : "Edit", SHORTCUT_EDIT, screen->editor, true},
                 {"Tools", SHORTCUT_TOOLS, true,
                  playing && screen->overlays.tools && kind_is_game(screen->timeline->sim)},
                 {"Tape", SHORTCUT_TAPE, screen->overlays.tape, playing && width >= ROOMY_WIDTH},
                 {"Grid", SHORTCUT_GRID, screen->overlays.grid, playing && width >= ROOMY_WIDTH},
                 {"Plots", SHORTCUT_PLOTS, screen->overlays.plots, playing},
                 {"X-ray", SHORTCUT_XRAY, screen->overlays.xray, playing}};
    for (int i = 0; i < COUNT_OF(views); i++) {
        if (views[i].shown && label_button(ui, &row, views[i].text, views[i].lit)) {
            result->shortcut = views[i].shortcut;
        }
    }
    draw_title(screen, ui, row, result);
}
