#include "scenes/artillery/battle_draw.h"

#include "scenes/artillery/battle_fields.h"

#define TANK_METRES_A_POINT 0.23
#define HURT_TICKS 90.0

// Corners in units of `size`, turned and moved to `pos`.
static void draw_shape(const Canvas *canvas, Vec2 pos, Vec2 heading, double size,
                       const Vec2 *corners, int count, Color color) {
    Vec2 placed[8];
    for (int i = 0; i < count; i++) {
        placed[i] =
            vec2_along(pos, vec2_rotate(corners[i], (Rotation){heading.x, heading.y}), size);
    }
    canvas_polygon(canvas, placed, count, color);
}

static void draw_slab(const Canvas *canvas, const Target *target, Box box, Color color) {
    canvas_box(canvas,
               (Box){vec2_along(target->pos, box.min, target->radius),
                     vec2_along(target->pos, box.max, target->radius)},
               color);
}

static void draw_bullseye(const Canvas *canvas, Vec2 pos, double radius) {
    for (int ring = 3; ring > 0; ring--) {
        canvas_disc(canvas, pos, radius * ring / 3,
                    canvas_ink(canvas, ring == 2 ? INK_TEXT : INK_RED));
    }
}

static void draw_balloon(const Target *target, Color color, const Canvas *canvas) {
    Vec2 pos = target->pos;
    double size = target->radius;
    canvas_line(canvas, pos, vec2_along(pos, vec2(0.15, -2.2), size), 1,
                canvas_ink(canvas, INK_MUTED));
    draw_shape(canvas, pos, vec2(1, 0), size, (Vec2[]){{-0.7, -0.7}, {0, -1.25}, {0.7, -0.7}}, 3,
               color);
    canvas_disc(canvas, pos, size, color);
    canvas_disc(canvas, vec2_along(pos, vec2(-0.35, 0.4), size), 0.2 * size,
                color_fade(canvas_ink(canvas, INK_TEXT), 0.6));
}

static void draw_target(const Target *target, const Canvas *canvas) {
    Vec2 pos = target->pos;
    double size = target->radius;
    Color dark = canvas_ink(canvas, INK_BACKGROUND);
    if (target->type == TARGET_BALLOON) {
        draw_balloon(target, canvas_ink(canvas, INK_PINK), canvas);
    } else if (target->type == TARGET_CRATE) {
        draw_slab(canvas, target, (Box){{-0.9, -0.9}, {0.9, 0.9}}, canvas_ink(canvas, INK_SPARK));
        draw_bullseye(canvas, pos, 0.72 * size);
    } else if (target->type == TARGET_BUNKER) {
        draw_slab(canvas, target, (Box){{-1.1, -0.9}, {1.1, 0.9}}, canvas_ink(canvas, INK_MUTED));
        draw_bullseye(canvas, pos, 0.66 * size);
    } else if (target->type == TARGET_FUEL) {
        Ink ink = target->condition == CONDITION_BURNING ? INK_YELLOW : INK_RED;
        draw_slab(canvas, target, (Box){{-0.7, -0.9}, {0.7, 1}}, canvas_ink(canvas, ink));
        draw_slab(canvas, target, (Box){{-0.7, 0.62}, {0.7, 0.72}}, color_fade(dark, 0.5));
        draw_slab(canvas, target, (Box){{-0.7, -0.62}, {0.7, -0.52}}, color_fade(dark, 0.5));
        draw_shape(canvas, pos, vec2(1, 0), size, (Vec2[]){{-0.4, -0.3}, {0.4, -0.3}, {0, 0.45}}, 3,
                   canvas_ink(canvas, INK_YELLOW));
    } else {
        draw_slab(canvas, target, (Box){{-0.85, -0.9}, {0.85, 0.3}}, canvas_ink(canvas, INK_SOLID));
        draw_shape(canvas, pos, vec2(1, 0), size, (Vec2[]){{-1.1, 0.25}, {1.1, 0.25}, {0, 1.15}}, 3,
                   canvas_ink(canvas, INK_GREEN));
        draw_slab(canvas, target, (Box){{-0.55, -0.9}, {-0.15, -0.1}}, dark);
        draw_slab(canvas, target, (Box){{0.15, -0.45}, {0.55, -0.05}},
                  canvas_ink(canvas, INK_ORANGE));
    }
}

void battle_draw_weapon(int weapon, Vec2 pos, Vec2 heading, const Canvas *canvas) {
    double point = canvas_metres(canvas, 1);
    if (weapon == WEAPON_CLUSTER) {
        for (int i = 0; i < 3; i++) {
            Vec2 way = trig_direction(trig_angle(heading) + 120 * i);
            canvas_dot(canvas, vec2_along(pos, way, 3.6 * point), 3,
                       canvas_ink(canvas, INK_YELLOW));
        }
    } else if (weapon == WEAPON_ROLLER) {
        canvas_dot(canvas, pos, 6, canvas_ink(canvas, INK_GOOD));
        canvas_line(canvas, vec2_along(pos, heading, -4 * point),
                    vec2_along(pos, heading, 4 * point), 2, canvas_ink(canvas, INK_BACKGROUND));
    } else if (weapon == WEAPON_DRILL) {
        draw_shape(canvas, pos, heading, point,
                   (Vec2[]){{-7, -4}, {-1, -4}, {8, 0}, {-1, 4}, {-7, 4}}, 5,
                   canvas_ink(canvas, INK_BEAM));
    } else {
        canvas_dot(canvas, pos, 4.5, canvas_ink(canvas, INK_TEXT));
    }
}

static void draw_crawler(const Artillery *scene, const View *view, const Canvas *canvas) {
    const Battle *battle = &scene->match->battle;
    Vec2 pos = vec2_lerp(scene->match_picture->crawler_before, battle->pos, view->blend);
    bool drills = battle->weapon == WEAPON_DRILL;
    if (drills) {
        canvas_capsule(canvas, vec2_along(battle->pos, battle->vel, -battle->ticks * TICK_SECONDS),
                       pos, 0.9, canvas_ink(canvas, INK_STAGE));
    }
    battle_draw_weapon(battle->weapon, pos,
                       drills ? vec2_unit(battle->vel) : trig_direction(-25 * pos.x), canvas);
}

void battle_draw_pieces(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    for (int i = 0; i < scene->match->target_count; i++) {
        if (scene->targets[i].condition != CONDITION_GONE) {
            draw_target(&scene->targets[i], canvas);
        }
    }
    if (scene->match->battle.phase == PHASE_CRAWLING) {
        draw_crawler(scene, view, canvas);
    }
}

static void draw_tracks(const Terrain *terrain, Vec2 pivot, Color color, const Canvas *canvas) {
    double rise = terrain_height(terrain, pivot.x + 2.5) - terrain_height(terrain, pivot.x - 2.5);
    Vec2 along = vec2_unit(vec2(5, scalar_clamp(rise, -1.5, 1.5)));
    Vec2 middle = vec2_along(pivot, vec2_left(along), 1 - TANK_HEIGHT);
    canvas_capsule(canvas, vec2_along(middle, along, -3), vec2_along(middle, along, 3), 1.1,
                   color_mix(color, canvas_ink(canvas, INK_BACKGROUND), 0.6));
    for (int wheel = 0; wheel < 4; wheel++) {
        canvas_disc(canvas, vec2_along(middle, along, 2 * wheel - 3), 0.6, color);
    }
}

static void draw_smoke(Vec2 pos, double ticks, const Canvas *canvas) {
    for (int puff = 0; puff < 4; puff++) {
        double age = scalar_wrap(ticks / 150 + puff / 4.0, 1);
        canvas_disc(canvas, vec2_add(pos, vec2(2 * age * age, 2 + 11 * age)), 0.8 + 1.8 * age,
                    color_fade(canvas_ink(canvas, INK_MUTED), 0.35 * (1 - age)));
    }
}

// Under the tank, where it is clear of the aiming arrow.
static void draw_badge(const Match *match, int index, const Canvas *canvas) {
    const Tank *tank = &match->tanks[index];
    bool has_turn = index == match->battle.tank;
    Color color = canvas_ink(canvas, ink_series(index));
    Vec2 foot = canvas_pixel(canvas, vec2(tank->cannon.pos.x, tank->cannon.pos.y - TANK_HEIGHT));
    double unit = canvas->unit;
    Box bar = box_at(foot.x - 22 * unit, foot.y + 10 * unit, 44 * unit, 5 * unit);
    draw_box(canvas->list, box_grow(bar, unit), 3 * unit, canvas_ink(canvas, INK_BACKGROUND));
    bar.max.x = scalar_lerp(bar.min.x, bar.max.x, (double)tank->health / FULL_HEALTH);
    draw_box(canvas->list, bar, 2 * unit, color);
    draw_text(canvas->list, vec2(foot.x, foot.y + 27 * unit),
              (TextStyle){has_turn ? FONT_BOLD : FONT_REGULAR, 12 * unit,
                          has_turn ? color : canvas_ink(canvas, INK_MUTED), ALIGN_CENTER},
              battle_tank_name(match, index));
}

void battle_draw_tanks(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const Match *match = scene->match;
    Canvas true_size = *canvas;
    true_size.unit = TANK_METRES_A_POINT * canvas->camera.scale;
    double now = (double)sim->core->tick + view->blend;
    for (int i = 0; i < match->tank_count; i++) {
        const Tank *tank = &match->tanks[i];
        Cannon cannon = tank->cannon;
        Color color = canvas_ink(canvas, tank->health > 0 ? ink_series(i) : INK_ROCK);
        if (tank->health == 0) {
            cannon.angle = trig_direction(cannon.angle).x < 0 ? 195 : -15;
            draw_smoke(cannon.pos, view->reduced_motion ? 0 : now, canvas);
        }
        draw_tracks(&scene->terrain, cannon.pos, color, canvas);
        bool fired = i == scene->picture->fired_cannon;
        cannon_draw(&cannon, fired ? now - (double)scene->picture->fired_tick : INFINITY, color,
                    &true_size);
        if (tank->health > 0) {
            draw_badge(match, i, canvas);
        }
        double age = (now - (double)scene->match_picture->hurts[i].tick) / HURT_TICKS;
        if (scene->match_picture->hurts[i].amount > 0 && age < 1) {
            canvas_label(canvas, cannon.pos, vec2(0, 40 + 24 * age), canvas_ink(canvas, INK_DANGER),
                         "-%d", scene->match_picture->hurts[i].amount);
        }
    }
}

const char *battle_tank_name(const Match *match, int index) {
    int player = match->tanks[index].player;
    return player == PLAYER_PERSON ? tank_names[index] : player_names[player];
}
