#include "ui/study/plot.h"

#include "sim/analysis.h"
#include "ui/measure.h"

#define TEXT_ROW 16.0

enum {
    MOST_LINES = 24,    // of a grid, each way
    MOST_STROKES = 2500 // in a curve that is not against time
};

Vec2 plot_place(const Plot *plot, Vec2 point) {
    Vec2 from = vec2_sub(point, plot->range.min), size = box_size(plot->range);
    return vec2(scalar_lerp(plot->area.min.x, plot->area.max.x, from.x / size.x),
                scalar_lerp(plot->area.max.y, plot->area.min.y, from.y / size.y));
}

static CurvePoints points_between(const Curve *curve, int64_t from, int64_t to) {
    const Series *series = curve->series;
    return (CurvePoints){curve_point, curve, series_index(series, from),
                         int_min(series_index(series, to), series->samples.count - 1)};
}

// The earlier run is shown to its end, so that the present one can be seen to follow it or not.
static CurvePoints earlier_points(const Plot *plot, int index, Curve *room) {
    const Study *study = plot->frame->study;
    *room = plot->curves[index];
    room->series = &study->earlier;
    if (study_keeps_secrets(plot->frame)) {
        return (CurvePoints){curve_point, room, 0, -1};
    }
    return points_between(room, plot->start,
                          study->view.span > 0 ? plot->start + study->view.span : INT32_MAX);
}

static Box join_points(Box bounds, CurvePoints points) {
    Vec2 point;
    for (int i = points.first; i <= points.last; i++) {
        bounds = curve_point(points.context, i, &point) ? box_include(bounds, point) : bounds;
    }
    return bounds;
}

// A constant is shown as one, without magnifying its rounding errors; zero gets a plain axis.
static double round_range(double *low, double *high, double lines) {
    double size = scalar_max(fabs(*low), fabs(*high));
    double least = size < 1e-7 ? 2 : scalar_max(0.02 * size, 1e-6);
    double lacking = positive_part(least - (*high - *low)) / 2;
    double step = measure_round_step((*high - *low + 2 * lacking) / scalar_clamp(lines, 2, 10));
    *low = floor((*low - lacking) / step + 1e-3) * step;
    *high = scalar_max(ceil((*high + lacking) / step - 1e-3) * step, *low + step);
    return step;
}

void plot_prepare(Plot *plot, Box area) {
    Box bounds = box_empty();
    for (int i = 0; i < plot->count; i++) {
        Curve earlier;
        bounds = join_points(bounds, points_between(&plot->curves[i], plot->start, plot->now));
        bounds = join_points(bounds, earlier_points(plot, i, &earlier));
    }
    bounds = box_is_empty(bounds) ? (Box){0} : bounds;
    plot->area = area;
    plot->step.y = round_range(&bounds.min.y, &bounds.max.y, box_size(area).y / 26);
    int span = plot->frame->study->view.span;
    if (plot_is_of_time(plot)) {
        bounds.min.x = (double)plot->start * TICK_SECONDS;
        // A run that is still short gets a shorter axis.
        double seconds = scalar_max(scalar_max(bounds.max.x, sim_time(plot->frame->sim)), 2);
        bounds.max.x =
            span > 0 ? scalar_min(bounds.min.x + span * TICK_SECONDS, measure_round_step(seconds))
                     : seconds;
        plot->step.x = measure_round_step(box_size(bounds).x * 48 / box_size(area).x);
    } else {
        plot->step.x = round_range(&bounds.min.x, &bounds.max.x, box_size(area).x / 64);
    }
    plot->range = bounds;
}

int64_t plot_tick_near(const Plot *plot, Vec2 place) {
    if (plot_is_of_time(plot)) {
        double share = (place.x - plot->area.min.x) / box_size(plot->area).x;
        double tick = scalar_lerp(plot->range.min.x, plot->range.max.x, share) * TICKS_PER_SECOND;
        return (int64_t)scalar_clamp(tick + 0.5, (double)plot->start, (double)plot->now);
    }
    CurvePoints points = points_between(plot->curves, plot->start, plot->now);
    int64_t tick = plot->now;
    double nearest = INFINITY;
    Vec2 point;
    for (int i = points.first; i <= points.last; i++) {
        if (curve_point(plot->curves, i, &point) &&
            vec2_distance(plot_place(plot, point), place) <= nearest) {
            nearest = vec2_distance(plot_place(plot, point), place);
            tick = series_tick(plot->curves->series, i);
        }
    }
    return tick;
}

static void draw_grid(const Plot *plot) {
    const Ui *ui = plot->frame->ui;
    Box area = plot->area, range = plot->range;
    for (int i = 0; i < MOST_LINES; i++) {
        Vec2 value = {(ceil(range.min.x / plot->step.x - 1e-6) + i) * plot->step.x + 0.0,
                      (ceil(range.min.y / plot->step.y - 1e-6) + i) * plot->step.y + 0.0};
        Vec2 at = plot_place(plot, value);
        if (at.y >= area.min.y - 0.5) {
            ui_line(ui, vec2(area.min.x, at.y), vec2(area.max.x, at.y), 1,
                    ui_ink(ui, value.y == 0 ? INK_MUTED : INK_CONTROL));
            label_format(ui, box_at(area.min.x - 58, at.y, 54, 0), LABEL_DIGITS, "%.5g", value.y);
        }
        if (at.x <= area.max.x + 0.5) {
            ui_line(ui, vec2(at.x, area.min.y), vec2(at.x, area.max.y + 3), 1,
                    color_fade(ui_ink(ui, INK_CONTROL), 0.6));
            label_format(ui, box_at(at.x - 30, area.max.y + 4, 60, 14),
                         label_at(LABEL_DIGITS, ALIGN_CENTER),
                         plot_is_of_time(plot) ? "%g s" : "%.5g", value.x);
        }
    }
}

// Against time, the samples within a point's width are one upright stroke, so no peak is lost.
static void draw_curve(const Plot *plot, CurvePoints points, double width, Color color) {
    const Ui *ui = plot->frame->ui;
    bool is_timed = plot_is_of_time(plot), is_down = false;
    int stride = is_timed ? 1 : 1 + (points.last - points.first) / MOST_STROKES;
    Vec2 pen = {0}, point;
    double low = 0, high = 0;
    for (int i = points.first; i <= points.last; i += stride) {
        if (!curve_point(points.context, i, &point)) {
            is_down = false;
            continue;
        }
        Vec2 place = plot_place(plot, point);
        bool is_near = is_timed ? place.x - pen.x < 1.2 : vec2_distance(pen, place) < 2;
        if (is_down && is_near && i < points.last) {
            low = scalar_min(low, place.y);
            high = scalar_max(high, place.y);
            continue;
        }
        if (is_down && is_timed &&
            (low < scalar_min(pen.y, place.y) - 1 || high > scalar_max(pen.y, place.y) + 1)) {
            ui_line(ui, vec2(pen.x, low), vec2(pen.x, high), width, color);
        }
        if (is_down) {
            ui_line(ui, pen, place, width, color);
        }
        pen = place;
        low = high = place.y;
        is_down = true;
    }
}

static void add_figure(Text *text, const char *name, double value, const char *unit) {
    if (!isnan(value)) {
        text_format(text, "%s%s %.4g%s%s", text->length > 0 ? "  " : "", name,
                    fabs(value) < 1e-7 ? 0 : value, *unit ? " " : "", unit);
    }
}

static void draw_analysis(const Plot *plot, const Curve *curve, Box *rows) {
    const Study *study = plot->frame->study;
    const Ui *ui = plot->frame->ui;
    CurvePoints points = points_between(curve, study->view.range_from, study->view.range_to);
    Analysis found = analyse(points);
    Box bounds = join_points(box_empty(), points);
    if (isnan(found.area) ||
        (plot->count > 1 && bounds.max.y - bounds.min.y < 1e-7 && fabs(found.mean.y) < 1e-7)) {
        return;
    }
    bool is_timed = plot_is_of_time(plot);
    if (!isnan(found.slope) && (isnan(found.period) || !is_timed)) {
        Vec2 way = {1, found.slope};
        ui_line(ui, plot_place(plot, vec2_along(found.mean, way, bounds.min.x - found.mean.x)),
                plot_place(plot, vec2_along(found.mean, way, bounds.max.x - found.mean.x)), 1,
                ui_ink(ui, INK_TEXT));
    }
    AxisWords words = axis_words(&study->series, plot->choice.y);
    Text text = {0};
    add_figure(&text, "period", is_timed ? found.period : NAN, "s");
    add_figure(&text, "slope", found.slope, is_timed ? words.slope_unit : "");
    add_figure(&text, "area", found.area, is_timed ? words.area_unit : "");
    Label label = label_at(label_in(LABEL_DIGITS, curve->ink), ALIGN_LEFT);
    Box box = *rows;
    box.max.x = scalar_min(box.max.x, box.min.x + label_width(ui, label, text_string(&text)) + 9);
    double height = label_wrapped_height(ui, ui_inset(box, 4, 0), label, text_string(&text));
    if (height > 0 && box_size(*rows).y >= TEXT_ROW) {
        box.max.y = ui_cut_top(rows, height).max.y;
        ui_fill(ui, box, 3, color_fade(ui_ink(ui, INK_BACKGROUND), 0.85));
        box.max.y += 1;
        label_draw_wrapped(ui, ui_inset(box, 4, 0), label, text_string(&text));
    }
    text_free(&text);
}

void plot_draw(const Plot *plot) {
    const Ui *ui = plot->frame->ui;
    const StudyView *view = &plot->frame->study->view;
    draw_grid(plot);
    Box outer = draw_clip(ui->list, ui_pixels(ui, box_grow(plot->area, 2)));
    if (view->has_range && plot_is_of_time(plot)) {
        ui_fill(
            ui,
            box_between(
                plot_place(plot, vec2((double)view->range_from * TICK_SECONDS, plot->range.min.y)),
                plot_place(plot, vec2((double)view->range_to * TICK_SECONDS, plot->range.max.y))),
            0, color_fade(ui_ink(ui, INK_ACCENT), 0.16));
    }
    for (int i = 0; i < plot->count; i++) {
        Curve earlier;
        Color pale = color_mix(ui_ink(ui, INK_PANEL), ui_ink(ui, plot->curves[i].ink), 0.42);
        draw_curve(plot, earlier_points(plot, i, &earlier), 1.4, pale);
    }
    for (int i = 0; i < plot->count; i++) {
        const Curve *curve = &plot->curves[i];
        draw_curve(plot, points_between(curve, plot->start, plot->now), 1.9,
                   ui_ink(ui, curve->ink));
        if (view->has_range && !plot_is_of_time(plot)) {
            draw_curve(plot, points_between(curve, view->range_from, view->range_to), 4,
                       ui_ink(ui, curve->ink));
        }
    }
    Box rows = plot->area;
    for (int i = 0; view->has_range && i < plot->count; i++) {
        draw_analysis(plot, &plot->curves[i], &rows);
    }
    draw_clip(ui->list, outer);
}
