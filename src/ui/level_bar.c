// The top of the screen in a level: its figures in large, its name, and the way to everything else.
#include "ui/panels.h"

#include <stdio.h>

#define FIGURE_GAP 22.0
#define LEAST_TITLE_WIDTH 120.0

enum {
    LARGE_FIGURES = 3
};

static const Label name_label = {FONT_REGULAR, 11, INK_MUTED, ALIGN_LEFT};

static Label value_label(int figure) {
    return (Label){FONT_BOLD, figure < LARGE_FIGURES ? 27 : 16, INK_TEXT, ALIGN_LEFT};
}

// As if each digit were the widest, so that a running clock does not shake its neighbours.
static double figure_width(const Ui *ui, const Hud *hud, int figure) {
    char widest[sizeof hud->figures[figure].value];
    const char *kept = hud->figures[figure].widest;
    snprintf(widest, sizeof widest, "%s", kept ? kept : hud->figures[figure].value);
    for (char *at = widest; *at; at++) {
        if (*at >= '0' && *at <= '9') {
            *at = '4';
        }
    }
    return scalar_max(label_width(ui, value_label(figure), widest),
                      label_width(ui, name_label, hud->figures[figure].label)) +
           FIGURE_GAP;
}

// Draws as many as fit, and cuts them off the row.
static void draw_figures(const Hud *hud, const Ui *ui, Box *row) {
    double width = FIGURE_GAP - 6;
    int count = 0;
    while (count < hud->count && width + figure_width(ui, hud, count) <= box_size(*row).x) {
        width += figure_width(ui, hud, count++);
    }
    if (count == 0) {
        return;
    }
    Box panel = ui_cut_left(row, width - 6);
    ui_fill(ui, panel, PANEL_RADIUS + 2, ui_ink(ui, INK_PANEL));
    ui_cut_left(&panel, FIGURE_GAP - 6);
    for (int i = 0; i < count; i++) {
        Box cell = ui_inset(ui_cut_left(&panel, figure_width(ui, hud, i)), 0, 4);
        label_draw(ui, ui_cut_top(&cell, 14), name_label, hud->figures[i].label);
        label_draw(ui, cell, value_label(i), hud->figures[i].value);
    }
}

void level_bar_draw(const Screen *screen, const Hud *hud, Ui *ui, Box row, ScreenResult *result) {
    static const struct {
        const char *text;
        Shortcut shortcut;
    } buttons[] = {{"Menu", SHORTCUT_MENU}, {"Tools", SHORTCUT_TOOLS}};
    double buttons_width = 8;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        buttons_width += label_width(ui, LABEL_BODY, buttons[i].text) + 22;
    }
    Box panel = ui_cut_right(&row, buttons_width);
    panel.max.y = panel.min.y + UI_ROW + 10;
    ui_cut_right(&row, UI_GAP);
    draw_figures(hud, ui, &row);

    // Where room is short the title goes first, and then the number.
    char number[24] = "";
    if (screen->scene_number > 0) {
        snprintf(number, sizeof number, "Level %d", screen->scene_number);
    }
    double number_width = number[0] ? label_width(ui, LABEL_HEADING, number) + 8 : 0;
    double title_width = label_width(ui, LABEL_HEADING, screen->title) + 8;
    double room = box_size(row).x - UI_GAP;
    number_width = number_width <= room ? number_width : 0;
    room -= number_width;
    title_width =
        title_width <= room || room >= LEAST_TITLE_WIDTH ? scalar_min(title_width, room) : 0;
    panel.min.x -= number_width + title_width > 0 ? number_width + title_width + UI_GAP : 0;
    ui_panel(ui, panel, PANEL_RADIUS + 2);
    panel = ui_inset(panel, 5, 5);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (label_button(ui, &panel, buttons[i].text, false)) {
            result->shortcut = buttons[i].shortcut;
        }
    }
    ui_cut_left(&panel, 10);
    if (number_width > 0) {
        label_draw(ui, ui_cut_left(&panel, number_width), label_in(LABEL_HEADING, INK_ACCENT),
                   number);
    }
    if (title_width > 0) {
        label_draw(ui, panel, LABEL_HEADING, screen->title);
    }
}
