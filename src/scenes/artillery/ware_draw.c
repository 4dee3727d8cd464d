#include "scenes/artillery/ware_draw.h"

#include "scenes/artillery/arsenal.h"

static void draw_shell(const Sprite *icon) {
    sprite_polygon(icon,
                   (Vec2[]){{-0.8, -0.42},
                            {0.25, -0.42},
                            {0.65, -0.26},
                            {0.92, 0},
                            {0.65, 0.26},
                            {0.25, 0.42},
                            {-0.8, 0.42}},
                   7, PAINT_STEEL);
    sprite_box(icon, -0.8, -0.42, -0.3, 0.42, PAINT_GOLD);
}

static void draw_cluster(const Sprite *icon) {
    for (int i = 0; i < 5; i++) {
        Vec2 way = trig_direction(72.0 * i);
        sprite_disc(icon, 0.55 * way.x, 0.55 * way.y, 0.32, PAINT_GOLD);
    }
}

static void draw_roller(const Sprite *icon) {
    for (int i = 0; i < 4; i++) {
        Vec2 way = vec2_scale(trig_direction(45.0 * i), 0.85);
        sprite_bar(icon, way, vec2_scale(way, -1), 0.1, PAINT_STEEL);
    }
    sprite_disc(icon, 0, 0, 0.62, color_hex(0x3fd0a4));
    sprite_disc(icon, 0, 0, 0.14, PAINT_WHITE);
}

static void draw_drill(const Sprite *icon) {
    Sprite flat = sprite_flat(icon);
    sprite_box(icon, -0.9, -0.36, -0.3, 0.36, PAINT_FLAME);
    sprite_triangle(icon, vec2(-0.3, -0.58), vec2(1.05, 0), vec2(-0.3, 0.58), PAINT_STEEL);
    sprite_bar(&flat, vec2(-0.1, -0.45), vec2(0.12, 0.36), 0.05, PAINT_IRON);
    sprite_bar(&flat, vec2(0.3, -0.28), vec2(0.48, 0.2), 0.05, PAINT_IRON);
}

static void draw_bomb(const Sprite *icon) {
    Sprite flat = sprite_flat(icon);
    sprite_triangle(icon, vec2(-1.05, -0.6), vec2(0, 0), vec2(-1.05, 0.6), PAINT_RED);
    sprite_bar(icon, vec2(0.02, 0), vec2(0.35, 0), 0.66, PAINT_IRON);
    sprite_box(&flat, 0.05, -0.66, 0.33, 0.66, PAINT_GOLD);
    sprite_disc(&flat, 0.62, 0.26, 0.11, PAINT_STEEL);
}

static void draw_leaper(const Sprite *icon) {
    Sprite flat = sprite_flat(icon);
    Color green = color_hex(0x8fd14f);
    sprite_bar(icon, vec2(-0.25, -0.15), vec2(0.25, -0.15), 0.56, green);
    for (int side = -1; side <= 1; side += 2) {
        sprite_disc(icon, 0.38 * side, 0.45, 0.26, PAINT_WHITE);
        sprite_disc(&flat, 0.38 * side + 0.06, 0.45, 0.12, PAINT_OUTLINE);
    }
    sprite_bar(&flat, vec2(-0.35, -0.22), vec2(0.35, -0.22), 0.05, PAINT_OUTLINE);
}

static void draw_ram(const Sprite *icon) {
    sprite_bar(icon, vec2(-0.75, 0), vec2(0.2, 0), 0.3, PAINT_WOOD);
    sprite_polygon(icon, (Vec2[]){{0.1, -0.55}, {0.7, -0.55}, {1, 0}, {0.7, 0.55}, {0.1, 0.55}}, 5,
                   PAINT_STEEL);
}

static void draw_flare(const Sprite *icon) {
    sprite_triangle(icon, vec2(-0.3, -0.4), vec2(-0.3, 0.4), vec2(-1.1, 0), PAINT_GOLD);
    sprite_box(icon, -0.35, -0.28, 0.9, 0.28, PAINT_RED);
    sprite_box(icon, 0.15, -0.28, 0.4, 0.28, PAINT_WHITE);
}

static void draw_dirt(const Sprite *icon) {
    Sprite flat = sprite_flat(icon);
    Color soil = color_hex(0x9a6b43);
    sprite_dome(icon, vec2(0, -0.55), vec2(0.9, 1.15), soil);
    sprite_disc(&flat, -0.35, -0.15, 0.13, paint_shaded(soil, 0.4));
    sprite_disc(&flat, 0.3, 0.1, 0.1, paint_lit(soil, 0.4));
}

static void draw_shield(const Sprite *icon) {
    Sprite flat = sprite_flat(icon);
    sprite_polygon(
        icon,
        (Vec2[]){{-0.7, 0.65}, {-0.62, -0.3}, {0, -0.9}, {0.62, -0.3}, {0.7, 0.65}, {0, 0.88}}, 6,
        color_hex(0x56b4e9));
    sprite_polygon(&flat, (Vec2[]){{-0.5, 0.5}, {-0.44, -0.2}, {0, -0.62}, {0, 0.66}}, 4,
                   PAINT_ICE);
}

static void draw_can(const Sprite *icon) {
    Sprite flat = sprite_flat(icon);
    sprite_bar(icon, vec2(0.3, 0.5), vec2(0.62, 0.8), 0.11, PAINT_STEEL);
    sprite_box(icon, -0.6, -0.8, 0.6, 0.55, PAINT_RED);
    for (int side = -1; side <= 1; side += 2) {
        sprite_bar(&flat, vec2(-0.3 * side, -0.5), vec2(0.3 * side, 0.25), 0.07, PAINT_WHITE);
    }
}

void ware_draw(int ware, Vec2 pos, double degrees, double radius, const Canvas *canvas) {
    static void (*const painters[WARE_COUNT])(const Sprite *) = {
        [WEAPON_SHELL] = draw_shell, [WEAPON_CLUSTER] = draw_cluster, [WEAPON_ROLLER] = draw_roller,
        [WEAPON_DRILL] = draw_drill, [WEAPON_BOMB] = draw_bomb,       [WEAPON_LEAPER] = draw_leaper,
        [WEAPON_RAM] = draw_ram,     [WEAPON_STRIKE] = draw_flare,    [WEAPON_DIRT] = draw_dirt,
        [WARE_SHIELD] = draw_shield, [WARE_FUEL] = draw_can};
    Sprite icon = sprite_at(canvas, pos, degrees, radius, 0.11);
    painters[ware](&icon);
}
