// Charts of the present moment: the spread of speeds, and energy bars.
#include "sim/energy_bars.h"
#include "sim/speeds.h"
#include "ui/measure.h"
#include "ui/study/parts.h"

#include <string.h>

#define TEXT_ROW 16.0

void bars_draw(const StudyFrame *frame, Box room) {
    const Series *series = &frame->study->series;
    const Sim *sim = frame->sim;
    const Ui *ui = frame->ui;
    const double *of = series_at(series, TRACK_SCENE, series_index(series, sim->core->tick));
    if (of) {
        Energy energy = {of[QUANTITY_KINETIC], of[QUANTITY_ROTATIONAL], of[QUANTITY_POTENTIAL],
                         sim->kind->shared_energy ? sim->kind->shared_energy(sim).elastic : 0};
        energy_bars_draw(energy, of[QUANTITY_HEAT], 0,
                         &(Canvas){ui->list, ui->palette, .unit = ui->unit},
                         ui_pixels(ui, ui_inset(room, 0, 3)));
    } else {
        label_draw(ui, room, label_at(LABEL_SMALL, ALIGN_CENTER), "Nothing is in motion.");
    }
}

// Zero without walls, or where a body such as a piston may keep the gas from filling them.
static double gas_area(const Document *document) {
    const Field *walls = field_find(document->kind->content, "walls");
    const Field *bodies = field_find(document->kind->content, "bodies");
    if (!walls || walls->type != FIELD_BOX || !field_is_given(walls, document->content) ||
        (bodies && ((const List *)field_of(bodies, document->content))->count > 0)) {
        return 0;
    }
    Vec2 size = box_size(*(const Box *)field_of(walls, document->content));
    return size.x * size.y;
}

// The pressure that a gauge reads, beside that of an ideal gas between the scene's walls.
static void draw_state(const StudyFrame *frame, const Speeds *speeds, Box *room) {
    const Series *series = &frame->study->series;
    double area = gas_area(frame->sim->document);
    Text text = {0};
    text_format(&text, "N %d  kT %.3g J", speeds->count, speeds->temperature);
    if (area > 0) {
        text_format(&text, "  NkT/A %.3g N/m", speeds->count * speeds->temperature / area);
    }
    for (int i = 0; i < series->reading_count; i++) {
        double pressure = series_reading(series, i, series_index(series, frame->sim->core->tick));
        if (strcmp(series->readings[i].quantity, "pressure") == 0 && !isnan(pressure)) {
            text_format(&text, "  gauge %.3g N/m", pressure);
            break;
        }
    }
    Box rows = *room;
    rows.max.y = rows.min.y + scalar_clamp(box_size(rows).y / 3, TEXT_ROW + 2, 3 * TEXT_ROW);
    ui_cut_top(room, label_draw_wrapped(frame->ui, rows,
                                        label_at(label_in(LABEL_DIGITS, INK_TEXT), ALIGN_LEFT),
                                        text_string(&text)));
    text_free(&text);
}

void histogram_draw(const StudyFrame *frame, Box room) {
    const Ui *ui = frame->ui;
    Speeds speeds = speeds_of(frame->sim);
    draw_state(frame, &speeds, &room);
    Box area = {vec2_add(room.min, vec2(4, 6)), vec2_sub(room.max, vec2(UI_GAP, TEXT_ROW + 2))};
    if (speeds.width == 0 || box_is_empty(area)) {
        return;
    }
    // The scale comes from the curve, which holds still while the bars jump about.
    double tallest = 0, highest = 0, bin = box_size(area).x / SPEED_BINS;
    for (int i = 0; i < SPEED_BINS; i++) {
        tallest = scalar_max(tallest, speeds.counts[i]);
        highest = scalar_max(highest, speeds.expected[i]);
    }
    double height = box_size(area).y / scalar_max(1.35 * highest, tallest);
    for (int i = 0; i < SPEED_BINS; i++) {
        double x = area.min.x + i * bin, top = area.max.y - speeds.counts[i] * height;
        if (speeds.counts[i] > 0) {
            ui_fill(ui, (Box){{x + 0.5, top}, {x + bin - 0.5, area.max.y}}, 0,
                    color_fade(ui_ink(ui, INK_BLUE), 0.8));
        }
    }
    Vec2 pen = {area.min.x, area.max.y};
    for (int i = 0; i < SPEED_BINS; i++) {
        Vec2 next = {area.min.x + (i + 0.5) * bin, area.max.y - speeds.expected[i] * height};
        ui_line(ui, pen, next, 2, ui_ink(ui, INK_ORANGE));
        pen = next;
    }
    label_draw(ui, box_at(area.max.x - 120, area.min.y, 120, TEXT_ROW),
               label_in(LABEL_DIGITS, INK_ORANGE), "Maxwell, 2D");
    ui_line(ui, vec2(area.min.x, area.max.y), area.max, 1, ui_ink(ui, INK_MUTED));
    double step = measure_round_step(speeds.width * 44 / bin);
    for (int i = 0; i * step <= SPEED_BINS * speeds.width; i++) {
        label_format(
            ui, box_at(area.min.x + i * step / speeds.width * bin - 30, area.max.y + 4, 60, 14),
            label_at(LABEL_DIGITS, ALIGN_CENTER), "%g", i * step);
    }
}
