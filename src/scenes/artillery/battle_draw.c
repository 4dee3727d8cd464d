#include "scenes/artillery/battle_draw.h"

#include "scenes/artillery/blocks.h"
#include "scenes/artillery/ware_draw.h"

#define OUTLINE 0.2 // metres
#define SHOT_RADIUS 1.7
#define LEAST_SHOT_POINTS 7.0

Color block_paint(int material) {
    const Color paints[] = {[BLOCK_WOOD] = PAINT_WOOD,
                            [BLOCK_STONE] = color_hex(0xa3a8b4),
                            [BLOCK_ICE] = PAINT_ICE,
                            [BLOCK_CRATE] = color_hex(0xf2cf8d),
                            [BLOCK_POWDER] = PAINT_RED};
    return paints[material];
}

static void draw_bullseye(const Sprite *flat, double radius) {
    for (int ring = 3; ring > 0; ring--) {
        sprite_disc(flat, 0, 0, radius * ring / 3, ring == 2 ? PAINT_WHITE : PAINT_RED);
    }
}

static void draw_hazard(const Sprite *flat, Vec2 half) {
    double size = scalar_min(half.x, half.y);
    for (int side = -1; side <= 1; side += 2) {
        sprite_box(flat, -half.x, 0.62 * side * half.y, half.x, 0.76 * side * half.y,
                   color_fade(PAINT_OUTLINE, 0.7));
    }
    sprite_triangle(flat, vec2(-0.68 * size, -0.5 * size), vec2(0.68 * size, -0.5 * size),
                    vec2(0, 0.62 * size), PAINT_GOLD);
    sprite_bar(flat, vec2(0, -0.25 * size), vec2(0, 0.15 * size), 0.08 * size, PAINT_OUTLINE);
}

// Grain along wood, courses across stone, and a glint on ice.
static void draw_texture(const Sprite *flat, Vec2 half, int material, Color paint) {
    Color dark = paint_shaded(paint, 0.28);
    if (material == BLOCK_CRATE) {
        draw_bullseye(flat, 0.84 * scalar_min(half.x, half.y));
    } else if (material == BLOCK_POWDER) {
        draw_hazard(flat, half);
    } else if (material == BLOCK_ICE) {
        double size = scalar_min(half.x, half.y);
        sprite_bar(flat, vec2(-0.5 * size, -0.1 * size), vec2(0.1 * size, 0.5 * size), 0.12 * size,
                   PAINT_WHITE);
    } else if (material == BLOCK_WOOD) {
        Vec2 along = half.x > half.y ? vec2(half.x, 0) : vec2(0, half.y);
        Vec2 across = vec2_sub(half, along);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 middle = vec2_scale(across, 0.3 * side);
            sprite_bar(flat, vec2_along(middle, along, 0.7 * side),
                       vec2_along(middle, along, -0.2 * side), 0.07, dark);
        }
    } else {
        int courses = scalar_to_int(half.y / 1.1 + 0.5, 1, 24);
        double height = 2 * half.y / courses;
        for (int i = 0; i < courses; i++) {
            double y = i * height - half.y, x = (i % 2 == 0 ? 0.35 : -0.35) * half.x;
            sprite_bar(flat, vec2(-half.x, y), vec2(half.x, y), 0.06, dark);
            sprite_bar(flat, vec2(x, y), vec2(x, y + height), 0.06, dark);
        }
    }
}

static void draw_slab(const Sprite *sprite, Vec2 half, int material, Color paint) {
    Sprite flat = sprite_flat(sprite);
    sprite_box(sprite, -half.x, -half.y, half.x, half.y, paint);
    sprite_box(&flat, -half.x, half.y - scalar_min(0.3, half.y), half.x, half.y,
               paint_lit(paint, 0.35));
    draw_texture(&flat, half, material, paint);
}

static void draw_block(const Artillery *scene, int index, const View *view, const Canvas *canvas) {
    Block block;
    if (!blocks_get(scene, index, &block)) {
        return;
    }
    BodyPose pose = blocks_shown(scene, index, view->blend);
    Sprite sprite = sprite_at(canvas, pose.pos, pose.angle, 1, OUTLINE);
    Vec2 half = vec2_scale(box_size(block.box), 0.5);
    half = vec2(half.x - OUTLINE / 2, half.y - OUTLINE / 2);
    Color paint =
        paint_shaded(block_paint(block.material), 0.05 * (double)(hash_mix((uint64_t)index) % 4));
    draw_slab(&sprite, half, block.material, block.fuse > 0 ? PAINT_WHITE : paint);
    if (4 * block.damage > block_traits[block.material].strength) {
        Sprite flat = sprite_flat(&sprite);
        double size = scalar_min(half.x, half.y);
        const Vec2 crack[] = {{-size, 0.6 * size},
                              {-0.2 * size, -0.1 * size},
                              {0.2 * size, 0.3 * size},
                              {size, -0.7 * size}};
        for (int i = 1; i < COUNT_OF(crack); i++) {
            sprite_bar(&flat, crack[i - 1], crack[i], 0.1, PAINT_OUTLINE);
        }
    }
}

static void draw_balloon(const Sprite *sprite) {
    Sprite flat = sprite_flat(sprite);
    sprite_bar(&flat, vec2(0, -1), vec2(0.15, -2.2), 0.025, canvas_ink(sprite->canvas, INK_TEXT));
    sprite_triangle(sprite, vec2(-0.18, -1.22), vec2(0.18, -1.22), vec2(0, -0.9), PAINT_RED);
    sprite_disc(sprite, 0, 0, 0.97, PAINT_RED);
    sprite_disc(&flat, 0, 0, 0.66, PAINT_WHITE);
    sprite_disc(&flat, 0, 0, 0.34, PAINT_RED);
    sprite_bar(&flat, vec2(-0.68, 0.42), vec2(-0.42, 0.68), 0.06, paint_lit(PAINT_RED, 0.7));
}

static void draw_house(const Sprite *sprite) {
    sprite_box(sprite, 0.45, 0.5, 0.7, 1.1, PAINT_STEEL);
    sprite_box(sprite, -0.85, -0.85, 0.85, 0.3, PAINT_WHITE);
    sprite_triangle(sprite, vec2(-1.1, 0.25), vec2(1.1, 0.25), vec2(0, 1.15), color_hex(0x3f8fb5));
    sprite_box(sprite, -0.55, -0.85, -0.2, -0.15, PAINT_WOOD);
    sprite_box(sprite, 0.17, -0.45, 0.55, -0.07, PAINT_GOLD);
}

static void draw_target(const Target *target, const Canvas *canvas) {
    double size = target->radius;
    Sprite sprite = sprite_at(canvas, target->pos, 0, size, OUTLINE / size);
    Sprite slab = sprite_at(canvas, target->pos, 0, 1, OUTLINE);
    if (target->type == TARGET_BALLOON) {
        draw_balloon(&sprite);
    } else if (target->type == TARGET_HOUSE) {
        draw_house(&sprite);
    } else if (target->type == TARGET_FUEL) {
        draw_slab(&slab, vec2(0.66 * size, 0.85 * size), BLOCK_POWDER,
                  target->condition == CONDITION_BURNING ? PAINT_WHITE : PAINT_RED);
    } else if (target->type == TARGET_SUPPLY) {
        canvas_glow(canvas, target->pos, target->pos, 2.4 * size / canvas_metres(canvas, 1),
                    color_fade(PAINT_GOLD, 0.8));
        sprite_box(&sprite, -0.95, -0.75, 0.95, 0.75, PAINT_OLIVE);
        ware_draw(FIRST_WARE + target->holds, target->pos, 0, 0.62 * size, canvas);
    } else {
        bool is_bunker = target->type == TARGET_BUNKER;
        draw_slab(&slab, vec2((is_bunker ? 1.15 : 0.82) * size, 0.82 * size), BLOCK_CRATE,
                  block_paint(is_bunker ? BLOCK_STONE : BLOCK_CRATE));
    }
}

void battle_draw_pieces(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    for (int i = 0; i < scene->blocks.count; i++) {
        draw_block(scene, i, view, canvas);
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        if (scene->targets[i].condition != CONDITION_GONE) {
            draw_target(&scene->targets[i], canvas);
        }
    }
}

static void draw_crawler(const Artillery *scene, double radius, const View *view,
                         const Canvas *canvas) {
    const Battle *battle = &scene->match->battle;
    Vec2 pos = vec2_lerp(scene->match_picture->crawler_before, battle->pos, view->blend);
    bool drills = battle->weapon == WEAPON_DRILL;
    if (drills) {
        canvas_capsule(canvas, vec2_along(battle->pos, battle->vel, -battle->ticks * TICK_SECONDS),
                       pos, 0.9, color_fade(PAINT_OUTLINE, 0.7));
    }
    ware_draw(battle->weapon, pos, drills ? trig_angle(battle->vel) : -40 * pos.x, radius, canvas);
}

void battle_draw_shots(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const Battle *battle = &scene->match->battle;
    double radius = scalar_max(SHOT_RADIUS, canvas_metres(canvas, LEAST_SHOT_POINTS));
    int ware = battle->weapon;
    if (battle->phase == PHASE_CRAWLING) {
        draw_crawler(scene, radius, view, canvas);
    } else if (battle->phase == PHASE_SCATTERED) {
        ware = WEAPON_SHELL;
        radius *= 0.7;
    } else if (ware == WEAPON_STRIKE && scene->extras->run.leaps > 0) {
        ware = WEAPON_BOMB;
    } else if (ware == WEAPON_BOMB || ware == WEAPON_RAM) {
        radius *= 1.5;
    }
    for (int i = 0; i < scene->state->shot_count; i++) {
        Vec2 pos = shot_position(&scene->shots[i], view->blend);
        Vec2 vel = shell_velocity(&scene->shots[i].shell);
        double tail = scalar_min(0.09, scene->shots[i].shell.time);
        canvas_glow(canvas, vec2_along(pos, vel, -tail), pos, 13, color_fade(PAINT_FLAME, 0.8));
        ware_draw(ware, pos, trig_angle(vel), radius, canvas);
    }
}
