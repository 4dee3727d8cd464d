#include "scenes/artillery/hats.h"

#include "scenes/artillery/characters.h"

#define BROW 2.55 // the height of a brim

static void draw_spectacle(const Sprite *tank, double x, Color color) {
    const Canvas *canvas = tank->canvas;
    canvas_ring(canvas, sprite_point(tank, vec2(x, 1.55)), 0.9 * tank->scale,
                0.22 * tank->scale / canvas_metres(canvas, 1), color);
}

static void draw_helmet(const Sprite *tank, Color color) {
    sprite_dome(tank, vec2(0, BROW), vec2(2.3, 1.7), color);
    sprite_bar(tank, vec2(-2.4, BROW), vec2(2.7, BROW), 0.16, color);
}

static void draw_saucepan(const Sprite *tank) {
    sprite_bar(tank, vec2(-2, BROW + 0.2), vec2(-4.3, BROW - 0.4), 0.22, PAINT_IRON);
    sprite_polygon(
        tank, (Vec2[]){{-2.2, BROW - 0.2}, {2.1, BROW + 0.3}, {1.6, BROW + 2}, {-2.1, BROW + 1.6}},
        4, PAINT_STEEL);
}

static void draw_top_hat(const Sprite *tank) {
    Sprite flat = sprite_flat(tank);
    sprite_polygon(tank, (Vec2[]){{-1.4, BROW}, {1.4, BROW}, {1.7, BROW + 3}, {-1.7, BROW + 3}}, 4,
                   PAINT_IRON);
    sprite_box(&flat, -1.45, BROW + 0.4, 1.45, BROW + 1, PAINT_GOLD);
    sprite_bar(tank, vec2(-2.4, BROW + 0.1), vec2(2.4, BROW + 0.1), 0.16, PAINT_IRON);
    draw_spectacle(tank, 1.25, PAINT_GOLD);
    for (int side = -1; side <= 1; side += 2) {
        sprite_triangle(tank, vec2(0.45, 0.65), vec2(0.45 + 0.6 * side, 0.05),
                        vec2(0.45 + 1.9 * side, 0.7), PAINT_WHITE);
    }
}

void hat_draw(int character, const Sprite *tank, Color paint, double wave) {
    Sprite flat = sprite_flat(tank);
    switch (character) {
    case CHARACTER_PIP:
        draw_saucepan(tank);
        break;
    case CHARACTER_MOLE:
        draw_spectacle(tank, -0.35, PAINT_OUTLINE);
        draw_spectacle(tank, 1.25, PAINT_OUTLINE);
        draw_helmet(tank, PAINT_GOLD);
        sprite_disc(tank, 1.6, BROW + 0.9, 0.55, PAINT_WHITE);
        sprite_disc(tank, 0.55, 0.55, 0.36, color_hex(0xf4a6b7));
        break;
    case CHARACTER_DASH:
        sprite_triangle(tank, vec2(-2, BROW), vec2(-5, BROW + 0.9 + 0.4 * wave),
                        vec2(-4.6, BROW - 0.2 + 0.4 * wave), PAINT_RED);
        sprite_dome(tank, vec2(0, BROW), vec2(2.2, 1.4), PAINT_RED);
        sprite_disc(tank, -0.1, BROW + 0.6, 0.52, PAINT_ICE);
        sprite_disc(tank, 1.25, BROW + 0.6, 0.52, PAINT_ICE);
        break;
    case CHARACTER_BERTHA:
        for (int side = -1; side <= 1; side += 2) {
            sprite_triangle(tank, vec2(1.2 * side, BROW + 1.2), vec2(2.3 * side, BROW + 0.3),
                            vec2(3.3 * side, BROW + 2.8), PAINT_WHITE);
            for (int knot = 2; knot >= 0; knot--) {
                sprite_disc(tank, (2.5 + 0.15 * knot) * side, 2 - 0.75 * knot, 0.4, PAINT_GOLD);
            }
        }
        draw_helmet(tank, PAINT_STEEL);
        break;
    case CHARACTER_VERA:
        for (int i = 0; i < 3; i++) {
            sprite_bar(tank, vec2(0.3 - 0.5 * i, 3),
                       vec2(-0.2 - 1.4 * i + 0.2 * wave, 5.2 - 0.6 * i), 0.36,
                       i == 1 ? PAINT_WHITE : PAINT_IRON);
        }
        sprite_triangle(tank, vec2(0.2, 0.95), vec2(2.9, 0.2), vec2(0.4, 0.1), PAINT_GOLD);
        sprite_bar(&flat, vec2(-1.1, 2.6), vec2(0.3, 2.1), 0.17, PAINT_OUTLINE);
        sprite_bar(&flat, vec2(1.9, 2.6), vec2(0.7, 2.1), 0.17, PAINT_OUTLINE);
        break;
    case CHARACTER_BARON:
        draw_top_hat(tank);
        break;
    default:
        sprite_bar(&flat, vec2(-3.3, 0.4), vec2(-3.6, 5.2), 0.09, PAINT_OUTLINE);
        sprite_triangle(tank, vec2(-3.6, 5.2), vec2(-5.6, 4.7 + 0.3 * wave), vec2(-3.55, 4.1),
                        paint);
        draw_helmet(tank, paint_shaded(paint, 0.3));
        sprite_disc(&flat, 0.6, BROW + 0.85, 0.38, PAINT_WHITE);
    }
}
