#include "ui/editor/sheet.h"

#include "ui/editor/relevance.h"

#include <stdio.h>
#include <string.h>

#define NAME_WIDTH 112.0
#define INDENT 10.0

enum {
    MOST_LISTED = 40
};

void sheet_heading(Sheet *sheet, const char *text) {
    ui_cut_top(&sheet->room, 4);
    label_draw(sheet->ui, sheet_line(sheet), LABEL_HEADING, text);
}

void sheet_note(Sheet *sheet, const char *text) {
    ui_cut_top(&sheet->room, label_draw_wrapped(sheet->ui, sheet->room, LABEL_QUIET,
                                                prose_of(text ? text : "").text) +
                                 6);
}

bool row_is_mixed(const Row *row, int part) {
    double first[4] = {0};
    double other[4] = {0};
    field_get(row->field, targets_at(&row->targets, 0), first);
    for (int i = 1; i < row->targets.count; i++) {
        field_get(row->field, targets_at(&row->targets, i), other);
        if (other[part] != first[part] || row->field->type == FIELD_TEXT) {
            return true;
        }
    }
    return false;
}

void row_put(Sheet *sheet, const Row *row, int part, int count, const double *numbers) {
    Request request = {REQUEST_PUT, part, count, .row = *row};
    memcpy(request.numbers, numbers, (size_t)count * sizeof *numbers);
    request_make(sheet->editor, request);
}

static int count_given(const Row *row) {
    int count = 0;
    for (int i = 0; i < row->targets.count; i++) {
        count += field_is_given(row->field, targets_at(&row->targets, i));
    }
    return count;
}

void row_set_given(Sheet *sheet, const Row *row, bool is_given) {
    request_make(sheet->editor,
                 (Request){is_given ? REQUEST_GIVE : REQUEST_TAKE_AWAY, .row = *row});
}

static void draw_tick_box(const Ui *ui, Vec2 center, int given, int count) {
    Color mark = ui_ink(ui, INK_BACKGROUND);
    ui_fill(ui, box_around(center, 6), 3, ui_ink(ui, given > 0 ? INK_ACCENT : INK_CONTROL));
    if (given == count) {
        ui_line(ui, vec2_add(center, vec2(-3, 0)), vec2_add(center, vec2(-1, 2.5)), 1.6, mark);
        ui_line(ui, vec2_add(center, vec2(-1, 2.5)), vec2_add(center, vec2(3, -2.5)), 1.6, mark);
    } else if (given > 0) {
        ui_line(ui, vec2_add(center, vec2(-3, 0)), vec2_add(center, vec2(3, 0)), 1.6, mark);
    }
}

// An optional key's name is a tick box. True when every record has the key.
static bool draw_name(Sheet *sheet, const Row *row, Box *line) {
    Ui *ui = sheet->ui;
    const Field *field = row->field;
    int given = count_given(row);
    bool is_whole = given == row->targets.count;
    bool is_wide = !is_whole || field->type == FIELD_BOOL || field->table;
    tip_offer(sheet->editor, ui, *line, field->help, NULL);
    Box name = ui_cut_left(line, is_wide ? box_size(*line).x - 96 : NAME_WIDTH);
    // A body must keep its one shape.
    bool is_shape = field_find(row->table, "stroke") &&
                    (field->role == FIELD_ROLE_RADIUS || strcmp(field->name, "box") == 0);
    if (field->optional && !is_shape) {
        if (ui_button(ui, ui_inset(name, -4, 1), false)) {
            row_set_given(sheet, row, !is_whole);
        }
        draw_tick_box(ui, vec2(name.min.x + 6, box_center(name).y), given, row->targets.count);
        ui_cut_left(&name, 18);
    }
    label_draw(ui, name, is_whole ? LABEL_BODY : LABEL_QUIET, field_caption(field).text);
    return is_whole;
}

static void draw_indented(Sheet *sheet, const FieldTable *table, Targets targets) {
    Box rule = sheet->room;
    sheet->room.min.x += INDENT;
    sheet_rows(sheet, table, targets);
    sheet->room.min.x -= INDENT;
    ui_fill(sheet->ui, box_at(rule.min.x + 1, rule.min.y, 2, sheet->room.min.y - rule.min.y), 1,
            ui_ink(sheet->ui, INK_CONTROL));
}

// Things on the stage are edited there, so their list only offers to select them.
static void draw_placed_list(Sheet *sheet, const Family *family, const List *list, Box line) {
    char text[40];
    snprintf(text, sizeof text, list->count > 0 ? "Select %d" : "none", list->count);
    if (list->count == 0) {
        label_draw(sheet->ui, ui_inset(line, 10, 0), label_at(LABEL_QUIET, ALIGN_RIGHT), text);
    } else if (label_button(sheet->ui, &line, text, false)) {
        request_make(sheet->editor, (Request){REQUEST_SELECT_ALL, .family = family});
    }
}

static void draw_list(Sheet *sheet, const Row *row, Box line) {
    const Field *field = row->field;
    const List *list = field_of(field, targets_at(&row->targets, 0));
    Editor *editor = sheet->editor;
    const FieldTable *table = field->table;
    const Family *family = families_with(&editor->draft.families, field);
    if (family && (family->has_tool || field->of_run)) {
        draw_placed_list(sheet, family, list, line);
        return;
    }
    char offer[48];
    snprintf(offer, sizeof offer, "Add %s", table->noun);
    Label label = label_in(LABEL_BODY, INK_ACCENT);
    Box button = ui_cut_right(&line, 0);
    button.min.x -= label_width(sheet->ui, label, offer) + 20;
    if (list->count < field->max && label_button_at(sheet->ui, button, label, offer, false)) {
        request_make(editor, (Request){REQUEST_ADD, .row = *row});
    }
    for (int i = 0; i < int_min(list->count, MOST_LISTED); i++) {
        void *record = list_at(list, i, table->size);
        Box head = sheet_line(sheet);
        if (label_button(sheet->ui, &head, "Remove", false)) {
            request_make(editor, (Request){REQUEST_REMOVE, i, .row = *row});
        }
        label_format(sheet->ui, head, label_in(LABEL_BODY, INK_ACCENT), "%s %d",
                     caption_of(table->noun).text, i + 1);
        draw_indented(sheet, table, (Targets){&record, 1, 0});
    }
    if (list->count > MOST_LISTED) {
        label_format(sheet->ui, sheet_line(sheet), LABEL_QUIET, "and %d more",
                     list->count - MOST_LISTED);
    }
}

void sheet_row(Sheet *sheet, const Row *row) {
    const Field *field = row->field;
    if (field->of_run && !sheet->editor->inspector.shows_run) {
        sheet->hid_run_keys = true;
        return;
    }
    if ((field->type == FIELD_INT && field->min == field->max) || !row_is_relevant(row)) {
        return;
    }
    Box line = sheet_line(sheet);
    if (!draw_name(sheet, row, &line)) {
        return;
    }
    if (field->type == FIELD_OBJECT) {
        Targets inner = row->targets;
        inner.offset += field->offset;
        draw_indented(sheet, field->table, inner);
    } else if (field->type != FIELD_LIST) {
        controls_draw(sheet, row, line);
    } else if (row->targets.count == 1) {
        draw_list(sheet, row, line);
    }
}

void sheet_rows(Sheet *sheet, const FieldTable *table, Targets targets) {
    for (int i = 0; i < table->count; i++) {
        sheet_row(sheet, &(Row){table, &table->rows[i], targets});
    }
}
