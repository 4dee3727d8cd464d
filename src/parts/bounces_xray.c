// One bounce as three pictures. Each is drawn round the contact point, in units of the faster of
// the two velocities.
#include "parts/bounces.h"

#define BALL_SIZE 0.17
#define PANEL_POINTS 112.0

#define INK_BEFORE INK_ORANGE
#define INK_AFTER INK_BLUE

typedef struct Sketch {
    const char *caption;
    Vec2 normal, before, after;
    bool shows_before, shows_after;
} Sketch;

static void draw_sketch(const Sketch *sketch, double scale, const Canvas *canvas) {
    Vec2 along = vec2_left(sketch->normal);
    Vec2 center = vec2_scale(sketch->normal, BALL_SIZE);
    Vec2 ground[] = {vec2_scale(along, 4), vec2_scale(along, -4),
                     vec2_scale(vec2_add(along, sketch->normal), -4),
                     vec2_scale(vec2_sub(along, sketch->normal), 4)};
    canvas_polygon(canvas, ground, COUNT_OF(ground),
                   color_fade(canvas_ink(canvas, INK_CONTROL), 0.6));
    canvas_line(canvas, ground[0], ground[1], 2, canvas_ink(canvas, INK_SOLID));
    canvas_dashes(canvas, vec2(0, 0), vec2_scale(sketch->normal, 1.15), 1.2,
                  canvas_ink(canvas, INK_MUTED));
    canvas_ring(canvas, center, BALL_SIZE, 1.5, canvas_ink(canvas, INK_MUTED));
    canvas_arrow(canvas, vec2_along(center, sketch->before, -scale), center, 2,
                 color_fade(canvas_ink(canvas, INK_BEFORE), sketch->shows_before ? 1 : 0.25));
    if (sketch->shows_after) {
        canvas_arrow(canvas, center, vec2_along(center, sketch->after, scale), 2,
                     canvas_ink(canvas, INK_AFTER));
    }
}

static void draw_sketches(const Sketch *sketches, int count, const Canvas *canvas) {
    double fastest = scalar_max(vec2_length(sketches->before), vec2_length(sketches->after));
    Box row = canvas_take_shelf(canvas, PANEL_POINTS);
    double gap = 4 * canvas->unit;
    double width = (box_size(row).x + gap) / count - gap;
    for (int i = 0; i < count; i++) {
        Box panel = box_at(row.min.x + i * (width + gap), row.min.y, width, box_size(row).y);
        Vec2 focus = vec2_scale(sketches[i].normal, 0.4);
        Canvas inset = canvas_begin_inset(canvas, panel, box_around(focus, 1.05));
        draw_sketch(&sketches[i], 1 / scalar_max(fastest, 1e-9), &inset);
        Box foot = {{panel.min.x, panel.max.y - 22 * canvas->unit}, panel.max};
        draw_box(canvas->list, foot, 0, canvas_ink(canvas, INK_CONTROL));
        draw_text(canvas->list, box_center(foot),
                  (TextStyle){FONT_REGULAR, 12 * canvas->unit, canvas_ink(canvas, INK_TEXT),
                              ALIGN_CENTER},
                  sketches[i].caption);
        canvas_end_inset(&inset);
    }
}

// Keeps a figure that rounds to zero from showing a minus sign.
static double unsigned_zero(double value) {
    return fabs(value) < 0.005 ? 0 : value;
}

static void add_vector(Working *working, Ink ink, const char *label, Vec2 v) {
    working_value(working, ink, label, "(%.2f, %.2f)", unsigned_zero(v.x), unsigned_zero(v.y));
}

void bounce_explain(const Bounce *bounce, const Canvas *canvas, Working *working) {
    static const char *const others[] = {
        [TOUCHED_BALL] = "a ball", [TOUCHED_SEGMENT] = "a slope", [TOUCHED_WALL] = "a wall"};
    const Impact *impact = &bounce->impact;
    Vec2 normal = impact->contact.normal;
    Rotation tilt = {normal.y, -normal.x};
    Vec2 before = vec2_unrotate(impact->vel_before, tilt);
    Vec2 after = vec2_unrotate(impact->vel_after, tilt);
    const Sketch sketches[] = {
        {"1 rotate flat", vec2(0, 1), before, after, true, false},
        {"2 reflect", vec2(0, 1), before, after, false, true},
        {"3 rotate back", normal, impact->vel_before, impact->vel_after, true, true},
    };
    draw_sketches(sketches, COUNT_OF(sketches), canvas);

    working_add(working, WORKING_HEADING, "Last bounce: ball %d off %s", bounce->id,
                others[impact->contact.touched]);
    working_add(working, WORKING_FORMULA, "x' = x cos A + y sin A");
    working_add(working, WORKING_FORMULA, "y' = y cos A - x sin A");
    working_add(working, WORKING_FORMULA, "y' becomes -bounce × y'");
    working_value(working, INK_MUTED, "A, bounce", "%.1f°, %.2f",
                  unsigned_zero(trig_angle(vec2(tilt.cos, tilt.sin))), impact->bounce);
    add_vector(working, INK_BEFORE, "velocity in", impact->vel_before);
    add_vector(working, INK_BEFORE, "1 rotated flat", before);
    add_vector(working, INK_AFTER, "2 reflected", after);
    add_vector(working, INK_AFTER, "3 rotated back", impact->vel_after);
    if (fabs(after.y + impact->bounce * before.y) > 0.005) {
        working_add(
            working, WORKING_NOTE,
            "The other side moves too, so what is reflected is their closing speed, %.2f m/s.",
            impact->speed);
    } else if (fabs(after.x - before.x) > 0.005) {
        working_add(working, WORKING_NOTE, "Friction traded some of x' with spin.");
    }
}
