#include "ui/emblem.h"

void emblem_draw(DrawList *list, Box square, const Palette *palette) {
    double side = box_size(square).x;
    Vec2 struck = vec2_along(square.min, vec2(0.37, 0.63), side);
    Vec2 striker = vec2_along(square.min, vec2(0.7, 0.31), side);
    draw_box(list, square, side * 0.24, palette->inks[INK_CONTROL]);
    draw_disc(list, struck, side * 0.25, palette->inks[INK_ACCENT]);
    draw_disc(list, striker, side * 0.17, palette->inks[INK_ORANGE]);
}
