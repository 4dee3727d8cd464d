// The grid of quantities from which a plot's axis is chosen.
#include "ui/study/parts.h"

#include <string.h>

#define WIDEST_CELL 150.0
#define TALLEST_CELL 30.0

static void remove_plot(StudyView *view, int index) {
    view->plot_count--;
    memmove(&view->plots[index], &view->plots[index + 1],
            (size_t)(view->plot_count - index) * sizeof *view->plots);
}

void chooser_draw(const StudyFrame *frame, Box room) {
    const Series *series = &frame->study->series;
    StudyView *view = &frame->result->view;
    Ui *ui = frame->ui;
    int index = (view->chooser - 1) / 2;
    bool is_x = view->chooser % 2 == 0;
    AxisChoice *chosen = is_x ? &view->plots[index].x : &view->plots[index].y;
    AxisChoice choices[AXIS_COUNT + MOST_READINGS];
    int count = 0;
    for (PlotAxis axis = is_x ? AXIS_TIME : AXIS_POSITION; axis < AXIS_COUNT; axis++) {
        if (axis != AXIS_READING && (!is_x || axis_is_single(axis))) {
            choices[count++] = (AxisChoice){axis};
        }
    }
    for (int i = 0; i < series->reading_count; i++) {
        choices[count++] = (AxisChoice){AXIS_READING, i};
    }
    bool can_remove = !is_x && view->plot_count > 1;
    int cells = count + can_remove;
    int rows = scalar_to_int(box_size(room).y / 22, 1, 6), columns = (cells + rows - 1) / rows;
    rows = (cells + columns - 1) / columns;
    Vec2 size = {scalar_min(box_size(room).x / columns, WIDEST_CELL),
                 scalar_min(box_size(room).y / rows, TALLEST_CELL)};
    for (int i = 0; i < cells; i++) {
        int column = i / rows;
        Box cell = box_grow(
            box_at(room.min.x + column * size.x, room.min.y + i % rows * size.y, size.x, size.y),
            -1);
        ui_fill(ui, cell, 6, color_fade(ui_ink(ui, INK_CONTROL), 0.35));
        if (i == count) {
            if (label_button_at(ui, cell, label_in(LABEL_SMALL, INK_DANGER), "Remove", false)) {
                remove_plot(view, index);
                view->has_own_plots = true;
                view->chooser = 0;
            }
            continue;
        }
        bool is_lit = choices[i].axis == chosen->axis &&
                      (chosen->axis != AXIS_READING || choices[i].reading == chosen->reading);
        if (label_button_at(ui, cell, label_in(LABEL_SMALL, INK_TEXT),
                            axis_words(series, choices[i]).name, is_lit)) {
            *chosen = choices[i];
            view->has_own_plots = true;
            view->chooser = 0;
        }
    }
}
