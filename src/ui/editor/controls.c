// The inspector's controls, one sort for each type of field.
#include "ui/editor/sheet.h"

#include "ui/editor/names.h"
#include "ui/editor/relevance.h"
#include "ui/measure.h"

#include <stdio.h>

#define CELL_WIDTH 80.0
#define SLIDER_STEPS 200.0
#define WIDEST_EVEN_RANGE 1000.0

enum {
    MOST_OPEN_CHOICES = 9,
    MOST_OFFERED = 30 // things in a reference's list; any other can still be clicked
};

static const Label figure_label = {FONT_MONO, 12, INK_TEXT, ALIGN_LEFT};
static const Label unit_label = {FONT_REGULAR, 11, INK_MUTED, ALIGN_RIGHT};

// As many digits as there is room for.
static void abridge(const Ui *ui, double number, double width, char *text) {
    for (int digits = 7; digits >= 2 && label_width(ui, figure_label, text) > width; digits--) {
        snprintf(text, TEXT_FIELD_BYTES, "%.*g", digits, number);
    }
}

static void scroll_into_view(Sheet *sheet, Box box) {
    sheet->editor->inspector.scroller.offset += scalar_max(0, box.max.y - sheet->window.max.y) +
                                                scalar_min(0, box.min.y - sheet->window.min.y);
}

static void draw_cell(Sheet *sheet, const Row *row, int part, Box box, const char *unit) {
    Ui *ui = sheet->ui;
    Typing *typing = &sheet->editor->typing;
    const Field *field = row->field;
    const void *first = targets_at(&row->targets, 0);
    Label label = field->type == FIELD_TEXT ? LABEL_BODY : figure_label;
    int cell = sheet->cells++;
    char text[TEXT_FIELD_BYTES] = "";
    bool is_mixed = row_is_mixed(row, part);
    if (!is_mixed) {
        typing_spell(field, part, first, text);
    }
    box = ui_inset(box, 0, 2);
    bool has_focus = typing->field && typing->cell == cell;
    if (!has_focus && (cell == sheet->wanted_cell || ui_button(ui, box, false))) {
        typing_begin(typing, field, part, &row->targets, text);
        typing->cell = cell;
        has_focus = typing->field;
        scroll_into_view(sheet, box);
    }
    if (has_focus) {
        typing->box = box;
        // The click that gave it the focus must leave all of its text selected.
        bool was_blocked = ui->blocked;
        ui->blocked = was_blocked || !text[0] || ui->released;
        text_field_draw(&typing->text, ui, box, label);
        ui->blocked = was_blocked;
        return;
    }
    ui_fill(ui, box, 5, color_fade(ui_ink(ui, INK_BACKGROUND), ui_hovers(ui, box) ? 1 : 0.6));
    box = ui_inset(box, 6, 0);
    if (unit) {
        label_draw(ui, ui_cut_right(&box, label_width(ui, unit_label, unit) + 1), unit_label, unit);
    }
    if (!is_mixed && field->type != FIELD_TEXT && field->type != FIELD_COLOR) {
        double numbers[4];
        field_get(field, first, numbers);
        abridge(ui, numbers[part], box_size(box).x - 1, text);
    }
    label_draw(ui, box, is_mixed ? label_in(label, INK_MUTED) : label, is_mixed ? "mixed" : text);
}

typedef struct Range {
    double min, max, step;
} Range;

// The values worth sliding through; others can still be typed. A step of 0 is for no slider.
static Range range_of(const Editor *editor, const Field *field) {
    if (field->slider.step > 0) {
        return (Range){field->slider.min, field->slider.max, field->slider.step};
    }
    if (field->role == FIELD_ROLE_ANGLE) {
        return (Range){-180, 180, 1};
    }
    if (field->whole && field->min < -WIDEST_EVEN_RANGE) {
        return (Range){0};
    }
    double usual = fabs(field->initial[0]);
    double length = scalar_max(vec2_length(box_size(editor->frame)) / 10, 2 * usual);
    double most = field_is_length(field)                    ? length
                  : field->role == FIELD_ROLE_SPIN          ? 500
                  : usual > 0                               ? 3 * usual
                  : field->unit || field->type == FIELD_INT ? 20
                                                            : 1;
    bool is_narrow = field->max - field->min <= scalar_min(10 * most, WIDEST_EVEN_RANGE);
    most = is_narrow ? HUGE_VAL : measure_round_step(most);
    Range range = {scalar_max(field->min, -most), scalar_min(field->max, most), 0};
    if (range.max > range.min) {
        range.step = measure_round_step((range.max - range.min) / SLIDER_STEPS);
        range.step = field->type == FIELD_INT || field->whole ? ceil(range.step) : range.step;
    }
    return range;
}

// `sign` is -1 for a vector's slider, which is its -y.
static void draw_slider(Sheet *sheet, const Row *row, int part, double sign, Box box) {
    const Field *field = row->field;
    Range range = range_of(sheet->editor, field);
    double numbers[4];
    field_get(field, targets_at(&row->targets, 0), numbers);
    double share =
        range.step > 0 ? (sign * numbers[part] - range.min) / (range.max - range.min) : 0;
    if (range.step > 0 && ui_slider(sheet->ui, box, &share)) {
        double chosen = value_round(scalar_lerp(range.min, range.max, share), range.step);
        row_put(sheet, row, part, 1, &(double){sign * scalar_clamp(chosen, range.min, range.max)});
    }
}

static void draw_pair(Sheet *sheet, const Row *row, int part, Box line) {
    double half = (box_size(line).x - 4) / 2;
    draw_cell(sheet, row, part, ui_cut_left(&line, half), row->field->unit);
    draw_cell(sheet, row, part + 1, ui_cut_right(&line, half), row->field->unit);
}

static Box line_under(Sheet *sheet, Box line) {
    Box next = sheet_line(sheet);
    next.min.x = line.min.x;
    return next;
}

bool controls_switch(Ui *ui, Box line, bool is_on) {
    Box track = ui_inset(ui_cut_right(&line, 32), 0, (box_size(line).y - 16) / 2);
    bool clicked = ui_button(ui, box_grow(track, 4), false);
    ui_fill(ui, track, 8, ui_ink(ui, is_on ? INK_ACCENT : INK_CONTROL));
    ui_dot(ui, vec2(is_on ? track.max.x - 8 : track.min.x + 8, box_center(track).y), 5.5,
           ui_ink(ui, is_on ? INK_BACKGROUND : INK_MUTED));
    return clicked;
}

static void draw_choices(Sheet *sheet, const Row *row, Box line) {
    static const Label label = {FONT_REGULAR, 12, INK_MUTED, ALIGN_CENTER};
    const char *const *choices = row->field->choices;
    double chosen =
        row_is_mixed(row, 0) ? -1 : value_number(row->field, targets_at(&row->targets, 0));
    Box room = line;
    for (int i = 0; choices[i]; i++) {
        if (i != chosen && !choice_is_offered(sheet->editor->draft.document->kind, row->field, i)) {
            continue;
        }
        Caption caption = caption_of(choices[i]);
        double width = label_width(sheet->ui, label, caption.text) + 14;
        if (room.min.x > line.min.x && width > box_size(room).x) {
            room = line_under(sheet, line);
        }
        Box chip = ui_inset(ui_cut_left(&room, width), 1, 2);
        if (ui_button(sheet->ui, chip, i == chosen)) {
            row_put(sheet, row, 0, 1, &(double){i});
        }
        label_draw(sheet->ui, chip, i == chosen ? label_in(label, INK_TEXT) : label, caption.text);
    }
}

static void draw_color(Sheet *sheet, const Row *row, Box line) {
    Ui *ui = sheet->ui;
    Box swatches = line_under(sheet, line);
    double width = box_size(swatches).x / (INK_COUNT - INK_BLUE);
    ui_dot(ui, box_center(ui_cut_left(&line, width)), 8,
           *(const Color *)field_of(row->field, targets_at(&row->targets, 0)));
    draw_cell(sheet, row, 0, line, NULL);
    for (int ink = INK_BLUE; ink < INK_COUNT; ink++) {
        Box box = ui_cut_left(&swatches, width);
        Color color = ui_ink(ui, (Ink)ink);
        if (ui_button(ui, box, false)) {
            row_put(sheet, row, 0, 4, (double[]){color.red, color.green, color.blue, color.alpha});
        }
        ui_dot(ui, box_center(box), 6.5, color);
    }
}

// A button that shows the value, and asks for another. True while it is asking.
static bool draw_asker(Sheet *sheet, const Row *row, Box line, const char *value,
                       const char *plea) {
    bool is_asking = asking_is_for(sheet->editor, row);
    line = ui_inset(line, 0, 2);
    ui_fill(sheet->ui, line, 5, ui_ink(sheet->ui, INK_CONTROL));
    if (label_button_at(sheet->ui, line, label_in(LABEL_BODY, is_asking ? INK_ACCENT : INK_TEXT),
                        is_asking ? plea : value, is_asking)) {
        request_make(sheet->editor, (Request){REQUEST_ASK, .row = *row});
    }
    return is_asking;
}

static void draw_offer(Sheet *sheet, const Row *row, Box line, int index, const char *text) {
    if (label_button_at(sheet->ui, line_under(sheet, line), LABEL_QUIET, text, false)) {
        request_make(sheet->editor, (Request){REQUEST_REFER, index, .row = *row});
    }
}

static void draw_reference(Sheet *sheet, const Row *row, Box line) {
    const Draft *draft = &sheet->editor->draft;
    const char *name = *(char *const *)field_of(row->field, targets_at(&row->targets, 0));
    if (!draw_asker(sheet, row, line,
                    row_is_mixed(row, 0) ? "mixed"
                    : name               ? name
                                         : "Pick…",
                    "Click it in the scene")) {
        return;
    }
    bool is_carrier = row->field->role == FIELD_ROLE_CARRIER;
    draw_offer(sheet, row, line, REFER_TO_NOTHING, is_carrier ? "What it starts on" : "None");
    if (is_carrier) {
        draw_offer(sheet, row, line, REFER_TO_GROUND, "The ground");
    }
    for (int i = 0, offered = 0; i < draft->items.count && offered < MOST_OFFERED; i++) {
        const Item *item = draft_item(draft, i);
        if (names_suit(row->field, item)) {
            char text[80];
            snprintf(text, sizeof text, item_name(item) ? "%s" : "%s at %.3g, %.3g",
                     item_title(item).text, item_anchor(item).x, item_anchor(item).y);
            draw_offer(sheet, row, line, i, text);
            offered++;
        }
    }
}

// A long list stays folded until it is wanted.
static void draw_choice_row(Sheet *sheet, const Row *row, Box line) {
    const Field *field = row->field;
    int offered = 0, chosen = (int)value_number(field, targets_at(&row->targets, 0));
    for (int i = 0; field->choices[i]; i++) {
        offered += choice_is_offered(sheet->editor->draft.document->kind, field, i);
    }
    Caption name = caption_of(row_is_mixed(row, 0) ? "mixed" : field->choices[chosen]);
    if (offered <= MOST_OPEN_CHOICES && field->role != FIELD_ROLE_KEY) {
        draw_choices(sheet, row, line);
    } else if (draw_asker(sheet, row, line, name.text,
                          field->role == FIELD_ROLE_KEY ? "Press a key" : "Choose one")) {
        draw_choices(sheet, row, line_under(sheet, line));
    }
}

// Text that is too long for its cell is shown whole beneath it.
static void draw_text_row(Sheet *sheet, const Row *row, Box line) {
    draw_cell(sheet, row, 0, line, NULL);
    const char *text = *(char *const *)field_of(row->field, targets_at(&row->targets, 0));
    if (text && row->targets.count == 1 &&
        label_width(sheet->ui, LABEL_BODY, text) > box_size(line).x - 12) {
        ui_cut_top(&sheet->room, label_draw_wrapped(sheet->ui, sheet->room, LABEL_QUIET, text) + 4);
    }
}

void controls_draw(Sheet *sheet, const Row *row, Box line) {
    const Field *field = row->field;
    if (field->role == FIELD_ROLE_REFERENCE || field->role == FIELD_ROLE_CARRIER) {
        draw_reference(sheet, row, line);
        return;
    }
    switch (field->type) {
    case FIELD_BOOL: {
        bool is_on =
            value_number(field, targets_at(&row->targets, 0)) != 0 && !row_is_mixed(row, 0);
        if (controls_switch(sheet->ui, line, is_on)) {
            row_put(sheet, row, 0, 1, &(double){!is_on});
        }
        break;
    }
    case FIELD_INT:
    case FIELD_NUMBER:
        draw_cell(sheet, row, 0, ui_cut_right(&line, CELL_WIDTH), field->unit);
        draw_slider(sheet, row, 0, 1, ui_inset(line, 2, 0));
        break;
    case FIELD_CHOICE:
        draw_choice_row(sheet, row, line);
        break;
    case FIELD_COLOR:
        draw_color(sheet, row, line);
        break;
    case FIELD_TEXT:
        line.min.x -= 56;
        draw_text_row(sheet, row, line);
        break;
    default:
        draw_pair(sheet, row, 0, line);
        if (field->type == FIELD_BOX) {
            draw_pair(sheet, row, 2, line_under(sheet, line));
        } else if (field->type == FIELD_VECTOR && field->slider.step > 0) {
            draw_slider(sheet, row, 1, -1, line_under(sheet, line));
        }
    }
}
