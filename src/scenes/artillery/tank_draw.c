#include "scenes/artillery/tank_draw.h"

#include "scenes/artillery/hats.h"
#include "scenes/artillery/landscape.h"
#include "scenes/artillery/panels.h"
#include "scenes/artillery/verdict.h"

#include <stdio.h>

#define OUTLINE 0.2
#define RECOIL_TICKS 22.0
#define WINCE_TICKS 45.0
#define HURT_TICKS 90.0
#define SPEECH_TICKS 190.0
#define BLINK_TICKS 230.0
#define HAT_HEIGHT 6.0

enum {
    LOW_HEALTH = 35
};

typedef enum Mood {
    MOOD_CALM,
    MOOD_BLINKING,
    MOOD_GLAD,
    MOOD_WINCING,
    MOOD_WRECKED
} Mood;

typedef struct TankPose {
    Vec2 pos, gaze; // the gaze is a unit vector
    double scale, tilt, barrel, recoil, wheels, wave;
    Mood mood;
} TankPose;

Ink tank_ink(const Artillery *scene, int index) {
    int character = scene->extras->kits[index].character;
    return character == CHARACTER_NONE ? ink_series(index) : characters[character].ink;
}

Color tank_paint(const Artillery *scene, int index) {
    static const uint32_t paints[INK_COUNT] = {
        [INK_BLUE] = 0x4aa8ec,  [INK_ORANGE] = 0xf0a022, [INK_GREEN] = 0x35c493,
        [INK_PINK] = 0xec92c2,  [INK_YELLOW] = 0xf3e04a, [INK_RED] = 0xe2572f,
        [INK_RUBBER] = 0x9a7ce0};
    return color_hex(paints[tank_ink(scene, index)]);
}

static void draw_eye(const Sprite *tank, Vec2 at, const TankPose *pose) {
    Sprite flat = sprite_flat(tank);
    if (pose->mood == MOOD_CALM) {
        Vec2 gaze = {tank->is_mirrored ? -pose->gaze.x : pose->gaze.x, pose->gaze.y};
        Vec2 pupil = vec2_along(at, gaze, 0.3);
        sprite_disc(&flat, at.x, at.y, 0.84, PAINT_OUTLINE);
        sprite_disc(&flat, at.x, at.y, 0.72, PAINT_WHITE);
        sprite_disc(&flat, pupil.x, pupil.y, 0.36, PAINT_OUTLINE);
        return;
    }
    // Two strokes: flat, arched, screwed up or crossed.
    static const Vec2 strokes[][4] = {
        [MOOD_BLINKING] = {{-0.5, 0}, {0, -0.1}, {0, -0.1}, {0.5, 0}},
        [MOOD_GLAD] = {{-0.5, -0.2}, {0, 0.3}, {0, 0.3}, {0.5, -0.2}},
        [MOOD_WINCING] = {{-0.45, 0.4}, {0.4, 0}, {0.4, 0}, {-0.45, -0.4}},
        [MOOD_WRECKED] = {{-0.4, -0.4}, {0.4, 0.4}, {-0.4, 0.4}, {0.4, -0.4}}};
    for (int i = 0; i < 4; i += 2) {
        Vec2 from = strokes[pose->mood][i], to = strokes[pose->mood][i + 1];
        double way = at.x > 0 ? -1 : 1;
        sprite_bar(&flat, vec2(at.x + way * from.x, at.y + from.y),
                   vec2(at.x + way * to.x, at.y + to.y), 0.14,
                   pose->mood == MOOD_WRECKED ? PAINT_STEEL : PAINT_OUTLINE);
    }
}

static void draw_tracks(const Sprite *tank, const TankPose *pose) {
    Sprite flat = sprite_flat(tank);
    sprite_bar(tank, vec2(-3.5, -1.3), vec2(3.5, -1.3), 1.05, PAINT_IRON);
    Vec2 spoke = trig_direction(tank->is_mirrored ? -pose->wheels : pose->wheels);
    for (int wheel = 0; wheel < 5; wheel++) {
        Vec2 hub = {1.72 * (wheel - 2), -1.35};
        sprite_disc(&flat, hub.x, hub.y, 0.72,
                    pose->mood == MOOD_WRECKED ? PAINT_OUTLINE : PAINT_STEEL);
        sprite_bar(&flat, vec2_along(hub, spoke, -0.35), vec2_along(hub, spoke, 0.35), 0.14,
                   PAINT_IRON);
    }
}

static void draw_tank(const Artillery *scene, int index, const TankPose *pose,
                      const Canvas *canvas) {
    bool is_wreck = pose->mood == MOOD_WRECKED;
    Color paint = paint_shaded(tank_paint(scene, index), is_wreck ? 0.75 : 0);
    Sprite barrel = sprite_at(canvas, pose->pos, pose->barrel, pose->scale, OUTLINE);
    double muzzle = TANK_BARREL - 1.6 * pose->recoil;
    sprite_box(&barrel, 0, -0.48, muzzle, 0.48, is_wreck ? PAINT_IRON : PAINT_STEEL);
    sprite_box(&barrel, muzzle - 0.9, -0.7, muzzle, 0.7, paint);

    Sprite tank = sprite_at(canvas, pose->pos, pose->tilt, pose->scale, OUTLINE);
    tank.is_mirrored = trig_direction(pose->barrel).x < 0;
    Sprite flat = sprite_flat(&tank);
    sprite_disc(&tank, 0, 1.1, 2.45, paint);
    draw_tracks(&tank, pose);
    sprite_polygon(&tank, (Vec2[]){{-4.5, -0.8}, {4.6, -0.8}, {3.5, 0.25}, {-3.9, 0.25}}, 4,
                   paint_shaded(paint, 0.14));
    sprite_bar(&flat, vec2(-3.4, -0.05), vec2(2.6, -0.05), 0.13,
               paint_lit(paint, is_wreck ? 0 : 0.45));
    draw_eye(&tank, vec2(-0.35, 1.55), pose);
    draw_eye(&tank, vec2(1.25, 1.55), pose);
    if (!is_wreck) {
        sprite_disc(&flat, 3.6, -0.35, 0.26, PAINT_GOLD);
        hat_draw(scene->extras->kits[index].character, &tank, paint, pose->wave);
    }
}

void tank_draw_portrait(const Artillery *scene, int index, Vec2 pos, double scale,
                        const Canvas *canvas) {
    draw_tank(scene, index, &(TankPose){pos, {1, 0}, scale, .barrel = 20}, canvas);
}

// On blocks it stands level.
static double ground_tilt(const Terrain *terrain, Vec2 pivot) {
    double rise = terrain_height(terrain, pivot.x + 2.5) - terrain_height(terrain, pivot.x - 2.5);
    bool is_grounded = pivot.y - terrain_top(terrain, pivot.x - 1, pivot.x + 1) < TANK_HEIGHT + 0.5;
    return is_grounded ? trig_angle(vec2(5, scalar_clamp(rise, -4.5, 4.5))) : 0;
}

static Mood mood_of(const Sim *sim, int index, double now) {
    const Artillery *scene = sim->scene;
    const Tank *tank = &scene->match->tanks[index];
    const Hurt *hurt = &scene->match_picture->hurts[index];
    if (tank->health == 0) {
        return MOOD_WRECKED;
    }
    if (tank->falling > 0 || (hurt->amount > 0 && now - (double)hurt->tick < WINCE_TICKS)) {
        return MOOD_WINCING;
    }
    if (sim->core->status == STATUS_WON || scene->match->battle.phase == PHASE_CHEERING) {
        return MOOD_GLAD;
    }
    return scalar_wrap(now + 70 * index + 20, BLINK_TICKS) < 7 ? MOOD_BLINKING : MOOD_CALM;
}

// Its eyes follow a shell, or else its barrel.
static TankPose pose_of(const Sim *sim, int index, const View *view) {
    const Artillery *scene = sim->scene;
    const Tank *tank = &scene->match->tanks[index];
    double now = (double)sim->core->tick + view->blend;
    TankPose pose = {tank->cannon.pos,
                     trig_direction(tank->cannon.angle),
                     1,
                     ground_tilt(&scene->terrain, tank->cannon.pos),
                     tank->cannon.angle,
                     .wheels = -80 * tank->cannon.pos.x,
                     .mood = mood_of(sim, index, now)};
    if (scene->state->shot_count > 0) {
        pose.gaze = vec2_unit(vec2_sub(shot_position(&scene->shots[0], view->blend), pose.pos));
    }
    if (pose.mood == MOOD_WRECKED) {
        pose.barrel = trig_direction(pose.barrel).x < 0 ? 188 : -8;
    }
    if (view->reduced_motion) {
        return pose;
    }
    pose.wave = trig_direction(7 * now + 100 * index).y;
    if (index == scene->picture->fired_cannon) {
        double left =
            1 - scalar_clamp((now - (double)scene->picture->fired_tick) / RECOIL_TICKS, 0, 1);
        pose.recoil = left * left;
        pose.tilt += 9 * pose.recoil * trig_direction(pose.barrel).x;
    }
    pose.pos.y += pose.mood == MOOD_GLAD ? 1.2 * fabs(pose.wave) : 0;
    return pose;
}

static void draw_smoke(Vec2 pos, double ticks, double size, const Canvas *canvas) {
    for (int puff = 0; puff < 6; puff++) {
        double age = scalar_wrap(ticks / 170 + puff / 6.0, 1);
        canvas_disc(canvas, vec2_along(pos, vec2(3 * age * age - 1, 2 + 14 * age), size),
                    (0.9 + 2.2 * age) * size, color_fade(PAINT_IRON, 0.6 * (1 - age)));
    }
}

void tanks_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    for (int i = 0; i < scene->match->tank_count; i++) {
        TankPose pose = pose_of(sim, i, view);
        int health = scene->match->tanks[i].health;
        if (health <= LOW_HEALTH) {
            draw_smoke(pose.pos, view->reduced_motion ? 0 : (double)sim->core->tick + view->blend,
                       health > 0 ? 0.6 : 1, canvas);
        }
        draw_tank(scene, i, &pose, canvas);
        if (health > 0 && scene->extras->kits[i].shield > 0) {
            Vec2 middle = vec2_add(pose.pos, vec2(0, 1));
            canvas_disc(canvas, middle, 6.2, color_fade(PAINT_ICE, 0.2));
            canvas_ring(canvas, middle, 6.2, 2, color_fade(canvas_ink(canvas, INK_BEAM), 0.8));
        }
    }
}

// Under the tank, where it is clear of the aiming arrow; or beside it, when the rack is there.
static void draw_badge(const Sim *sim, int index, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const Tank *tank = &scene->match->tanks[index];
    const Kit *kit = &scene->extras->kits[index];
    double unit = canvas->unit;
    char text[48];
    snprintf(text, sizeof text, kit->shield > 0 ? "%s  %d+%d" : "%s  %d",
             battle_tank_name(scene, index), tank->health, kit->shield);
    TextStyle style = {FONT_BOLD, 12 * unit, PAINT_WHITE, ALIGN_CENTER};
    double half = scalar_max(draw_text_width(canvas->list, style, text) / 2 + 7 * unit, 32 * unit);
    Vec2 foot =
        canvas_pixel(canvas, vec2(tank->cannon.pos.x, tank->cannon.pos.y - TANK_HEIGHT - 1));
    Box plate = box_at(foot.x - half, foot.y + 4 * unit, 2 * half, 28 * unit);
    double sunk = plate.max.y - (view->stage.max.y - (RACK_HEIGHT + 4) * unit);
    if (view->controller && sunk > 0 && foot.y < view->stage.max.y) {
        double aside = sunk > 8 * unit ? half + 6 * canvas->camera.scale : 0;
        plate = box_shift(plate, vec2(foot.x < box_center(view->stage).x ? aside : -aside, -sunk));
    }
    if (index == scene->match->battle.tank) {
        draw_box(canvas->list, box_grow(plate, 2 * unit), 8 * unit, tank_paint(scene, index));
    }
    draw_box(canvas->list, plate, 6 * unit, color_fade(PAINT_OUTLINE, 0.9));
    draw_text(canvas->list, vec2(box_center(plate).x, plate.min.y + 10 * unit), style, text);
    Box bar =
        box_at(plate.min.x + 5 * unit, plate.max.y - 9 * unit, 2 * half - 10 * unit, 5 * unit);
    draw_box(canvas->list, bar, 2 * unit, PAINT_IRON);
    bar.max.x = scalar_lerp(bar.min.x, bar.max.x, (double)tank->health / FULL_HEALTH);
    draw_box(canvas->list, bar, 2 * unit, tank_paint(scene, index));
}

static void draw_hurt(Vec2 pos, int amount, double age, const Canvas *canvas) {
    char text[16];
    snprintf(text, sizeof text, "-%d", amount);
    Vec2 at = canvas_pixel(canvas, vec2_add(pos, vec2(-7, 3 + 4 * age)));
    TextStyle style = {FONT_BOLD, 26 * canvas->unit, PAINT_OUTLINE, ALIGN_RIGHT};
    for (int side = 0; side < 8; side++) {
        draw_text(canvas->list, vec2_along(at, trig_direction(45.0 * side), 2 * canvas->unit),
                  style, text);
    }
    style.color = PAINT_GOLD;
    draw_text(canvas->list, at, style, text);
}

static void draw_speech(const Artillery *scene, const Speech *speech, Box stage,
                        const Canvas *canvas) {
    const char *line =
        characters[scene->extras->kits[speech->tank].character].lines[speech->remark][speech->line];
    double unit = canvas->unit;
    TextStyle style = {FONT_BOLD, 14 * unit, PAINT_OUTLINE, ALIGN_CENTER};
    Vec2 half = {draw_text_width(canvas->list, style, line) / 2 + 11 * unit, 15 * unit};
    Vec2 mouth = canvas_pixel(
        canvas, vec2_add(scene->match->tanks[speech->tank].cannon.pos, vec2(0, HAT_HEIGHT)));
    Vec2 center = box_clamp((Box){vec2_add(stage.min, half), vec2_sub(stage.max, half)},
                            vec2(mouth.x, mouth.y - 32 * unit));
    // The next shot depends on the wind, so nobody may talk over its gauge.
    Box gauge = box_grow(landscape_wind_gauge(stage, unit), 4 * unit);
    if (box_overlaps(gauge, box_centered(center, half))) {
        if (gauge.max.y + 2 * half.y < mouth.y + 8 * unit) {
            center.y = gauge.max.y + half.y;
        } else {
            center.x = gauge.min.x - half.x;
        }
    }
    Box bubble = box_centered(center, half);
    double root = scalar_clamp(mouth.x, bubble.min.x + 16 * unit, bubble.max.x - 16 * unit);
    const Vec2 tail[] = {
        {root - 7 * unit, center.y}, {root + 9 * unit, center.y}, {root, bubble.max.y + 12 * unit}};
    draw_polygon(canvas->list, tail, 3, 1.5 * unit, PAINT_OUTLINE);
    draw_box(canvas->list, box_grow(bubble, 1.5 * unit), 12 * unit, PAINT_OUTLINE);
    draw_polygon(canvas->list, tail, 3, 0, PAINT_WHITE);
    draw_box(canvas->list, bubble, 11 * unit, PAINT_WHITE);
    draw_text(canvas->list, center, style, line);
}

void tanks_draw_captions(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const Match *match = scene->match;
    double now = (double)sim->core->tick + view->blend;
    for (int i = 0; i < match->tank_count; i++) {
        const Hurt *hurt = &scene->match_picture->hurts[i];
        double age = (now - (double)hurt->tick) / HURT_TICKS;
        if (match->tanks[i].health > 0 &&
            (match->tank_count > 1 || match->tanks[i].health < FULL_HEALTH)) {
            draw_badge(sim, i, view, canvas);
        }
        if (hurt->amount > 0 && age < 1) {
            draw_hurt(match->tanks[i].cannon.pos, hurt->amount, view->reduced_motion ? 0 : age,
                      canvas);
        }
    }
    const Speech *speech = &scene->match_picture->speech;
    if (speech->is_said && now - (double)speech->tick < SPEECH_TICKS) {
        draw_speech(scene, speech, view->stage, canvas);
    }
}
