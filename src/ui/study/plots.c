// Plots side by side, with their titles and legends, and one cursor and one range across them all.
#include "ui/study/plot.h"

#define AXIS_WIDTH 48.0
#define TEXT_ROW 16.0
#define NARROWEST_PLOT 190.0
#define CLICK_POINTS 4.0

static void draw_title(const StudyFrame *frame, int index, Box row) {
    const Series *series = &frame->study->series;
    PlotChoice choice = frame->study->view.plots[index];
    Ui *ui = frame->ui;
    for (int side = 0; side < (axis_is_chart(choice.y.axis) ? 1 : 2); side++) {
        AxisWords words = axis_words(series, side == 0 ? choice.y : choice.x);
        Label label = side == 0 ? (Label){FONT_BOLD, 12.5, INK_TEXT, ALIGN_LEFT} : LABEL_SMALL;
        char text[128];
        snprintf(text, sizeof text, *words.unit ? "%s%s (%s)" : "%s%s", side == 0 ? "" : "against ",
                 words.name, words.unit);
        if (side == 1 && choice.x.axis == AXIS_TIME) {
            snprintf(text, sizeof text, "against time");
        }
        Box box = ui_cut_left(&row, scalar_min(label_width(ui, label, text) + 24,
                                               box_size(row).x - (side == 0 ? 40 : 0)));
        if (ui_button(ui, box, false)) {
            frame->result->view.chooser = 1 + 2 * index + side;
        }
        Vec2 mark = {box.max.x - 10, box_center(box).y + 2.5};
        ui_line(ui, mark, vec2_add(mark, vec2(-3.5, -4)), 1.3, ui_ink(ui, INK_MUTED));
        ui_line(ui, mark, vec2_add(mark, vec2(3.5, -4)), 1.3, ui_ink(ui, INK_MUTED));
        label_draw(ui, (Box){{box.min.x + 5, box.min.y}, {box.max.x - 16, box.max.y}}, label, text);
    }
}

// Its cells keep their places as their figures change.
static int legend_columns(const Plot *plot, double width) {
    double widest = 0;
    for (int i = 0; i < plot->count; i++) {
        widest =
            scalar_max(widest, label_width(plot->frame->ui, LABEL_DIGITS, plot->curves[i].name));
    }
    return scalar_to_int(width / (widest + 56), 1, int_max(plot->count, 1));
}

// What is lost beside the grid's step is rounding, and not physics.
static double denoised(double value, double step) {
    return fabs(value) < 1e-5 * step ? 0 : value;
}

// The legend doubles as the read-out: each curve's value at `tick`.
static void draw_readout(const Plot *plot, Box legend, int64_t tick) {
    const Ui *ui = plot->frame->ui;
    int columns = legend_columns(plot, box_size(legend).x);
    double width = scalar_min(box_size(legend).x / columns, 190);
    if (plot_is_of_time(plot) && tick != plot->now) {
        double x = plot_place(plot, vec2((double)tick * TICK_SECONDS, 0)).x;
        ui_line(ui, vec2(x, plot->area.min.y), vec2(x, plot->area.max.y), 1, ui_ink(ui, INK_MUTED));
    }
    for (int i = 0; i < plot->count; i++) {
        const Curve *curve = &plot->curves[i];
        int row = i / columns;
        Box cell = box_at(legend.min.x + i % columns * width, legend.min.y + row * TEXT_ROW, width,
                          TEXT_ROW);
        Label label = label_at(label_in(LABEL_DIGITS, curve->ink), ALIGN_LEFT);
        Vec2 point;
        bool is_there = curve_point(curve, series_index(curve->series, tick), &point);
        if (is_there) {
            ui_dot(ui, plot_place(plot, point), 3.2, ui_ink(ui, curve->ink));
        }
        if (cell.max.y > legend.max.y + 1) {
            continue;
        }
        if (!is_there) {
            label_draw(ui, cell, label, curve->name);
            continue;
        }
        label_format(ui, cell, label,
                     plot_is_of_time(plot) || plot->count > 1 ? "%s%s%.4g" : "%s%s%.4g at %.4g",
                     curve->name, *curve->name ? " " : "", denoised(point.y, plot->step.y),
                     denoised(point.x, plot->step.x));
    }
}

// A drag marks a range, and a click takes it away.
static void follow_drag(const Plot *plot, int index) {
    const Ui *ui = plot->frame->ui;
    StudyView *view = &plot->frame->result->view;
    Vec2 press = vec2_scale(ui->press_pixel, 1 / ui->unit);
    if (!ui_holds(ui, box_grow(plot->area, 6)) || view->is_resizing) {
        view->dragged = view->dragged == index + 1 ? 0 : view->dragged;
        return;
    }
    // The plot may scroll under a drag, so its start is kept.
    if (view->dragged == 0) {
        view->dragged = index + 1;
        view->range_anchor = plot_tick_near(plot, press);
    }
    int64_t end = plot_tick_near(plot, ui_pointer(ui));
    view->range_from = end < view->range_anchor ? end : view->range_anchor;
    view->range_to = end < view->range_anchor ? view->range_anchor : end;
    view->has_range =
        vec2_distance(press, ui_pointer(ui)) > CLICK_POINTS && view->range_to > view->range_from;
    view->dragged = ui->released ? 0 : view->dragged;
}

int64_t plots_draw(const StudyFrame *frame, Box room) {
    const Study *study = frame->study;
    int count = scalar_to_int(box_size(room).x / NARROWEST_PLOT, 1, study->view.plot_count);
    int64_t now = frame->sim->core->tick, cursor = now;
    Plot plots[MOST_PLOTS];
    Box legends[MOST_PLOTS];
    for (int i = 0; i < count; i++) {
        Plot *plot = &plots[i];
        Box box = ui_cut_left(&room, box_size(room).x / (count - i));
        box.max.x -= i + 1 < count ? UI_GAP : 0;
        *plot = (Plot){frame, study->view.plots[i], .start = study_start(&study->view, now),
                       .now = now};
        draw_title(frame, i, ui_cut_top(&box, STUDY_ROW - 2));
        box.min.x += 5;
        if (axis_is_chart(plot->choice.y.axis)) {
            (plot->choice.y.axis == AXIS_BARS ? bars_draw : histogram_draw)(frame, box);
            continue;
        }
        plot->count = curves_of(&study->series, plot->choice, plot->curves);
        int columns = legend_columns(plot, box_size(box).x);
        int rows = int_min((plot->count + columns - 1) / columns,
                           scalar_to_int(box_size(box).y / (4 * TEXT_ROW), 1, MOST_CURVES));
        legends[i] = ui_cut_top(&box, rows * TEXT_ROW);
        Box area = {vec2_add(box.min, vec2(AXIS_WIDTH - 5, 9)),
                    vec2_sub(box.max, vec2(UI_GAP, TEXT_ROW + 2))};
        area.max.y = scalar_max(area.max.y, area.min.y + 8);
        plot_prepare(plot, area);
        follow_drag(plot, i);
        if (ui_hovers(frame->ui, box_grow(area, 6))) {
            cursor = plot_tick_near(plot, ui_pointer(frame->ui));
        }
    }
    for (int i = 0; i < count; i++) {
        if (plots[i].count > 0) {
            plot_draw(&plots[i]);
            draw_readout(&plots[i], legends[i], cursor);
        }
    }
    return cursor;
}
