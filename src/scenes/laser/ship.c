#include "scenes/laser/ship.h"

#include "base/random.h"
#include "base/trig.h"
#include "base/units.h"
#include "parts/orb.h"
#include "scenes/laser/hull.h"

// A turn builds up over this long, so that a tap is a fine adjustment. It ends at once.
#define SPIN_UP_SECONDS 0.2
#define BOUNCE 0.6
#define REST_SPEED 1e-4
#define SMALLEST_POINTS 13.0

static void turn(Ship *ship, double turn_rate) {
    double wanted = ship->steer * turn_rate;
    double spin = scalar_clamp(ship->spin, scalar_min(wanted, 0), scalar_max(wanted, 0));
    ship->spin = scalar_approach(spin, wanted, turn_rate * TICK_SECONDS / SPIN_UP_SECONDS);
    if (ship->spin != 0) {
        ship->heading = trig_wrap(trig_wrap(ship->heading) + ship->spin * TICK_SECONDS);
        ship->angle = trig_wrap(trig_wrap(ship->angle) + ship->spin * TICK_SECONDS);
    }
}

void ship_step(Ship *ship, Handling handling) {
    turn(ship, handling.turn_rate);
    Vec2 push = vec2_scale(trig_direction(ship->heading), ship->throttle * handling.thrust);
    Vec2 vel = vec2_scale(vec2_along(ship->vel, push, TICK_SECONDS),
                          1 / (1 + handling.damping * TICK_SECONDS));
    bool rests = handling.damping > 0 && ship->throttle == 0 && vec2_length(vel) < REST_SPEED;
    vel = rests ? vec2(0, 0) : vec2_limit(vel, LIMIT_SPEED);

    Vec2 pos = vec2_along(ship->pos, vec2_lerp(ship->vel, vel, 0.5), TICK_SECONDS);
    ship->pos = point_in_range(pos);
    ship->vel = vec2(ship->pos.x == pos.x ? vel.x : 0, ship->pos.y == pos.y ? vel.y : 0);
}

double ship_bounce(Ship *ship, Vec2 point, Vec2 vel, double reach) {
    Vec2 normal = vec2_unit(vec2_sub(ship->pos, point));
    double closing = scalar_max(vec2_dot(vec2_sub(vel, ship->vel), normal), 0);
    ship->pos = point_in_range(vec2_along(point, normal, reach));
    ship->vel = vec2_limit(vec2_along(ship->vel, normal, (1 + BOUNCE) * closing), LIMIT_SPEED);
    return closing;
}

Ship ship_between(const Ship *before, const Ship *after, double blend) {
    // Angles go back by the spin alone, so that the gun answers the mouse without a tick's delay.
    double to_come = after->spin * TICK_SECONDS * (1 - blend);
    Ship ship = *after;
    ship.pos = vec2_lerp(after->pos, before->pos, 1 - blend);
    ship.heading -= to_come;
    ship.angle -= to_come;
    return ship;
}

double ship_drawn_radius(const Ship *ship, const Canvas *canvas) {
    return scalar_max(ship->radius, canvas_metres(canvas, SMALLEST_POINTS));
}

void ship_draw(const Ship *ship, int64_t tick, Ink gun, const Canvas *canvas) {
    static const Facet wings[] = {
        {{{0.45, 0.2}, {-0.4, 0.92}, {-0.62, 0.9}, {-0.2, 0.2}}, {0.6, 0.7}, 0.1},
        {{{-0.2, 0.2}, {-0.62, 0.9}, {-0.85, 0.85}, {-0.6, 0.2}}, {-0.7, 0.2}, -0.25},
    };
    static const Facet body[] = {
        {{{0.1, 0.92}, {-0.45, 1.04}, {-1.05, 0.96}, {-0.6, 0.82}}, {0, 1}, -0.1},
        {{{1.35, 0}, {0.75, 0.24}, {0, 0.44}, {0, 0}}, {0.4, 0.9}, -0.08},
        {{{0, 0}, {0, 0.44}, {-0.7, 0.32}, {-0.7, 0}}, {-0.3, 0.9}, -0.2},
    };
    Hull hull = {ship->pos, trig_rotation(ship->heading), ship_drawn_radius(ship, canvas)};
    Random random = random_seeded((uint64_t)tick / 2);
    double burn = ship->throttle * random_between(&random, 1.5, 2.2);
    orb_halo(canvas, ship->pos, 2.6 * hull.size, color_fade(canvas_ink(canvas, INK_ACCENT), 0.3));
    if (burn > 0) {
        hull_draw_flame(&hull, vec2(-0.6, 0), -burn, canvas);
    }
    for (int side = -1; side <= 1 && burn < 0; side += 2) {
        hull_draw_flame(&hull, vec2(-0.2, 0.62 * side), -burn * 0.7, canvas);
    }
    hull_draw(&hull, wings, COUNT_OF(wings), canvas_ink(canvas, INK_ACCENT), canvas);
    hull_draw(&hull, body, COUNT_OF(body), canvas_ink(canvas, INK_TEXT), canvas);
    Color dark = canvas_ink(canvas, INK_BACKGROUND);
    Vec2 muzzle = vec2_along(ship->pos, trig_direction(ship->angle), hull.size * 0.85);
    canvas_capsule(canvas, ship->pos, muzzle, hull.size * 0.13, dark);
    canvas_disc(canvas, ship->pos, hull.size * 0.31, dark);
    canvas_capsule(canvas, ship->pos, muzzle, hull.size * 0.07, canvas_ink(canvas, gun));
    canvas_disc(canvas, ship->pos, hull.size * 0.21, canvas_ink(canvas, gun));
}
