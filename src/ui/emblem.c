#include "ui/emblem.h"

#include "base/trig.h"

void emblem_draw(DrawList *list, Box square, const Palette *palette) {
    double side = box_size(square).x;
    Vec2 struck = vec2_along(square.min, vec2(0.37, 0.63), side);
    Vec2 striker = vec2_along(square.min, vec2(0.7, 0.31), side);
    draw_box(list, square, side * 0.24, palette->inks[INK_CONTROL]);
    draw_disc(list, struck, side * 0.25, palette->inks[INK_ACCENT]);
    draw_disc(list, striker, side * 0.17, palette->inks[INK_ORANGE]);
}

void emblem_draw_star(DrawList *list, Vec2 center, double radius, double angle, Color color) {
    // A star is not convex, but each of its points with the centre is.
    for (int point = 0; point < 5; point++) {
        double way = angle - 90 + 72.0 * point, rounding = scalar_max(0.5, 0.06 * radius);
        Vec2 kite[] = {center, vec2_along(center, trig_direction(way - 36), radius * 0.46),
                       vec2_along(center, trig_direction(way), radius),
                       vec2_along(center, trig_direction(way + 36), radius * 0.46)};
        draw_polygon(list, kite, COUNT_OF(kite), rounding, color);
    }
}
