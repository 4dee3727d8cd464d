#include "scenes/laser/enemy_draw.h"

#include "parts/orb.h"
#include "scenes/laser/fight.h"
#include "scenes/laser/hull.h"

#define FLASH_TICKS 7.0

// An enemy as it stands in this frame.
typedef struct Shown {
    const Pilot *pilot;
    Hull hull;
    double health;
    double charge; // from 0 to 1 as its shot comes due
    double now;
    Color paint, metal, eye;
} Shown;

static void draw_eye(const Shown *enemy, double x, double radius, const Canvas *canvas) {
    Vec2 at = hull_point(&enemy->hull, x, 0);
    radius *= enemy->hull.size;
    canvas_disc(canvas, at, 1.3 * radius, orb_tone(enemy->metal, -0.8));
    orb_halo(canvas, at, radius * (2.2 + 3 * enemy->charge), color_fade(enemy->eye, 0.8));
    canvas_disc(canvas, at, radius, orb_tone(enemy->eye, 0.25 + 0.7 * enemy->charge));
}

// A pair of jaws, swept forward.
static void draw_hunter(const Shown *enemy, const Canvas *canvas) {
    static const Facet facets[] = {
        {{{1.35, 0.3}, {0.3, 1}, {-0.55, 0.8}, {0.15, 0.42}}, {0.3, 0.9}, 0},
        {{{0.15, 0.42}, {-0.55, 0.8}, {-1.05, 0.75}, {-0.5, 0.15}}, {-0.8, 0.5}, -0.3},
        {{{0.7, 0}, {0.15, 0.45}, {-0.75, 0.25}, {-0.75, 0}}, {0, 1}, -0.1},
    };
    double flicker = 0.15 * trig_direction(50 * enemy->now).y;
    hull_draw_flame(&enemy->hull, vec2(-0.7, 0), -1.1 - flicker, canvas);
    hull_draw(&enemy->hull, facets, COUNT_OF(facets), enemy->paint, canvas);
    draw_eye(enemy, 0.05, 0.19, canvas);
}

// A saucer with running lights, and a barrel under its dome.
static void draw_gunner(const Shown *enemy, const Canvas *canvas) {
    const Hull *hull = &enemy->hull;
    orb_draw(canvas, hull->center, hull->size, enemy->paint);
    canvas_ring(canvas, hull->center, 0.78 * hull->size,
                0.22 * hull->size / canvas_metres(canvas, 1), orb_tone(enemy->paint, -0.65));
    for (int i = 0; i < 8; i++) {
        Vec2 way = trig_direction(45.0 * i + 1.5 * enemy->now);
        canvas_disc(canvas, vec2_along(hull->center, way, 0.78 * hull->size), 0.07 * hull->size,
                    orb_tone(enemy->paint, 0.7));
    }
    canvas_capsule(canvas, hull->center, hull_point(hull, 1.15, 0), 0.17 * hull->size,
                   enemy->metal);
    orb_draw(canvas, hull->center, 0.5 * hull->size, enemy->metal);
    draw_eye(enemy, 1.15, 0.12, canvas);
}

// A needle on swept fins.
static void draw_sniper(const Shown *enemy, const Canvas *canvas) {
    static const Facet fins[] = {
        {{{0.35, 0.2}, {-0.55, 1.05}, {-1.2, 1.1}, {-0.45, 0.2}}, {0.3, 0.7}, -0.3},
        {{{0.9, 0}, {0.1, 0.48}, {-0.6, 0.34}, {-0.95, 0}}, {0, 1}, -0.05},
    };
    static const Facet barrel[] = {{{{2, 0}, {1.9, 0.09}, {0, 0.16}, {0, 0}}, {0, 1}, 0.1}};
    hull_draw(&enemy->hull, barrel, COUNT_OF(barrel), enemy->metal, canvas);
    hull_draw(&enemy->hull, fins, COUNT_OF(fins), enemy->paint, canvas);
    draw_eye(enemy, -0.05, 0.19, canvas);
}

// A squat block, with its engine bare at the back.
static void draw_warden(const Shown *enemy, const Canvas *canvas) {
    static const Facet facets[] = {
        {{{0.75, 0}, {0.75, 0.35}, {0.35, 0.3}, {0.35, 0}}, {1, 0}, -0.1},
        {{{0.75, 0.35}, {0.3, 0.85}, {0.1, 0.45}, {0.35, 0.3}}, {0.7, 0.7}, -0.1},
        {{{0.3, 0.85}, {-0.7, 0.75}, {-0.5, 0.4}, {0.1, 0.45}}, {0, 1}, -0.1},
        {{{-0.7, 0.75}, {-0.85, 0}, {-0.5, 0}, {-0.5, 0.4}}, {-1, 0}, -0.3},
        {{{0.35, 0}, {0.35, 0.3}, {0.1, 0.45}, {-0.5, 0}}, {0, 0}, 0.1},
        {{{0.1, 0.45}, {-0.5, 0.4}, {-0.5, 0}, {-0.2, 0.1}}, {0, 0}, 0.1},
    };
    for (int side = -1; side <= 1; side += 2) {
        hull_draw_flame(&enemy->hull, vec2(-0.75, 0.35 * side), -0.5, canvas);
    }
    hull_draw(&enemy->hull, facets, COUNT_OF(facets), enemy->paint, canvas);
    draw_eye(enemy, 0.05, 0.2, canvas);
}

// A wheel of spokes round one great eye, which follows the ship.
static void draw_boss(const Shown *enemy, Vec2 ship, const Canvas *canvas) {
    static const Facet spoke[] = {
        {{{0.9, 0}, {0.82, 0.2}, {0.48, 0.17}, {0.48, 0}}, {0.8, 0.5}, -0.15}};
    const Hull *hull = &enemy->hull;
    double size = hull->size;
    orb_halo(canvas, hull->center, 1.9 * size, color_fade(enemy->eye, 0.4));
    canvas_disc(canvas, hull->center, 0.86 * size, orb_tone(enemy->paint, -0.72));
    for (int i = 0; i < 9; i++) {
        Hull arm = {hull->center, trig_rotation(40.0 * i - 0.35 * enemy->now), size};
        hull_draw(&arm, spoke, COUNT_OF(spoke), enemy->paint, canvas);
        canvas_capsule(canvas, hull_point(&arm, 0.64, 0), hull_point(&arm, 0.76, 0), 0.025 * size,
                       orb_tone(canvas_ink(canvas, INK_SPARK), 0.6 * enemy->charge));
    }
    orb_draw(canvas, hull->center, 0.55 * size, orb_tone(enemy->metal, -0.35));
    Shown gaze = *enemy;
    gaze.hull.facing = trig_rotation(trig_angle(vec2_sub(ship, hull->center)));
    draw_eye(&gaze, 0.12, 0.25, canvas);
    canvas_capsule(canvas, hull_point(&gaze.hull, 0.18, 0.12), hull_point(&gaze.hull, 0.18, -0.12),
                   0.045 * size, orb_tone(enemy->paint, -0.9));
}

static void draw_armour(const Shown *enemy, Color steel, const Canvas *canvas) {
    Armour armour = pilot_armour(enemy->pilot, enemy->health);
    const Hull *hull = &enemy->hull;
    double thickness = scalar_min(0.4 / hull->size, 0.24);
    int pieces = (int)ceil(armour.width / 22);
    double step = armour.width / pieces;
    Vec2 edge = trig_direction(step / 2);
    Facet plate = {{{1.06 * edge.x, 0},
                    {1.06 * edge.x, 1.02 * edge.y},
                    {(1.06 - thickness) * edge.x, (1.02 - thickness) * edge.y},
                    {(1.06 - thickness) * edge.x, 0}},
                   .slope = {1, 0}};
    for (int i = 0; i < armour.count * pieces; i++) {
        int whole = i / pieces;
        double angle = enemy->pilot->facing + 360.0 * whole / armour.count +
                       step * (i % pieces + 0.5) - armour.width / 2;
        hull_draw(&(Hull){hull->center, trig_rotation(angle), hull->size}, &plate, 1, steel,
                  canvas);
    }
}

// Dashed while it follows the ship, and solid once its aim is locked.
static void draw_line_of_fire(const Laser *laser, const Shown *enemy, const Canvas *canvas) {
    int countdown = pilot_countdown(enemy->pilot);
    if (countdown >= 2 * AIM_TICKS) {
        return;
    }
    Beam line = {hull_point(&enemy->hull, 2, 0), trig_direction(enemy->pilot->facing), INFINITY};
    RayHit hit;
    if (world_cast_segments(laser->world, line.from, line.direction, -1, &hit)) {
        line.length = hit.distance;
    }
    Vec2 end = beam_end(&line, canvas);
    if (countdown >= AIM_TICKS) {
        canvas_dashes(canvas, line.from, end, 1.4, color_fade(enemy->eye, 0.6));
    } else {
        canvas_glow(canvas, line.from, end, 5 + 9 * enemy->charge, color_fade(enemy->eye, 0.45));
        canvas_line(canvas, line.from, end, 1.6, enemy->eye);
    }
}

// Rings close on the place, and the enemy grows out of it.
static void draw_arrival(Shown *enemy, double left, const Canvas *canvas) {
    Hull *hull = &enemy->hull;
    orb_halo(canvas, hull->center, 2.5 * hull->size, color_fade(enemy->eye, 0.5));
    for (int i = 1; i <= 2; i++) {
        canvas_ring(canvas, hull->center, hull->size * (1 + 0.7 * i * left), 2,
                    color_fade(enemy->eye, (1 - 0.6 * left) / i));
    }
    hull->size *= 1 - 0.8 * left;
}

static double flash_of(const Laser *laser, const Pilot *pilot, double now) {
    const LaserPicture *picture = laser->picture;
    return picture->wounded == pilot->id && picture->wounded_tick > 0
               ? scalar_clamp(1 - (now - (double)picture->wounded_tick) / FLASH_TICKS, 0, 1)
               : 0;
}

static void draw_enemy(const Sim *sim, const Pilot *pilot, const View *view, double now,
                       const Canvas *canvas) {
    const Laser *laser = sim->scene;
    int index = world_find_ball(laser->world, pilot->id);
    Ball ball = world_ball(laser->world, index);
    Vec2 pos = world_ball_shown(laser->world, index, view->xray ? 1 : view->blend);
    Color paint = canvas_ink(canvas, enemy_traits[pilot->type].ink);
    Color steel = canvas_ink(canvas, INK_STEEL);
    double flash = view->reduced_motion ? 0 : flash_of(laser, pilot, now);
    bool shoots = pilot->type != ENEMY_HUNTER && sim->core->status == STATUS_PLAYING;
    Shown enemy = {pilot,
                   {pos, trig_rotation(pilot->facing), ball.radius},
                   ball.tag.value,
                   shoots ? scalar_max(1 - (double)pilot_countdown(pilot) / AIM_TICKS, 0) : 0,
                   view->reduced_motion ? 0 : now,
                   orb_tone(paint, 0.85 * flash),
                   orb_tone(steel, 0.85 * flash),
                   paint};
    if (pilot->age < 0) {
        draw_arrival(&enemy, scalar_min(-(double)pilot->age / WARP_TICKS, 1), canvas);
    }
    if (pilot->type == ENEMY_SNIPER && shoots) {
        draw_line_of_fire(laser, &enemy, canvas);
    }
    static void (*const bodies[])(const Shown *, const Canvas *) = {draw_hunter, draw_gunner,
                                                                    draw_sniper, draw_warden};
    if (pilot->type == ENEMY_BOSS) {
        draw_boss(&enemy, laser->state->ship.pos, canvas);
    } else {
        bodies[pilot->type](&enemy, canvas);
    }
    draw_armour(&enemy, orb_tone(steel, 0.25), canvas);
    double share = ball.tag.value / enemy_traits[pilot->type].health;
    if (share < 1 && !view->is_thumbnail) {
        Vec2 left = vec2(pos.x - 0.8 * ball.radius, pos.y + ball.radius + 0.5);
        double points = pilot->type == ENEMY_BOSS ? 7 : 3, width = 1.6 * ball.radius;
        canvas_line(canvas, left, vec2(left.x + width, left.y), points + 2,
                    canvas_ink(canvas, INK_CONTROL));
        canvas_line(canvas, left, vec2(left.x + width * share, left.y), points, paint);
    }
}

void enemies_draw(const Sim *sim, const View *view, double now, const Canvas *canvas) {
    const Fight *fight = ((const Laser *)sim->scene)->fight;
    for (int i = 0; i < fight->state->pilot_count; i++) {
        draw_enemy(sim, &fight->pilots[i], view, now, canvas);
    }
}
