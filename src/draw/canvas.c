#include "draw/canvas.h"

#include "base/trig.h"
#include "draw/clip.h"

#include <assert.h>

#define SPECK_PIXELS 0.8
#define FLOOR_OPACITY 0.3
#define SHELF_GAP_POINTS 8.0

Box canvas_visible(const Canvas *canvas) {
    return box_between(camera_to_world(&canvas->camera, canvas->list->clip.min),
                       camera_to_world(&canvas->camera, canvas->list->clip.max));
}

void canvas_disc(const Canvas *canvas, Vec2 center, double radius, Color color) {
    draw_disc(canvas->list, canvas_pixel(canvas, center),
              scalar_max(radius * canvas->camera.scale, SPECK_PIXELS), color);
}

void canvas_dot(const Canvas *canvas, Vec2 center, double radius_points, Color color) {
    draw_disc(canvas->list, canvas_pixel(canvas, center), radius_points * canvas->unit, color);
}

void canvas_ring(const Canvas *canvas, Vec2 center, double radius, double points, Color color) {
    draw_ring(canvas->list, canvas_pixel(canvas, center), radius * canvas->camera.scale,
              points * canvas->unit, color);
}

void canvas_capsule(const Canvas *canvas, Vec2 from, Vec2 to, double radius, Color color) {
    draw_capsule(canvas->list, canvas_pixel(canvas, from), canvas_pixel(canvas, to),
                 radius * canvas->camera.scale, color);
}

void canvas_glow(const Canvas *canvas, Vec2 from, Vec2 to, double reach_points, Color color) {
    draw_glow(canvas->list, canvas_pixel(canvas, from), canvas_pixel(canvas, to),
              reach_points * canvas->unit, color);
}

void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, double points, Color color) {
    canvas_capsule(canvas, from, to, canvas_metres(canvas, points / 2), color);
}

void canvas_dashes(const Canvas *canvas, Vec2 from, Vec2 to, double points, Color color) {
    Vec2 start = from;
    if (!clip_segment(canvas_visible(canvas), &start, &to)) {
        return;
    }
    // Dashes are counted from the true start, so that they stay put while the view moves.
    double period = canvas_metres(canvas, 8 + 2 * points);
    double length = vec2_distance(start, to);
    double hidden = fmod(vec2_distance(from, start), period);
    Vec2 direction = vec2_unit(vec2_sub(to, start));
    for (int dash = 0; dash * period - hidden < length; dash++) {
        double begin = dash * period - hidden;
        double end = scalar_min(begin + period * 0.45, length);
        canvas_line(canvas, vec2_along(start, direction, begin), vec2_along(start, direction, end),
                    points, color);
    }
}

void canvas_arrow(const Canvas *canvas, Vec2 from, Vec2 to, double points, Color color) {
    Vec2 direction = vec2_unit(vec2_sub(to, from));
    double head = scalar_min(canvas_metres(canvas, 5 + 2.5 * points), vec2_distance(from, to));
    Vec2 neck = vec2_along(to, direction, -head);
    Vec2 barb = vec2_scale(vec2_left(direction), head * 0.42);
    if (head > canvas_metres(canvas, 1)) {
        canvas_line(canvas, from, neck, points, color);
        canvas_polygon(canvas, (Vec2[]){to, vec2_add(neck, barb), vec2_sub(neck, barb)}, 3, color);
    }
}

void canvas_outline(const Canvas *canvas, Box box, double points, Color color) {
    Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++) {
        canvas_line(canvas, corners[i], corners[(i + 1) % 4], points, color);
    }
}

void canvas_path(const Canvas *canvas, const Vec2 *corners, int count, double points, Color color) {
    double shortest = canvas_metres(canvas, 3);
    for (int i = 1, drawn = 0; i < count; i++) {
        if (i == count - 1 || vec2_distance(corners[drawn], corners[i]) >= shortest) {
            canvas_line(canvas, corners[drawn], corners[i], points, color);
            drawn = i;
        }
    }
}

void canvas_arc(const Canvas *canvas, CanvasArc arc, double points, Color color) {
    Vec2 corners[64];
    assert(arc.pieces < COUNT_OF(corners));
    for (int i = 0; i <= arc.pieces; i++) {
        corners[i] = vec2_along(arc.center, trig_direction(arc.from + arc.sweep * i / arc.pieces),
                                arc.radius);
    }
    canvas_path(canvas, corners, arc.pieces + 1, points, color);
}

void canvas_polygon(const Canvas *canvas, const Vec2 *corners, int count, Color color) {
    assert(count <= DRAW_MAX_CORNERS);
    Vec2 pixels[DRAW_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        pixels[i] = canvas_pixel(canvas, corners[i]);
    }
    if (count >= 3) {
        draw_polygon(canvas->list, pixels, count, color.alpha == UINT8_MAX ? 0.5 : 0, color);
    }
}

void canvas_box(const Canvas *canvas, Box box, Color color) {
    draw_box(canvas->list,
             box_between(canvas_pixel(canvas, box.min), canvas_pixel(canvas, box.max)), 0, color);
}

void canvas_floor(const Canvas *canvas, Box box) {
    double opacity = canvas->scenery == SCENERY_PLAIN ? 1 : FLOOR_OPACITY;
    canvas_box(canvas, box, color_fade(canvas_ink(canvas, INK_STAGE), opacity));
}

static TextStyle label_style(const Canvas *canvas, Color color) {
    return (TextStyle){FONT_MONO, 12 * canvas->unit, color, ALIGN_CENTER};
}

Box canvas_label_box(const Canvas *canvas, Vec2 center, const char *text) {
    double width = draw_text_width(canvas->list, label_style(canvas, (Color){0}), text);
    Vec2 half = {width / 2 + 5 * canvas->unit, 9 * canvas->unit};
    return box_centered(center, half);
}

void canvas_label(const Canvas *canvas, Vec2 anchor, Vec2 offset_points, Color color,
                  const char *format, ...) {
    Vec2 center = vec2_along(canvas_pixel(canvas, anchor), vec2(offset_points.x, -offset_points.y),
                             canvas->unit);
    if (!box_contains(box_grow(canvas->list->clip, 200 * canvas->unit), center)) {
        return;
    }
    char text[128];
    PRINT_ARGUMENTS(text, format);

    if (box_contains(canvas->list->clip, canvas_pixel(canvas, anchor))) {
        Vec2 half = vec2_scale(box_size(canvas_label_box(canvas, center, text)), 0.5);
        Box clip = canvas->list->clip;
        center = box_clamp((Box){vec2_add(clip.min, half), vec2_sub(clip.max, half)}, center);
    }
    Color backing = color_fade(canvas_ink(canvas, INK_BACKGROUND), 0.75 * color.alpha / UINT8_MAX);
    draw_box(canvas->list, canvas_label_box(canvas, center, text), 4 * canvas->unit, backing);
    draw_text(canvas->list, center, label_style(canvas, color), text);
}

Box canvas_take_shelf(const Canvas *canvas, double height_points) {
    Box *shelf = &canvas->list->shelf;
    Box taken = {{shelf->min.x, shelf->max.y - height_points * canvas->unit}, shelf->max};
    shelf->max.y = taken.min.y - SHELF_GAP_POINTS * canvas->unit;
    return taken;
}

Canvas canvas_begin_inset(const Canvas *canvas, Box screen, Box world) {
    draw_box(canvas->list, screen, 8 * canvas->unit, canvas_ink(canvas, INK_PANEL));
    draw_clip(canvas->list, box_grow(screen, -2 * canvas->unit));
    Canvas inset = *canvas;
    inset.camera = camera_fit(world, box_grow(screen, -10 * canvas->unit));
    return inset;
}

void canvas_end_inset(const Canvas *inset) {
    draw_clip(inset->list, box_at(0, 0, inset->list->width, inset->list->height));
}
