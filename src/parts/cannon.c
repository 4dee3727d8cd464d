#include "parts/cannon.h"

#include "base/trig.h"

#define RECOIL_TICKS 20.0

static const Field cannon_rows[] = {
    {KEY(Cannon, pos), AS_POSITION, .help = "Where its shots leave from."},
    {KEY(Cannon, angle), AS_ANGLE, .initial = {45}, .essential = true,
     .help = "The way that it points."},
    {KEY(Cannon, power), AS_POWER, .initial = {30}, .essential = true,
     .help = "The speed at which its shots leave."},
};
const FieldTable cannon_table = {"cannon", TABLE_OF(Cannon, cannon_rows)};

// A stretch of barrel, in points from the pivot, that narrows from one half-width to another.
static void draw_tube(const Cannon *cannon, const double along[2], const double half_width[2],
                      Color color, const Canvas *canvas) {
    Rotation turn = trig_rotation(cannon->angle);
    Vec2 corners[] = {{along[0], -half_width[0]},
                      {along[1], -half_width[1]},
                      {along[1], half_width[1]},
                      {along[0], half_width[0]}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] =
            vec2_along(cannon->pos, vec2_rotate(corners[i], turn), canvas_metres(canvas, 1));
    }
    canvas_polygon(canvas, corners, COUNT_OF(corners), color);
}

static void draw_turret(const Cannon *cannon, Color color, const Canvas *canvas) {
    double point = canvas_metres(canvas, 1);
    Vec2 dome[13];
    for (int i = 0; i < COUNT_OF(dome); i++) {
        dome[i] = vec2_along(cannon->pos, trig_direction(15.0 * i), 12 * point);
    }
    canvas_polygon(canvas, dome, COUNT_OF(dome), color);
    canvas_line(canvas, vec2_along(cannon->pos, vec2(-14, -2), point),
                vec2_along(cannon->pos, vec2(14, -2), point), 8,
                color_mix(color, canvas_ink(canvas, INK_BACKGROUND), 0.35));
    for (int rivet = -1; rivet <= 1; rivet++) {
        canvas_dot(canvas, vec2_along(cannon->pos, vec2(11.0 * rivet, -2), point), 1.6, color);
    }
}

void cannon_draw(const Cannon *cannon, double ticks_since_shot, Color color, const Canvas *canvas) {
    double left = 1 - scalar_clamp(ticks_since_shot / RECOIL_TICKS, 0, 1);
    double muzzle = CANNON_BARREL_POINTS - 9 * left * left;
    Color metal = canvas_ink(canvas, INK_SOLID);
    draw_tube(cannon, (double[]){0, muzzle}, (double[]){4.2, 3}, metal, canvas);
    draw_tube(cannon, (double[]){muzzle - 4, muzzle}, (double[]){4.4, 4.4}, metal, canvas);
    draw_turret(cannon, color, canvas);
}
