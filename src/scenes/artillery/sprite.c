#include "scenes/artillery/sprite.h"

Sprite sprite_at(const Canvas *canvas, Vec2 pos, double degrees, double scale, double outline) {
    return (Sprite){canvas, pos, trig_rotation(degrees), scale, outline};
}

Sprite sprite_flat(const Sprite *sprite) {
    Sprite flat = *sprite;
    flat.outline = 0;
    return flat;
}

Vec2 sprite_point(const Sprite *sprite, Vec2 local) {
    local.x = sprite->is_mirrored ? -local.x : local.x;
    return vec2_along(sprite->pos, vec2_rotate(local, sprite->turn), sprite->scale);
}

void sprite_disc(const Sprite *sprite, double x, double y, double radius, Color color) {
    Vec2 center = sprite_point(sprite, vec2(x, y));
    if (sprite->outline > 0) {
        canvas_disc(sprite->canvas, center, (radius + sprite->outline) * sprite->scale,
                    PAINT_OUTLINE);
    }
    canvas_disc(sprite->canvas, center, radius * sprite->scale, color);
}

void sprite_bar(const Sprite *sprite, Vec2 from, Vec2 to, double radius, Color color) {
    from = sprite_point(sprite, from);
    to = sprite_point(sprite, to);
    if (sprite->outline > 0) {
        canvas_capsule(sprite->canvas, from, to, (radius + sprite->outline) * sprite->scale,
                       PAINT_OUTLINE);
    }
    canvas_capsule(sprite->canvas, from, to, radius * sprite->scale, color);
}

void sprite_polygon(const Sprite *sprite, const Vec2 *corners, int count, Color color) {
    const Canvas *canvas = sprite->canvas;
    Vec2 pixels[DRAW_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        pixels[i] = canvas_pixel(canvas, sprite_point(sprite, corners[i]));
    }
    if (sprite->outline > 0) {
        draw_polygon(canvas->list, pixels, count,
                     sprite->outline * sprite->scale * canvas->camera.scale, PAINT_OUTLINE);
    }
    draw_polygon(canvas->list, pixels, count, 0, color);
}

void sprite_box(const Sprite *sprite, double left, double bottom, double right, double top,
                Color color) {
    sprite_polygon(sprite, (Vec2[]){{left, bottom}, {right, bottom}, {right, top}, {left, top}}, 4,
                   color);
}

void sprite_dome(const Sprite *sprite, Vec2 foot, Vec2 radii, Color color) {
    Vec2 corners[13];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec2 way = trig_direction(15.0 * i);
        corners[i] = vec2(foot.x + way.x * radii.x, foot.y + way.y * radii.y);
    }
    sprite_polygon(sprite, corners, COUNT_OF(corners), color);
}
