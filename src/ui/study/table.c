// The table of results, with its latest rows in sight.
#include "ui/study/parts.h"

#define ROW_HEIGHT 21.0
#define HEAD_HEIGHT 32.0
#define NUMBER_WIDTH 44.0
#define BUTTON_WIDTH 28.0
#define NARROWEST_COLUMN 112.0
#define WIDEST_COLUMN 150.0

typedef struct Table {
    const StudyFrame *frame;
    const int *order;
    int columns;
    double width;
} Table;

static void draw_head(const Table *table, Box row) {
    const Ui *ui = table->frame->ui;
    ui_line(ui, vec2(row.min.x, row.max.y), row.max, 1, ui_ink(ui, INK_CONTROL));
    ui_cut_left(&row, NUMBER_WIDTH);
    for (int i = 0; i < table->columns; i++) {
        const ResultColumn *column = &table->frame->study->results.columns[table->order[i]];
        Box cell = ui_inset(ui_cut_left(&row, table->width), 4, 1);
        Label label = {FONT_BOLD, 12, column->is_input ? INK_ORANGE : INK_TEXT, ALIGN_RIGHT};
        label_format(ui, ui_cut_bottom(&cell, 16), label, *column->unit ? "%s (%s)" : "%s",
                     column->quantity, column->unit);
        label_draw(ui, cell, label_at(LABEL_SMALL, ALIGN_RIGHT), column->owner);
    }
}

static void draw_row(const Table *table, int index, Box row) {
    const StudyFrame *frame = table->frame;
    const Results *results = &frame->study->results;
    Ui *ui = frame->ui;
    bool is_live = index >= results->kept && !results_are_shots(frame->sim);
    if (is_live || index % 2 == 1) {
        ui_fill(ui, row, 4,
                color_fade(ui_ink(ui, is_live ? INK_ACCENT : INK_CONTROL), is_live ? 0.14 : 0.3));
    }
    label_format(ui, ui_inset(ui_cut_left(&row, NUMBER_WIDTH), 6, 0), LABEL_DIGITS,
                 is_live ? "now" : "%d", results->dropped + index + 1);
    for (int i = 0; i < table->columns; i++) {
        double value = results_row(results, index)->of[table->order[i]];
        Box cell = ui_inset(ui_cut_left(&row, table->width), 4, 0);
        if (!isnan(value)) {
            label_format(ui, cell, LABEL_FIGURE,
                         results->columns[table->order[i]].is_input ? "%.6g" : "%#.5g",
                         fabs(value) < 1e-9 ? 0 : value);
        }
    }
    if (index < results->kept &&
        label_button_at(ui, ui_cut_right(&row, BUTTON_WIDTH), LABEL_QUIET, "×", false)) {
        frame->result->command = STUDY_REMOVE_ROW;
        frame->result->row = index;
    }
}

void table_draw(const StudyFrame *frame, Box room) {
    const Results *results = &frame->study->results;
    Ui *ui = frame->ui;
    Vec2 *scroll = &frame->result->view.table_scroll;
    if (results->rows.count == 0 || study_keeps_secrets(frame)) {
        label_draw(ui, room, label_at(LABEL_QUIET, ALIGN_CENTER),
                   study_keeps_secrets(frame)
                       ? "The results come back when your prediction has been checked."
                       : "Each shot that lands adds a row.");
        return;
    }
    int order[RESULT_COLUMNS], count = results_order(results, order);
    double width = box_size(room).x - NUMBER_WIDTH - BUTTON_WIDTH;
    Table table = {frame, order, scalar_to_int(width / NARROWEST_COLUMN, 1, int_max(count, 1))};
    table.columns = int_min(table.columns, count);
    table.width = scalar_min(width / int_max(table.columns, 1), WIDEST_COLUMN);
    room.max.x = room.min.x + NUMBER_WIDTH + table.columns * table.width + BUTTON_WIDTH;
    Box head = ui_cut_top(&room, HEAD_HEIGHT), ends = head;
    if (table.columns < count) {
        scroll->x -= label_button_at(ui, ui_cut_left(&ends, BUTTON_WIDTH), LABEL_BODY, "<", false);
        scroll->x += label_button_at(ui, ui_cut_right(&ends, BUTTON_WIDTH), LABEL_BODY, ">", false);
    }
    scroll->x = scalar_clamp(scroll->x, 0, count - table.columns);
    table.order += (int)scroll->x;
    draw_head(&table, head);
    int shown = scalar_to_int(box_size(room).y / ROW_HEIGHT, 1, results->rows.count);
    scroll->y += ui_hovers(ui, room) ? ui_scroll(ui, 2 * ROW_HEIGHT) / ROW_HEIGHT : 0;
    scroll->y = scalar_clamp(scroll->y, 0, results->rows.count - shown);
    ui_cut_top(&room, 2);
    for (int i = 0, first = results->rows.count - shown - (int)scroll->y; i < shown; i++) {
        draw_row(&table, first + i, ui_cut_top(&room, ROW_HEIGHT));
    }
    if (results->kept == 0 && !results_are_shots(frame->sim) && box_size(room).y >= ROW_HEIGHT) {
        room.max.x = room.min.x + width;
        label_draw(ui, ui_inset(ui_cut_top(&room, ROW_HEIGHT), 6, 0), LABEL_SMALL,
                   "Restarting keeps this row. What you change between trials gets a column.");
    }
}
