// Plots against time, side by side, with one read-out cursor across them all.
#include "ui/measure.h"
#include "ui/panels.h"

#include <ctype.h>
#include <stdio.h>

enum {
    MOST_CURVES = 4
};
#define AXIS_WIDTH 46.0
#define TEXT_ROW 16.0

typedef struct Chart {
    const char *title;
    struct Curve {
        const char *name;
        Quantity quantity;
        Ink ink;
    } curves[MOST_CURVES]; // ends at the first without a name
} Chart;

static const Chart position = {"Position (m)",
                               {{"x", QUANTITY_X, INK_ORANGE}, {"y", QUANTITY_Y, INK_BLUE}}};
static const Chart speed = {"Speed (m/s)", {{"speed", QUANTITY_SPEED, INK_GREEN}}};
static const Chart momentum = {
    "Momentum (kg m/s)",
    {{"x", QUANTITY_MOMENTUM_X, INK_ORANGE}, {"y", QUANTITY_MOMENTUM_Y, INK_BLUE}}};
static const Chart energy = {"Energy (J)",
                             {{"kinetic", QUANTITY_KINETIC, INK_ORANGE},
                              {"rotational", QUANTITY_ROTATIONAL, INK_PINK},
                              {"potential", QUANTITY_POTENTIAL, INK_BLUE},
                              {"total", QUANTITY_ENERGY, INK_TEXT}}};

static const Label small = {FONT_MONO, 10.5, INK_MUTED, ALIGN_RIGHT};

typedef struct Plot {
    const Series *series;
    const Chart *chart;
    int curves;
    int64_t start, now;
    Box frame, area;
    double low, high, step;
} Plot;

static Vec2 place_of(const Plot *plot, int64_t tick, double value) {
    return vec2(scalar_lerp(plot->area.min.x, plot->area.max.x,
                            (double)(tick - plot->start) / plot->series->span),
                scalar_lerp(plot->area.max.y, plot->area.min.y,
                            (value - plot->low) / (plot->high - plot->low)));
}

static void choose_range(Plot *plot) {
    double low = INFINITY;
    double high = -INFINITY;
    for (int64_t tick = plot->start; tick <= plot->now; tick++) {
        const Sample *sample = series_at(plot->series, tick);
        for (int i = 0; sample && i < plot->curves; i++) {
            low = scalar_min(low, sample->of[plot->chart->curves[i].quantity]);
            high = scalar_max(high, sample->of[plot->chart->curves[i].quantity]);
        }
    }
    if (low > high) {
        low = high = 0;
    }
    // A constant is shown as one, without magnifying its rounding errors; zero gets a plain axis.
    double size = scalar_max(fabs(low), fabs(high));
    double least = size < 1e-9 ? 3 : scalar_max(0.01 * size, 1e-6);
    plot->step = measure_round_step(scalar_max(high - low, least) / 3);
    plot->low = floor(low / plot->step + 1e-3) * plot->step;
    plot->high = scalar_max(ceil(high / plot->step - 1e-3) * plot->step, plot->low + plot->step);
}

static void draw_axes(const Ui *ui, const Plot *plot) {
    Box area = plot->area;
    for (int i = 0; i <= scalar_to_int((plot->high - plot->low) / plot->step + 0.5, 0, 8); i++) {
        double value = (round(plot->low / plot->step) + i) * plot->step;
        double y = place_of(plot, plot->start, value).y;
        ui_line(ui, vec2(area.min.x, y), vec2(area.max.x, y), 1, ui_ink(ui, INK_CONTROL));
        label_format(ui, box_at(area.min.x - AXIS_WIDTH - 8, y, AXIS_WIDTH + 4, 0), small, "%.5g",
                     value + 0.0);
    }
    double span = (double)plot->series->span / TICKS_PER_SECOND;
    int64_t every = llround(measure_round_step(span * 50 / box_size(area).x) * TICKS_PER_SECOND);
    for (int64_t tick = (plot->start + every - 1) / every * every;
         tick <= plot->start + plot->series->span; tick += every) {
        double x = place_of(plot, tick, 0).x;
        ui_line(ui, vec2(x, area.max.y), vec2(x, area.max.y + 3), 1, ui_ink(ui, INK_MUTED));
        label_format(ui, box_at(x - 30, area.max.y + 4, 60, 14), label_at(small, ALIGN_CENTER),
                     "%g s", (double)tick / TICKS_PER_SECOND);
    }
}

static void draw_curve(const Ui *ui, const Plot *plot, const struct Curve *curve) {
    Vec2 pen = {0};
    bool pen_is_down = false;
    for (int64_t tick = plot->start; tick <= plot->now; tick++) {
        const Sample *sample = series_at(plot->series, tick);
        Vec2 place = sample ? place_of(plot, tick, sample->of[curve->quantity]) : pen;
        if (sample && pen_is_down && vec2_distance(pen, place) < 1.5 && tick < plot->now) {
            continue;
        }
        if (sample && pen_is_down) {
            ui_line(ui, pen, place, 1.5, ui_ink(ui, curve->ink));
        }
        pen = place;
        pen_is_down = sample;
    }
}

// The legend doubles as the read-out: each curve's value at `tick`.
static void draw_readout(const Ui *ui, const Plot *plot, int64_t tick) {
    Box rows = plot->frame;
    label_draw(ui, ui_cut_top(&rows, TEXT_ROW), (Label){FONT_BOLD, 12, INK_TEXT, ALIGN_LEFT},
               plot->chart->title);
    const Sample *sample = series_at(plot->series, tick);
    double width = box_size(rows).x / 2;
    for (int i = 0; i < plot->curves; i++) {
        const struct Curve *curve = &plot->chart->curves[i];
        Box cell =
            box_at(rows.min.x + i % 2 * width, rows.min.y + (i >= 2) * TEXT_ROW, width, TEXT_ROW);
        Label label = label_at(label_in(small, curve->ink), ALIGN_LEFT);
        if (sample) {
            double value = sample->of[curve->quantity];
            label_format(ui, cell, label, "%s %.5g", curve->name, fabs(value) < 1e-9 ? 0 : value);
            ui_dot(ui, place_of(plot, tick, value), 3, ui_ink(ui, curve->ink));
        } else {
            label_draw(ui, cell, label, curve->name);
        }
    }
}

static void draw_header(const Series *series, int64_t tick, Ui *ui, Box row, ScreenResult *result) {
    if (label_button(ui, &row, "Close", false)) {
        result->shortcut = SHORTCUT_PLOTS;
    }
    if (label_button(ui, &row, "Export CSV", false)) {
        result->shortcut = SHORTCUT_EXPORT_PLOT;
    }
    if (label_button(ui, &row, "60 s", series->span == 60 * TICKS_PER_SECOND)) {
        result->plot_ticks = 60 * TICKS_PER_SECOND;
    }
    if (label_button(ui, &row, "10 s", series->span == 10 * TICKS_PER_SECOND)) {
        result->plot_ticks = 10 * TICKS_PER_SECOND;
    }
    result->plot_whole_scene = series->of_body && label_button(ui, &row, "Whole scene", false);

    char subject[80] = "The whole scene";
    if (series->title[0] != '\0') {
        snprintf(subject, sizeof subject, "%s", series->title);
    } else if (series->of_body) {
        snprintf(subject, sizeof subject, series->id >= 0 ? "%s %d" : "%s", series->name,
                 series->id);
        subject[0] = (char)toupper(subject[0]);
    }
    label_draw(ui, ui_cut_left(&row, label_width(ui, LABEL_HEADING, subject) + 8), LABEL_HEADING,
               subject);
    label_format(ui, row, LABEL_QUIET, "at %.2f s%s", (double)tick / TICKS_PER_SECOND,
                 series->of_body ? "" : ". Click an object to plot it.");
}

void plot_panel_draw(const Series *series, int64_t now, Ui *ui, Box panel, ScreenResult *result) {
    ui_panel(ui, panel, PANEL_RADIUS);
    Box room = ui_inset(panel, UI_GAP, 6);
    Box header = ui_cut_top(&room, 26);
    const Chart *charts[] = {series->of_body ? &position : &momentum, &energy, &speed};
    int count = series->of_body ? 3 : 2;
    Plot plots[COUNT_OF(charts)];
    int64_t cursor = now;
    for (int i = 0; i < count; i++) {
        Plot *plot = &plots[i];
        *plot = (Plot){series, charts[i], .start = series_start(series, now), .now = now};
        while (plot->curves < MOST_CURVES && charts[i]->curves[plot->curves].name) {
            plot->curves++;
        }
        plot->frame = ui_cut_left(&room, box_size(room).x / (count - i));
        plot->area = (Box){vec2_add(plot->frame.min, vec2(AXIS_WIDTH, 3 * TEXT_ROW + 6)),
                           vec2_sub(plot->frame.max, vec2(UI_GAP + 4, TEXT_ROW + 2))};
        choose_range(plot);
        if (ui_hovers(ui, box_grow(plot->area, 8))) {
            double share = (ui_pointer(ui).x - plot->area.min.x) / box_size(plot->area).x;
            cursor = plot->start +
                     scalar_to_int(share * series->span + 0.5, 0, (int)(now - plot->start));
        }
    }
    for (int i = 0; i < count; i++) {
        const Plot *plot = &plots[i];
        draw_axes(ui, plot);
        for (int curve = 0; curve < plot->curves; curve++) {
            draw_curve(ui, plot, &plot->chart->curves[curve]);
        }
        ui_line(ui, place_of(plot, cursor, plot->low), place_of(plot, cursor, plot->high), 1,
                ui_ink(ui, INK_MUTED));
        draw_readout(ui, plot, cursor);
    }
    draw_header(series, cursor, ui, header, result);
}
