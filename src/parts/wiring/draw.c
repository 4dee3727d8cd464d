// Sensors with their state, the wires between things, and labels.
#include "parts/wiring/wiring.h"

#define DIAL_POINTS 15.0
#define FLASH_TICKS 24.0

static void draw_zone(const Convex *area, Color color, bool on, const Canvas *canvas) {
    convex_draw(area, color_fade(color, on ? 0.2 : 0.07), canvas);
    for (int i = 0; i < area->count; i++) {
        canvas_dashes(canvas, area->corners[i], area->corners[(i + 1) % area->count], 1.5,
                      color_fade(color, 0.8));
    }
}

static void draw_button(const Convex *area, Color color, bool on, const Canvas *canvas) {
    const Vec2 *corners = area->corners;
    Vec2 rise = vec2_scale(vec2_sub(corners[3], corners[0]), on ? 0.35 : 1);
    Vec2 left = vec2_lerp(corners[0], corners[1], 0.1),
         right = vec2_lerp(corners[0], corners[1], 0.9);
    Vec2 cap[] = {left, right, vec2_add(right, rise), vec2_add(left, rise)};
    canvas_polygon(canvas, cap, COUNT_OF(cap), color);
    canvas_line(canvas, corners[0], corners[1], 5, canvas_ink(canvas, INK_SOLID));
}

static void draw_beam(const Convex *area, Color color, bool on, const Canvas *canvas) {
    Vec2 from = area->corners[0], to = area->corners[1];
    if (on) {
        canvas_dashes(canvas, from, to, 1.5, color_fade(color, 0.6));
    } else {
        canvas_glow(canvas, from, to, 7, color_fade(color, 0.45));
        canvas_line(canvas, from, to, 1.5, color);
    }
    for (int i = 0; i < 2; i++) {
        canvas_dot(canvas, area->corners[i], 6.5, canvas_ink(canvas, INK_ROCK));
        canvas_dot(canvas, area->corners[i], 3, color);
    }
}

// A timer shows the seconds that are left, and a counter how far it has come.
static void draw_dial(const SensorRecord *record, const Sensor *sensor, Color color,
                      const Canvas *canvas) {
    bool is_timer = record->type == SENSOR_TIMER;
    int end = is_timer ? wiring_timer_ticks(record) : record->count;
    int progress = int_min(sensor->progress, end);
    double radius = canvas_metres(canvas, DIAL_POINTS);
    char text[32];
    if (is_timer) {
        snprintf(text, sizeof text, "%.0fs", ceil((double)(end - progress) / TICKS_PER_SECOND));
    } else {
        snprintf(text, sizeof text, "%d/%d", progress, end);
    }
    canvas_disc(canvas, record->pos, radius, canvas_ink(canvas, INK_BACKGROUND));
    canvas_ring(canvas, record->pos, radius, 3, canvas_ink(canvas, INK_CONTROL));
    if (progress > 0) {
        canvas_arc(canvas, (CanvasArc){record->pos, radius, 90, -360.0 * progress / end, 32}, 3,
                   color);
    }
    draw_text(canvas->list, canvas_pixel(canvas, record->pos),
              (TextStyle){FONT_BOLD, 10.5 * canvas->unit, color, ALIGN_CENTER}, text);
}

static void draw_sensor(const SensorRecord *record, const Sensor *sensor, const Canvas *canvas) {
    static const Ink waiting[] = {[SENSOR_ZONE] = INK_ACCENT,
                                  [SENSOR_BUTTON] = INK_DANGER,
                                  [SENSOR_BEAM] = INK_DANGER,
                                  [SENSOR_TIMER] = INK_SPARK,
                                  [SENSOR_COUNTER] = INK_SPARK};
    Color color = canvas_ink(canvas, sensor->on        ? INK_GOOD
                                     : sensor->stopped ? INK_MUTED
                                                       : waiting[record->type]);
    Convex area = sensor_area(record);
    if (record->type == SENSOR_ZONE) {
        draw_zone(&area, color, sensor->on, canvas);
    } else if (record->type == SENSOR_BUTTON) {
        draw_button(&area, color, sensor->on, canvas);
    } else if (record->type == SENSOR_BEAM) {
        draw_beam(&area, color, sensor->on, canvas);
    } else {
        draw_dial(record, sensor, color, canvas);
    }
}

// Where a wire meets a part. False when it has no place, or is hidden.
static bool find_end(const Wiring *wiring, PartId part, bool xray, Vec2 *end) {
    const Document *document = wiring->arena->sim->document;
    if (part.type == PART_NONE || part.type == PART_GONE) {
        return false;
    }
    if (part.type >= PART_HINGE && part.type <= PART_THRUSTER) {
        Joint joint =
            machine_joint(wiring->arena->machine, (JointKind)(part.type - PART_HINGE), part.index);
        *end = joint_spans(joint.kind) ? vec2_lerp(joint.from, joint.to, 0.5) : joint.from;
        return !joint.broken;
    }
    const Field *pos =
        field_with_role(part_list(document, (PartType)part.type).field->table, FIELD_ROLE_POSITION);
    *end = *(const Vec2 *)field_of(pos, part_find(document, part));
    return xray || part.type != PART_SENSOR || !sensor_record(wiring->content, part.index)->hidden;
}

// It sags, so that it is not taken for a rope.
static void draw_wire(Vec2 from, Vec2 to, Color color, const Canvas *canvas) {
    double length = vec2_distance(from, to);
    int dots = scalar_to_int(length / canvas_metres(canvas, 7), 2, 200);
    for (int i = 0; i <= dots; i++) {
        double share = (double)i / dots;
        canvas_dot(
            canvas,
            vec2_along(vec2_lerp(from, to, share), vec2(0, -1), 0.4 * length * share * (1 - share)),
            1.1, color);
    }
}

static void draw_wires(const Wiring *wiring, const View *view, const Canvas *canvas) {
    for (int i = 0; i < wiring->content->wires.count; i++) {
        const Wire *wire = &wiring->wires[i];
        double age = (double)(wiring->arena->sim->core->tick - wiring->acted[i]) / FLASH_TICKS;
        double flash = wiring->acted[i] > 0 && !view->reduced_motion ? positive_part(1 - age) : 0;
        Color spark = canvas_ink(canvas, INK_SPARK);
        Vec2 from, to;
        if (!find_end(wiring, wire->from, view->xray, &from)) {
            continue;
        }
        if (find_end(wiring, wire->to, view->xray, &to)) {
            draw_wire(from, to, color_fade(spark, 0.35 + 0.65 * flash), canvas);
        } else if (wire->action == WIRE_SCORE && flash > 0 && !view->is_thumbnail) {
            canvas_label(canvas, from, vec2(0, 34 + 22 * age), color_fade(spark, flash), "%+.0f",
                         wire_record(wiring->content, i)->points);
        }
    }
}

static void draw_label(const LabelRecord *label, const Canvas *canvas) {
    double size = label->height * canvas->camera.scale;
    Color color = canvas_ink(canvas, label->has_ink ? ink_series(label->ink) : INK_MUTED);
    if (label->text && size >= 4 && size <= 400) {
        draw_text(canvas->list, canvas_pixel(canvas, label->pos),
                  (TextStyle){FONT_BOLD, size, color, ALIGN_CENTER}, label->text);
    }
}

void wiring_draw(const Wiring *wiring, const View *view, const Canvas *canvas) {
    const WiringContent *content = wiring->content;
    for (int i = 0; i < content->labels.count; i++) {
        draw_label(list_at(&content->labels, i, sizeof(LabelRecord)), canvas);
    }
    draw_wires(wiring, view, canvas);
    for (int i = 0; i < content->sensors.count; i++) {
        if (view->xray || !sensor_record(content, i)->hidden) {
            draw_sensor(sensor_record(content, i), &wiring->sensors[i], canvas);
        }
    }
}
