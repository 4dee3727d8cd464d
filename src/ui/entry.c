#include "ui/entry.h"

#include "base/number.h"
#include "sim/lesson/formula.h"

#include <stdlib.h>
#include <string.h>

#define HEAD_HEIGHT 22.0
#define FIELD_WIDTH 92.0

void entry_blur(Entries *entries) {
    if (entries->focus.sort == ENTRY_ANSWER) {
        memcpy(entries->answer, entries->text.text, sizeof entries->answer);
    }
    entries->focus = (EntryId){0};
    entries->is_drawn = false;
}

void entry_focus(Entries *entries, EntryId id, const char *text) {
    entry_blur(entries);
    text_field_set(&entries->text, text);
    entries->focus = id;
}

bool entry_draw_focused(Entries *entries, EntryId id, Ui *ui, Box box) {
    if (!entry_is(entries->focus, id)) {
        return false;
    }
    // The click that gave it the focus must leave all of its text selected.
    bool was_blocked = ui->blocked;
    ui->blocked = was_blocked || !entries->is_drawn;
    text_field_draw(&entries->text, ui, box, label_at(LABEL_FIGURE, ALIGN_LEFT));
    ui->blocked = was_blocked;
    entries->is_drawn = true;
    entries->box = box;
    return true;
}

bool entry_read(const char *text, const char *unit, double *value, Error *error) {
    char plain[TEXT_FIELD_BYTES];
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    if (unit && length > strlen(unit) &&
        strncmp(text + length - strlen(unit), unit, strlen(unit)) == 0) {
        length -= strlen(unit);
    }
    snprintf(plain, sizeof plain, "%.*s", (int)length, text + (length > 0 && text[0] == '+'));
    char *comma = strchr(plain, ',');
    if (comma && !strpbrk(plain, "(.")) {
        *comma = '.';
    }
    Program *program = calloc(1, sizeof *program);
    Formula formula;
    *value = NAN;
    if (program && formula_compile(program, plain, NULL, &formula, error) && formula.values == 1) {
        formula_evaluate(program, formula, NULL, NULL, value);
    }
    free(program);
    return !isnan(*value) ||
           error_set(error, "Type a number, or a sum such as 2*pi*sqrt(0.5/9.81).");
}

FigureText entry_figure(double value, const char *unit) {
    FigureText figure;
    unit = unit ? unit : "";
    unit += unit[0] == '1' && unit[1] == '/'; // "0.8 /s" reads better than "0.8 1/s"
    snprintf(figure.text, sizeof figure.text,
             fabs(value) >= 1e4 && fabs(value) < 1e7 ? "%.0f%s%s" : "%.4g%s%s", value + 0.0,
             unit[0] && strcmp(unit, "°") != 0 ? " " : "", unit);
    return figure;
}

static void draw_value(Entries *entries, const EntrySlider *slider, Ui *ui, Box *head) {
    FigureText figure = entry_figure(slider->value, slider->unit);
    double width = label_width(ui, LABEL_FIGURE, figure.text) + 12;
    bool has_focus = entry_is(entries->focus, slider->id);
    Box box = ui_cut_right(head, scalar_min(has_focus ? FIELD_WIDTH : width, box_size(*head).x));
    if (!slider->is_fixed && !has_focus) {
        ui_fill(ui, ui_inset(box, 0, 1), 5, color_fade(ui_ink(ui, INK_BACKGROUND), 0.6));
        if (ui_button(ui, box, false)) {
            entry_focus(entries, slider->id, number_text(slider->value).text);
        }
    }
    if (slider->is_fixed || !entry_draw_focused(entries, slider->id, ui, box)) {
        label_draw(ui, ui_inset(box, 5, 0), LABEL_FIGURE, figure.text);
    }
}

// Rounded twice, so that a replay reads 0.3 and not 0.30000000000000004.
static double on_step(double value, double step) {
    double digits = pow(10, scalar_to_int(ceil(-log10(step) - 1e-9), 0, 6) + 1);
    return round(round(value / step) * step * digits) / digits;
}

bool entry_draw_slider(Entries *entries, EntrySlider *slider, Ui *ui, Box box) {
    entries->hovered = ui_hovers(ui, box) && !slider->is_fixed ? slider->id : entries->hovered;
    Box head = ui_cut_top(&box, HEAD_HEIGHT);
    draw_value(entries, slider, ui, &head);
    ui_cut_right(&head, 4);
    label_draw(ui, head, LABEL_QUIET, slider->label);
    if (slider->is_fixed) {
        return false;
    }
    double share = (slider->value - slider->min) / (slider->max - slider->min);
    if (!ui_slider(ui, ui_inset(box, -2, 0), &share)) {
        return false;
    }
    double before = slider->value;
    slider->value =
        scalar_clamp(on_step(scalar_lerp(slider->min, slider->max, share), slider->step),
                     slider->min, slider->max);
    return slider->value != before;
}
