#include "scenes/laser/enemies.h"

#include "scenes/laser/fight.h"

#define EDGE_MARGIN 2.0  // those that keep their distance stay this far inside the stage
#define WEAVE_DEGREES 28 // to either side of a hunter's course
#define GUNNER_LEAD 0.5  // of the ship's travel; a full lead would punish flying at all

enum {
    CIRCLE_TICKS = 420, // before one that circles turns about
    RING_BOLTS = 14,
    SPIRAL_TICKS = 8
};

// The velocity that it would like to have.
static Vec2 course(const Laser *laser, const Pilot *pilot, const Ball *ball) {
    const EnemyTraits *traits = &enemy_traits[pilot->type];
    Vec2 to_ship = vec2_sub(laser->state->ship.pos, ball->pos), way = vec2_unit(to_ship);
    double distance = vec2_length(to_ship);
    if (pilot->type == ENEMY_HUNTER) {
        double weave = trig_direction(360.0 * pilot->age / traits->period).y;
        weave *= WEAVE_DEGREES * scalar_min(distance / 10, 1);
        return vec2_scale(vec2_rotate(way, trig_rotation(weave)), traits->speed);
    }
    if (pilot->type == ENEMY_SNIPER && pilot_countdown(pilot) < 2 * AIM_TICKS) {
        return vec2(0, 0);
    }
    double sense = pilot->age / CIRCLE_TICKS % 2 == 0 ? 0.8 : -0.8;
    way = vec2_along(vec2_scale(way, scalar_clamp((distance - traits->range) / 2, -1, 1)),
                     vec2_left(way), pilot->type == ENEMY_WARDEN ? 0 : sense);
    if (laser->content->has_wrap) {
        Box inside = box_grow(laser->content->wrap, -EDGE_MARGIN - ball->radius);
        way = vec2_add(way, vec2_sub(box_clamp(inside, ball->pos), ball->pos));
    }
    return vec2_scale(vec2_limit(way, 1), traits->speed);
}

static void turn(const Laser *laser, Pilot *pilot, const Ball *ball) {
    const EnemyTraits *traits = &enemy_traits[pilot->type];
    const Ship *ship = &laser->state->ship;
    Vec2 toward = vec2_sub(ship->pos, ball->pos);
    double most = traits->turn_rate * TICK_SECONDS;
    if (pilot->type == ENEMY_HUNTER) {
        toward = ball->vel;
    } else if (pilot->type == ENEMY_GUNNER) {
        toward = vec2_along(toward, vec2_limit(ship->vel, traits->bolt_speed),
                            GUNNER_LEAD * vec2_length(toward) / traits->bolt_speed);
    } else if (pilot->type == ENEMY_SNIPER && pilot_countdown(pilot) < AIM_TICKS) {
        return; // its aim is locked, which is the player's chance
    }
    double change = pilot->type == ENEMY_BOSS
                        ? most * (1 + 0.6 * pilot_phase(pilot, ball->tag.value))
                        : scalar_clamp(trig_wrap(trig_angle(toward) - pilot->facing), -most, most);
    pilot->facing = trig_wrap(pilot->facing + change);
}

// `count` bolts, `apart` degrees from each other, about the direction `angle`.
static void fire(Sim *sim, const Pilot *pilot, double angle, int count, double apart) {
    const Laser *laser = sim->scene;
    Ball ball = pilot_ball(laser, pilot);
    for (int i = 0; i < count; i++) {
        Vec2 way = trig_direction(angle + apart * (i - (count - 1) / 2.0));
        fight_add_bolt(laser, (Bolt){vec2_along(ball.pos, way, ball.radius),
                                     vec2_scale(way, enemy_traits[pilot->type].bolt_speed),
                                     .from = pilot->type});
    }
    Vec2 way = trig_direction(angle);
    sim_cue(sim, (Cue){CUE_BOLT, vec2_along(ball.pos, way, ball.radius), way, 1.2,
                       .strength = pilot->type == ENEMY_SNIPER || count > 2 ? 1 : 0.5});
}

static void launch_hunters(const Laser *laser, const Ball *boss, double to_ship) {
    for (int side = -1; side <= 1; side += 2) {
        Vec2 way = trig_direction(to_ship + 100 * side);
        fight_add_enemy(laser, &(Enemy){vec2_along(boss->pos, way, boss->radius + 1),
                                        vec2_scale(way, 5), .age = -WARP_TICKS / 2});
    }
}

// Fans at first; then rings, and hunters; and at the last a spiral, with pauses to shoot back in.
static void fight_as_boss(Sim *sim, const Pilot *pilot, const Ball *ball) {
    const Laser *laser = sim->scene;
    double to_ship = trig_angle(vec2_sub(laser->state->ship.pos, ball->pos));
    int phase = pilot_phase(pilot, ball->tag.value);
    int volley = pilot->age / enemy_traits[ENEMY_BOSS].period;
    if (pilot_countdown(pilot) == 0) {
        bool is_ring = phase == 1 && volley % 2 == 0;
        fire(sim, pilot, to_ship,
             is_ring      ? RING_BOLTS + 1
             : phase == 0 ? 5
                          : 3,
             is_ring ? 360.0 / (RING_BOLTS + 1) : 15);
        if (phase == 1 && volley % 3 == 0) {
            launch_hunters(laser, ball, to_ship);
        }
    } else if (phase == 2 && volley % 3 != 0 && pilot->age % SPIRAL_TICKS == 0) {
        fire(sim, pilot, -2.1 * (pilot->age % 3600), 2, 180);
    }
}

static void shoot(Sim *sim, const Pilot *pilot, const Ball *ball) {
    if (pilot->type == ENEMY_BOSS) {
        fight_as_boss(sim, pilot, ball);
    } else if (pilot->type == ENEMY_SNIPER && pilot_countdown(pilot) == AIM_TICKS) {
        sim_cue(sim, (Cue){CUE_CHIME, ball->pos, .strength = 1});
    } else if (pilot->type != ENEMY_HUNTER && pilot_countdown(pilot) == 0) {
        fire(sim, pilot, pilot->facing, pilot->type == ENEMY_WARDEN ? 3 : 1, 20);
    }
}

void enemies_step(Sim *sim) {
    const Laser *laser = sim->scene;
    const Fight *fight = laser->fight;
    for (int i = 0, count = fight->state->pilot_count; i < count; i++) {
        Pilot *pilot = &fight->pilots[i];
        int index = world_find_ball(laser->world, pilot->id);
        Ball ball = world_ball(laser->world, index);
        pilot->age = pilot->age < MOST_COUNTED ? pilot->age + 1 : 1;
        bool is_active = pilot->age > 0 && sim->core->status == STATUS_PLAYING;
        Vec2 change = vec2_sub(is_active ? course(laser, pilot, &ball) : vec2(0, 0), ball.vel);
        change = vec2_limit(change, enemy_traits[pilot->type].acceleration * TICK_SECONDS);
        world_set_ball_velocity(laser->world, index, vec2_add(ball.vel, change), 0);
        if (is_active) {
            turn(laser, pilot, &ball);
            shoot(sim, pilot, &ball);
        }
    }
}
