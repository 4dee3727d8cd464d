// Shoots through a laser level of waves, trying a shot at every rock before it takes the best. The
// ship never moves.
#include "scenes/laser/laser.h"
#include "scenes/laser/scene.h"
#include "solvers.h"

#include <stdlib.h>

enum {
    TRIES = 200,
    PAUSE = 12,                        // ticks between shots
    LOOK_AHEAD_TICKS = 3 * FUSE_TICKS, // long enough for a chain of mines
};

#define NOISE 300.0    // points, by which one try's choices differ from another's
#define DANGER 20000.0 // points, for hitting a rock that is about to strike

static void shoot(Plan *plan, Sim *sim, double angle) {
    plan_perform(plan, sim, action_with(LASER_AIM, angle));
    plan_perform(plan, sim, action_plain(LASER_FIRE));
}

static double threat(const Laser *laser, int id) {
    for (int i = 0; i < laser_asteroid_count(laser); i++) {
        Ball ball = world_ball(laser->world, i);
        if (ball.id == id) {
            Vec2 soon = vec2_along(ball.pos, ball.vel, 0.5);
            double gap = vec2_distance(soon, laser->state->ship.pos) - ball.radius;
            return DANGER / (1 + gap * gap);
        }
    }
    return 0;
}

// Negative for a shot that misses or costs a life. Leaves the scene as it found it.
static double worth(Sim *sim, const void *snapshot, double angle) {
    const Laser *laser = sim->scene;
    Progress before = laser->state->progress;
    shoot(NULL, sim, angle);
    int struck = laser->state->hit_count > 0 ? laser->hits[0].id : -1;
    for (int i = 0; i < LOOK_AHEAD_TICKS; i++) {
        sim_step(sim);
    }
    Progress after = laser->state->progress;
    store_restore(sim->store, snapshot);
    if (struck < 0 || after.lives_lost > before.lives_lost) {
        return -1;
    }
    return after.score - before.score + threat(laser, struck);
}

static bool choose_angle(Sim *sim, Random *random, double *chosen) {
    const Laser *laser = sim->scene;
    void *snapshot = level_snapshot(sim);
    double best = 0;
    for (int i = 0; i < laser_asteroid_count(laser); i++) {
        Vec2 offset = vec2_sub(world_ball(laser->world, i).pos, laser->state->ship.pos);
        double angle = round(10 * trig_angle(offset)) / 10, value = worth(sim, snapshot, angle);
        value = value < 0 ? 0 : value + random_between(random, 0, NOISE);
        *chosen = value > best ? angle : *chosen;
        best = scalar_max(best, value);
    }
    free(snapshot);
    return best > 0;
}

static bool try_level(const Document *level, int seed, Plan *plan) {
    Sim *sim = level_begin(level);
    const SimCore *core = sim->core;
    const Laser *laser = sim->scene;
    Random random = random_seeded((uint64_t)seed);
    plan->actions.count = 0;
    while (core->status == STATUS_PLAYING && core->tick < LONGEST_PLAN) {
        double angle = 0;
        if (core->tick >= TICKS_PER_SECOND && core->tick % PAUSE == 0 &&
            laser->state->progress.heat + laser->goal->heat < 1 &&
            choose_angle(sim, &random, &angle)) {
            shoot(plan, sim, angle);
        }
        sim_step(sim);
    }
    plan->ticks = core->tick;
    bool won = level_stars(sim) == 3;
    sim_destroy(sim);
    return won;
}

bool gunner_solve(const Document *level, Plan *plan) {
    const LaserContent *content = level->content;
    if (level->kind != &laser_kind || content->goal.waves.count == 0) {
        return false;
    }
    for (int seed = 1; seed <= TRIES; seed++) {
        if (try_level(level, seed, plan)) {
            return true;
        }
    }
    return false;
}
