// One tick of a level: the gun cools, the ship meets asteroids, waves come, and it may end.
#include "scenes/laser/hooks.h"

#include "scenes/laser/damage.h"
#include "scenes/laser/fight.h"
#include "scenes/laser/game.h"
#include "scenes/laser/waves.h"

// The hull is narrower than its wings, and a near miss should feel like one.
#define HULL_SHARE 0.8

static void touch_asteroids(Sim *sim) {
    Laser *laser = sim->scene;
    Ship *ship = &laser->state->ship;
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        bool is_prize = ball.tag.role == TYPE_CRYSTAL;
        double reach = ball.radius + ship->radius * (is_prize ? 1.5 : HULL_SHARE);
        if (vec2_distance(ship->pos, ball.pos) >= reach) {
            continue;
        }
        if (is_prize) {
            damage_destroy(sim, i, vec2(0, 0));
            continue;
        }
        const Pilot *pilot = ball.tag.role == TYPE_ENEMY ? fight_pilot(laser, ball.id) : NULL;
        if (pilot && pilot->age < 0) {
            continue;
        }
        laser_knock_ship(sim, ball.pos, ball.vel, reach);
        if (ball.tag.role != TYPE_POD) {
            game_hurt_ship(sim, pilot ? "You were rammed." : "You crashed.");
        }
        if (pilot && pilot->type == ENEMY_HUNTER) {
            damage_spend(sim, i);
        }
    }
    damage_sweep(laser);
}

static void cool(const LaserGoal *goal, Progress *progress) {
    if (progress->jam > 0) {
        progress->jam--;
        progress->heat = (double)progress->jam / JAM_TICKS;
    } else {
        progress->heat = scalar_max(progress->heat - goal->cooling * TICK_SECONDS, 0);
    }
}

void laser_level_step(Sim *sim) {
    const Laser *laser = sim->scene;
    Progress *progress = &laser->state->progress;
    cool(laser->goal, progress);
    progress->grace -= progress->grace > 0;
    if (game_lives(laser) == 0) {
        game_end(sim, "No life is left."); // in a level that was saved after its end
    }
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    touch_asteroids(sim);
    bool is_clear = waves_step(sim);
    // A burning fuse may still take the last rock, or a pod.
    if (laser_count_type(laser, TYPE_LIT_MINE) > 0) {
        return;
    }
    if (is_clear) {
        game_award_lives(sim);
    }
    game_judge(sim, is_clear);
}
