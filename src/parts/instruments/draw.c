#include "parts/instruments/draw.h"

#include "base/utf8.h"
#include "parts/machine/report.h"
#include "sim/energy_bars.h"

#include <stdio.h>

#define INK_BEAM_OF_GATE INK_RED
#define INK_DIAL INK_YELLOW
#define FLASH_SECONDS 0.25

enum {
    MOST_PLACED = 24, // displays that keep clear of each other
    MOST_TRIES = 97
};

static void draw_trace(const Instruments *instruments, int index, double blend,
                       const Canvas *canvas) {
    const Tracer *trace = &instruments->traces[index];
    const TraceRecord *record = trace->record;
    const TraceTally *tally = trace->tally;
    Color color = canvas_ink(canvas, ink_series(record->has_ink ? record->ink : index));
    for (int i = 1; record->line && i < tally->corners; i++) {
        if (!trace->corners[i].is_start) {
            canvas_line(canvas, trace->corners[i - 1].pos, trace->corners[i].pos, 1.8, color);
        }
    }
    const Stride *stride = strides_find(&instruments->strides, trace->object);
    if (record->line && tally->corners > 0) {
        canvas_line(canvas, trace->corners[tally->corners - 1].pos,
                    stride ? vec2_lerp(stride->first.pos, tally->pen, blend) : tally->pen, 1.8,
                    color);
    }
    for (int i = 0; i < tally->dots; i++) {
        canvas_dot(canvas, trace->dots[i], 4.5, canvas_ink(canvas, INK_BACKGROUND));
        canvas_dot(canvas, trace->dots[i], 3.5, color);
    }
}

static void draw_gate(const Gate *gate, double now, const View *view, const Canvas *canvas) {
    Vec2 from = gate->record->from, to = gate->record->to;
    Color color = canvas_ink(canvas, INK_BEAM_OF_GATE);
    double age = gate->tally->kept > 0 ? now - gate->tally->last.time : FLASH_SECONDS;
    if (age < FLASH_SECONDS && !view->reduced_motion) {
        canvas_glow(canvas, from, to, 9, color_fade(color, 1 - age / FLASH_SECONDS));
    }
    canvas_dashes(canvas, from, to, 1.5, color);
    Vec2 aside = vec2_scale(vec2_left(vec2_unit(vec2_sub(to, from))), canvas_metres(canvas, 5));
    for (int i = 0; i < 2; i++) {
        Vec2 end = i == 0 ? from : to;
        canvas_line(canvas, vec2_add(end, aside), vec2_sub(end, aside), 7,
                    canvas_ink(canvas, INK_SOLID));
        canvas_dot(canvas, end, 2.2, color);
    }
}

static void draw_dial(const Protractor *protractor, const Canvas *canvas) {
    const ProtractorRecord *record = protractor->record;
    const ProtractorTally *tally = protractor->tally;
    Color color = canvas_ink(canvas, INK_DIAL), faint = canvas_ink(canvas, INK_MUTED);
    double zero = trig_wrap(record->angle), angle = trig_wrap(tally->angle);
    canvas_disc(canvas, record->pos, record->radius, color_fade(faint, 0.1));
    canvas_ring(canvas, record->pos, record->radius, 1, faint);
    for (int degrees = 0; degrees < 360; degrees += 10) {
        Vec2 way = trig_direction(zero + degrees);
        canvas_line(canvas, vec2_along(record->pos, way, record->radius),
                    vec2_along(record->pos, way, record->radius * (degrees % 30 ? 0.93 : 0.85)), 1,
                    faint);
    }
    canvas_dashes(canvas, record->pos,
                  vec2_along(record->pos, trig_direction(zero), 1.3 * record->radius), 1.2, faint);
    if (tally->has_begun) {
        canvas_arc(canvas, (CanvasArc){record->pos, 0.7 * record->radius, zero, angle, 36}, 2.5,
                   color);
        canvas_dashes(canvas, record->pos, vec2_add(record->pos, tally->arm), 1.2, color);
    }
}

void instruments_draw(const Instruments *instruments, const View *view, const Canvas *canvas) {
    const InstrumentContent *content = instruments->content;
    for (int i = 0; i < content->protractors.count; i++) {
        draw_dial(&instruments->protractors[i], canvas);
    }
    for (int i = 0; i < content->traces.count; i++) {
        draw_trace(instruments, i, view->blend, canvas);
    }
    for (int i = 0; i < content->light_gates.count; i++) {
        draw_gate(&instruments->gates[i], instruments_time(instruments), view, canvas);
    }
    for (int i = 0; i < content->pressure_gauges.count; i++) {
        const GaugeRecord *record = instruments->gauges[i].record;
        canvas_line(canvas, record->from, record->to, 6, canvas_ink(canvas, INK_ORANGE));
    }
}

typedef struct Display {
    Vec2 pos;
    Vec2 away; // zero, or the way in which it stands off from `pos`
    const char *caption;
    Ink ink;
    char figure[40], note[64];
} Display;

// Where the displays have been put so far, in pixels.
typedef struct Board {
    const Canvas *canvas;
    Box stage;
    int count;
    Box panels[MOST_PLACED];
} Board;

// It stays on the stage while its place does, and steps aside for those before it.
static Box draw_panel(Board *board, Vec2 pos, Vec2 away, Vec2 size) {
    const Canvas *canvas = board->canvas;
    double unit = canvas->unit;
    Vec2 half = vec2_scale(size, 0.5), pixel = canvas_pixel(canvas, pos);
    Vec2 wanted =
        vec2(pixel.x + away.x * (half.x + 8 * unit), pixel.y - away.y * (half.y + 8 * unit));
    bool is_in_sight = box_contains(box_grow(board->stage, half.y), pixel);
    Box room = {vec2_add(board->stage.min, half), vec2_sub(board->stage.max, half)};
    Box panel = {vec2_sub(wanted, half), vec2_add(wanted, half)};
    for (int tried = 0; is_in_sight && tried < MOST_TRIES; tried++) {
        int ring = (tried + 7) / 8;
        Vec2 center =
            box_clamp(room, vec2_along(wanted, trig_direction(45 * tried), 16 * unit * ring));
        Box place = box_centered(center, half);
        if (!box_overlaps_any(box_grow(place, 2 * board->canvas->unit), board->panels,
                              board->count)) {
            panel = place;
            break;
        }
    }
    if (board->count < MOST_PLACED) {
        board->panels[board->count++] = panel;
    }
    draw_box(canvas->list, box_grow(panel, unit), 7 * unit, canvas_ink(canvas, INK_CONTROL));
    draw_box(canvas->list, panel, 6 * unit, canvas_ink(canvas, INK_PANEL));
    return panel;
}

static void draw_display(const Display *display, Board *board) {
    const Canvas *canvas = board->canvas;
    double unit = canvas->unit;
    char caption[40];
    utf8_copy(caption, sizeof caption, display->caption);
    const TextStyle styles[] = {
        {FONT_REGULAR, 11 * unit, canvas_ink(canvas, INK_MUTED), ALIGN_CENTER},
        {FONT_MONO, 16 * unit, canvas_ink(canvas, display->ink), ALIGN_CENTER},
        {FONT_MONO, 11 * unit, canvas_ink(canvas, INK_TEXT), ALIGN_CENTER}};
    const char *lines[] = {caption, display->figure, display->note};
    int count = display->note[0] ? 3 : 2;
    double width = 70 * unit;
    for (int i = 0; i < count; i++) {
        width = scalar_max(width, draw_text_width(canvas->list, styles[i], lines[i]));
    }
    // In steps, so that it does not tremble as its figures change.
    Vec2 size = {ceil(width / (12 * unit) + 1) * 12 * unit, (8 + 16 * count) * unit};
    Box panel = draw_panel(board, display->pos, display->away, size);
    for (int i = 0; i < count; i++) {
        draw_text(canvas->list, vec2(box_center(panel).x, panel.min.y + (11 + 17 * i) * unit),
                  styles[i], lines[i]);
    }
}

static const char *caption_or(const char *name, const char *otherwise) {
    return name ? name : otherwise;
}

// Where there are several, each has the number that the plots and the table give it.
static void show_gate(const Gate *gate, int number, Board *board) {
    char caption[40];
    snprintf(caption, sizeof caption, number > 0 ? "Light gate %d" : "Light gate", number);
    const GateRecord *record = gate->record;
    const GateTally *tally = gate->tally;
    Display display = {record->to, vec2_unit(vec2_sub(record->to, record->from)),
                       caption_or(record->name, caption), INK_TEXT, "- m/s"};
    if (tally->kept > 0) {
        snprintf(display.figure, sizeof display.figure, "%.3f m/s", vec2_length(tally->last.vel));
        snprintf(display.note, sizeof display.note,
                 tally->count > 1 ? "at %.3f s, no. %.0f" : "at %.3f s", tally->last.time,
                 tally->count);
    }
    draw_display(&display, board);
}

static void show_stopwatch(const Stopwatch *watch, double now, Board *board) {
    Display display = {watch->record->pos, .caption = caption_or(watch->record->name, "Stopwatch"),
                       .ink = watch->tally->has_stopped ? INK_GOOD : INK_TEXT};
    snprintf(display.figure, sizeof display.figure, "%.3f s", stopwatch_time(watch, now));
    draw_display(&display, board);
}

static void show_force(const Instruments *instruments, const ForceMeter *meter, Board *board) {
    const Canvas *canvas = board->canvas;
    const ForceMeterRecord *record = meter->record;
    char caption[40];
    snprintf(caption, sizeof caption, "Force: %s",
             force_meter_has_joint(meter) ? joint_tables[meter->part.type - PART_HINGE].noun
                                          : force_kind_names[record->reads]);
    const Stride *stride = strides_find(&instruments->strides, meter->object);
    Vec2 subject = stride ? stride->last.pos : record->pos;
    if (force_meter_has_joint(meter)) {
        Joint joint = force_meter_joint(meter, instruments->machine);
        subject = joint.via_count > 0 ? joint.via[0] : vec2_lerp(joint.from, joint.to, 0.5);
    }
    canvas_dashes(canvas, record->pos, subject, 1, color_fade(canvas_ink(canvas, INK_MUTED), 0.5));
    Display display = {record->pos, .caption = caption_or(record->name, caption), .ink = INK_TEXT};
    double peak = meter->tally->peak;
    int decimals = peak > 0 ? scalar_to_int(3 - floor(log10(peak)), 0, 6) : 0;
    snprintf(display.figure, sizeof display.figure, "%.*f N", decimals, meter->tally->force);
    snprintf(display.note, sizeof display.note, "peak %.*f N", decimals, peak);
    draw_display(&display, board);
}

static void show_angle(const Protractor *protractor, Board *board) {
    const ProtractorRecord *record = protractor->record;
    Vec2 away = trig_direction(record->angle + 180);
    Display display = {vec2_along(record->pos, away, record->radius), away,
                       caption_or(record->name, "Protractor"), INK_DIAL};
    snprintf(display.figure, sizeof display.figure, "%.1f°",
             round(10 * trig_wrap(protractor->tally->angle)) / 10 + 0.0);
    if (protractor_period(protractor) > 0) {
        snprintf(display.note, sizeof display.note, "period %.3f s", protractor_period(protractor));
    }
    draw_display(&display, board);
}

static void show_pressure(const PressureGauge *gauge, Gas gas, Board *board) {
    const GaugeRecord *record = gauge->record;
    Display display = {vec2_lerp(record->from, record->to, 0.5),
                       vec2_left(vec2_unit(vec2_sub(record->to, record->from))),
                       caption_or(record->name, "Pressure"), INK_ORANGE};
    snprintf(display.figure, sizeof display.figure, "%#.3g N/m", gauge_pressure(gauge));
    snprintf(display.note, sizeof display.note, "kT %#.3g J", gas.temperature);
    draw_display(&display, board);
}

void instruments_draw_displays(const Instruments *instruments, BodyRules rules, const View *view,
                               const Canvas *canvas) {
    const InstrumentContent *content = instruments->content;
    Board board = {canvas, view->stage};
    if (view->is_thumbnail) {
        return;
    }
    for (int i = 0; i < content->light_gates.count; i++) {
        show_gate(&instruments->gates[i], content->light_gates.count > 1 ? i + 1 : 0, &board);
    }
    for (int i = 0; i < content->stopwatches.count; i++) {
        show_stopwatch(&instruments->stopwatches[i], instruments_time(instruments), &board);
    }
    for (int i = 0; i < content->protractors.count; i++) {
        show_angle(&instruments->protractors[i], &board);
    }
    for (int i = 0; i < content->pressure_gauges.count; i++) {
        show_pressure(&instruments->gauges[i], gas_of(instruments->machine->balls), &board);
    }
    for (int i = 0; i < content->force_meters.count; i++) {
        show_force(instruments, &instruments->force_meters[i], &board);
    }
    for (int i = 0; i < content->energy_meters.count; i++) {
        const EnergyMeterRecord *record = list_at(&content->energy_meters, i, sizeof *record);
        Box panel =
            draw_panel(&board, record->pos, vec2(0, 0), vec2_scale(vec2(230, 112), canvas->unit));
        energy_bars_draw(machine_energy(instruments->machine, rules), instruments->clock->heat, 0,
                         canvas, box_grow(panel, -8 * canvas->unit));
    }
}
