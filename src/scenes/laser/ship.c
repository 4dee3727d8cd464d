#include "scenes/laser/ship.h"

#include "base/random.h"
#include "base/trig.h"
#include "base/units.h"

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

// The ship's own axes: x runs to the nose, and a length of 1 is its drawn radius.
typedef struct Hull {
    Vec2 center;
    Rotation facing;
    double size;
} Hull;

static Vec2 on_hull(const Hull *hull, double x, double y) {
    return vec2_along(hull->center, vec2_rotate(vec2(x, y), hull->facing), hull->size);
}

static void draw_flame(const Canvas *canvas, const Hull *hull, Vec2 nozzle, double length) {
    double width = 0.12 + 0.1 * fabs(length);
    Color outer = canvas_ink(canvas, INK_DANGER), inner = canvas_ink(canvas, INK_SPARK);
    Vec2 root = on_hull(hull, nozzle.x, nozzle.y);
    canvas_glow(canvas, root, on_hull(hull, nozzle.x + length * 0.6, nozzle.y),
                3.5 * width * hull->size / canvas_metres(canvas, 1), color_fade(outer, 0.6));
    for (int layer = 0; layer < 2; layer++) {
        double share = layer == 0 ? 1 : 0.58;
        Vec2 corners[] = {root, on_hull(hull, nozzle.x + length * 0.2, nozzle.y + width * share),
                          on_hull(hull, nozzle.x + length * share, nozzle.y),
                          on_hull(hull, nozzle.x + length * 0.2, nozzle.y - width * share)};
        canvas_polygon(canvas, corners, COUNT_OF(corners), layer == 0 ? outer : inner);
    }
}

void ship_draw(const Ship *ship, int64_t tick, Ink gun, const Canvas *canvas) {
    Hull hull = {ship->pos, trig_rotation(ship->heading), ship_drawn_radius(ship, canvas)};
    Random random = random_seeded((uint64_t)tick / 2);
    double burn = ship->throttle * random_between(&random, 1.2, 1.7);
    if (burn > 0) {
        draw_flame(canvas, &hull, vec2(-0.5, 0), -burn);
    }
    Color light = canvas_ink(canvas, INK_TEXT), dark = canvas_ink(canvas, INK_BACKGROUND);
    for (int side = -1; side <= 1; side += 2) {
        if (burn < 0) {
            draw_flame(canvas, &hull, vec2(-0.2, 0.68 * side), -burn * 0.7);
        }
        Vec2 wing[] = {on_hull(&hull, 0.35, 0.2 * side), on_hull(&hull, -0.5, 0.9 * side),
                       on_hull(&hull, -0.95, 0.95 * side), on_hull(&hull, -0.5, 0.2 * side)};
        Vec2 body[] = {on_hull(&hull, 1.3, 0), on_hull(&hull, 0, 0.44 * side),
                       on_hull(&hull, -0.62, 0.3 * side), on_hull(&hull, -0.62, 0)};
        double shade = side > 0 ? 0 : 0.22;
        canvas_polygon(canvas, wing, COUNT_OF(wing),
                       color_mix(canvas_ink(canvas, INK_ACCENT), dark, shade));
        canvas_polygon(canvas, body, COUNT_OF(body), color_mix(light, dark, shade));
    }
    Vec2 muzzle = vec2_along(ship->pos, trig_direction(ship->angle), hull.size * 0.85);
    canvas_capsule(canvas, ship->pos, muzzle, hull.size * 0.13, dark);
    canvas_disc(canvas, ship->pos, hull.size * 0.31, dark);
    canvas_capsule(canvas, ship->pos, muzzle, hull.size * 0.07, canvas_ink(canvas, gun));
    canvas_disc(canvas, ship->pos, hull.size * 0.21, canvas_ink(canvas, gun));
}
