#include "scenes/laser/scene.h"

int laser_count_type(const Laser *laser, AsteroidType type) {
    int found = 0;
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        found += world_ball(laser->world, i).tag.role == (int32_t)type;
    }
    return found;
}

int laser_count_enemies(const Laser *laser) {
    return laser->fight ? laser->fight->state->pilot_count : 0;
}

int laser_count_targets(const Laser *laser) {
    return laser_count_type(laser, TYPE_ROCK) + laser_count_enemies(laser);
}

static double wrap_between(double value, double low, double high) {
    return value < low || value > high ? low + scalar_wrap(value - low, high - low) : value;
}

Vec2 laser_wrap_into(Box stage, Vec2 point) {
    Vec2 wrapped = {wrap_between(point.x, stage.min.x, stage.max.x),
                    wrap_between(point.y, stage.min.y, stage.max.y)};
    return point_in_range(wrapped);
}

void laser_show_blast(const Sim *sim, Vec2 pos, double reach, Ink ink) {
    blasts_add(&((const Laser *)sim->scene)->picture->blasts,
               (Blast){pos, reach, ink, sim->core->tick});
}

void laser_add_asteroid(const Laser *laser, const Asteroid *asteroid) {
    BallTag tag = {.role = asteroid->type, .value = asteroid->health};
    if (asteroid->type == TYPE_MINE && asteroid->has_fuse) {
        tag = (BallTag){.role = TYPE_LIT_MINE, .value = asteroid->fuse};
    }
    world_add_ball(laser->world, &(Ball){.pos = asteroid->pos,
                                         .vel = asteroid->vel,
                                         .radius = asteroid->radius,
                                         .bounce = WORLD_INHERIT,
                                         .friction = WORLD_INHERIT,
                                         .tag = tag});
}

Asteroid laser_prop(const Laser *laser, AsteroidType type, double size) {
    double radius =
        scalar_clamp(size * laser->state->ship.radius, LIMIT_RADIUS_MIN, LIMIT_RADIUS_MAX);
    return (Asteroid){.radius = radius, .health = FULL_HEALTH, .type = (int32_t)type};
}

void laser_knock_ship(Sim *sim, Vec2 point, Vec2 vel, double reach) {
    Ship *ship = &((Laser *)sim->scene)->state->ship;
    double strength = ship_bounce(ship, point, vel, reach) / (12 * ship->radius);
    if (strength > 0.05) {
        Vec2 toward = vec2_unit(vec2_sub(point, ship->pos));
        sim_cue(sim, (Cue){CUE_IMPACT, vec2_along(ship->pos, toward, ship->radius),
                           .size = 2 * ship->radius, .strength = scalar_min(strength, 1)});
    }
}
