// The column at the left: the scene's figures, and a slider for each setting that asks for one.
#include "ui/panels.h"

#include <stdio.h>

#define FIGURE_HEIGHT 24.0
#define SLIDER_HEIGHT 42.0
#define PADDING 8.0

// Takes a panel for up to `*rows` rows off the column, and gives its inside.
static Box open_card(Ui *ui, Box *column, int *rows, double row_height) {
    *rows = scalar_to_int((box_size(*column).y - 2 * PADDING) / row_height, 0, *rows);
    if (*rows == 0) {
        return *column;
    }
    Box card = ui_cut_top(column, *rows * row_height + 2 * PADDING);
    ui_cut_top(column, UI_GAP);
    ui_panel(ui, card, PANEL_RADIUS);
    return ui_inset(card, UI_GAP, PADDING);
}

static void draw_pair(const Ui *ui, Box row, const char *name, const char *value) {
    double width = scalar_min(label_width(ui, LABEL_FIGURE, value), box_size(row).x);
    label_draw(ui, ui_cut_right(&row, width), LABEL_FIGURE, value);
    ui_cut_right(&row, 4);
    label_draw(ui, row, LABEL_QUIET, name);
}

static int decimals_of(double step) {
    return scalar_to_int(ceil(-log10(step) - 1e-9), 0, 6);
}

static void draw_setting(const Sim *sim, int index, Ui *ui, Box box, ScreenResult *result) {
    const Field *field = &sim->kind->settings->rows[index];
    Action action = {.verb = VERB_SET, .setting = index, .count = field_number_count(field)};
    field_get(field, sim->settings, action.numbers);
    bool downward = field->type == FIELD_VECTOR;
    double value = downward ? 0 - action.numbers[1] : action.numbers[0];

    char figure[48];
    const char *unit = field->unit ? field->unit : "";
    unit += unit[0] == '1'; // "0.8 /s" reads better than "0.8 1/s"
    snprintf(figure, sizeof figure, "%.4g%s%s", value, unit[0] ? " " : "", unit);
    draw_pair(ui, ui_cut_top(&box, 20), field_label(field).text, figure);

    double span = field->slider.max - field->slider.min;
    double share = (value - field->slider.min) / span;
    if (ui_slider(ui, ui_inset(box, -2, 0), &share)) {
        // Rounded twice, so that a replay reads 0.3 and not 0.30000000000000004.
        double digits = pow(10, decimals_of(field->slider.step) + 1);
        double steps = round((field->slider.min + share * span) / field->slider.step);
        double chosen = round(steps * field->slider.step * digits) / digits;
        action.numbers[downward] = downward ? 0 - chosen : chosen;
        result->has_action = chosen != value;
        result->action = action;
    }
}

static bool has_slider(const Sim *sim, const Field *setting) {
    return setting->slider.step > 0 && !document_is_level(sim->document) &&
           (!sim->kind->offers_slider || sim->kind->offers_slider(sim, setting));
}

void sidebar_draw(const Screen *screen, const Hud *hud, Ui *ui, Box column, ScreenResult *result) {
    int figures = hud->count;
    Box card = open_card(ui, &column, &figures, FIGURE_HEIGHT);
    for (int i = 0; i < figures; i++) {
        draw_pair(ui, ui_cut_top(&card, FIGURE_HEIGHT), hud->figures[i].label,
                  hud->figures[i].value);
    }

    const Sim *sim = screen->timeline->sim;
    const FieldTable *settings = sim->kind->settings;
    int sliders = 0;
    for (int i = 0; i < settings->count; i++) {
        sliders += has_slider(sim, &settings->rows[i]);
    }
    card = open_card(ui, &column, &sliders, SLIDER_HEIGHT);
    for (int i = 0; sliders > 0; i++) {
        if (has_slider(sim, &settings->rows[i])) {
            draw_setting(sim, i, ui, ui_cut_top(&card, SLIDER_HEIGHT), result);
            sliders--;
        }
    }
}
