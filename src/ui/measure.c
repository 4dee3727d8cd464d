#include "ui/measure.h"

#include "sim/pick.h"

#include <stdio.h>

#define ARC_POINTS 34.0
enum {
    MOST_GRID_LINES = 400,
    ARC_PIECES = 24
};

double measure_round_step(double least) {
    double power = pow(10, floor(log10(least)));
    double digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

// Draws the lines that cross one axis. `flip` swaps x and y, to serve for the other.
static void draw_grid_lines(const Canvas *canvas, Box stage, double step, bool flip) {
    Box seen = canvas_visible(canvas);
    double first = ceil((flip ? seen.min.y : seen.min.x) / step);
    double last = (flip ? seen.max.y : seen.max.x) / step;
    TextStyle style = {FONT_MONO, 11 * canvas->unit, canvas_ink(canvas, INK_MUTED), ALIGN_LEFT};
    for (int i = 0; i <= scalar_to_int(last - first, -1, MOST_GRID_LINES); i++) {
        double metres = (first + i) * step + 0.0;
        Vec2 from = flip ? vec2(seen.min.x, metres) : vec2(metres, seen.min.y);
        Vec2 to = flip ? vec2(seen.max.x, metres) : vec2(metres, seen.max.y);
        canvas_line(canvas, from, to, metres == 0 ? 1.5 : 1,
                    color_fade(canvas_ink(canvas, INK_MUTED), metres == 0 ? 0.6 : 0.22));
        Vec2 pixel = canvas_pixel(canvas, from);
        Vec2 anchor = flip ? vec2(stage.min.x + 2, pixel.y - 8 * canvas->unit)
                           : vec2(pixel.x + 4 * canvas->unit, stage.max.y - 1);
        if (box_contains(stage, anchor)) {
            char text[32];
            snprintf(text, sizeof text, "%.9g m", metres);
            draw_text(canvas->list, anchor, style, text);
        }
    }
}

void measure_draw_grid(const Canvas *canvas, Box stage) {
    double step = measure_round_step(canvas_metres(canvas, MEASURE_GRID_POINTS));
    draw_grid_lines(canvas, stage, step, false);
    draw_grid_lines(canvas, stage, step, true);
}

void measure_draw_tape(const Canvas *canvas, Vec2 from, Vec2 to) {
    Color color = canvas_ink(canvas, INK_YELLOW);
    Vec2 span = vec2_sub(to, from);
    double angle = trig_angle(span);
    double radius = scalar_min(canvas_metres(canvas, ARC_POINTS), vec2_length(span) / 2);
    canvas_arc(canvas, (CanvasArc){from, radius, 0, angle, ARC_PIECES}, 1.2, color);
    canvas_dashes(canvas, from, vec2_along(from, vec2(1, 0), radius * 1.6), 1, color);
    canvas_line(canvas, from, to, 2, color);
    canvas_dot(canvas, from, 4, color);
    canvas_dot(canvas, to, 4, color);
    // No more digits than a pixel can tell apart.
    int decimals = scalar_to_int(ceil(log10(canvas->camera.scale)), 0, 6);
    canvas_label(canvas, to, vec2(0, 40), color, "%.*f m  %.1f°", decimals, vec2_length(span),
                 angle);
    canvas_label(canvas, to, vec2(0, 20), canvas_ink(canvas, INK_MUTED), "x %+.*f  y %+.*f",
                 decimals, span.x, decimals, span.y);
}

void measure_mark_subjects(const Sim *sim, const Series *series, double blend,
                           const Canvas *canvas) {
    for (int i = 0; i < series->subject_count; i++) {
        SceneObject object;
        if (pick_subject(sim, &series->subjects[i], &object)) {
            Vec2 shown = vec2_along(object.pos, object.vel, (blend - 1) * TICK_SECONDS);
            // A ring round a long body would say little of it.
            double radius = object_is_body(&object)
                                ? scalar_min(object.radius, canvas_metres(canvas, 24))
                                : object.radius;
            canvas_ring(canvas, shown, radius + canvas_metres(canvas, 5), 1.3,
                        color_fade(canvas_ink(canvas, INK_TEXT), 0.7));
        }
    }
}
