// Fights through a laser level of waves or enemies. It tries a shot at every target, straight and
// by each mirror, before it takes the best; and it tries each way of flying when it is in danger,
// or when a power-up is waiting.
#include "scenes/laser/laser.h"
#include "scenes/laser/scene.h"
#include "solvers.h"

#include <stdlib.h>

enum {
    TRIES = 60,
    PAUSE = 12,                   // ticks between decisions
    BLAST_TICKS = 3 * FUSE_TICKS, // long enough for a chain of mines
    FLIGHT_TICKS = 54,
    MOST_MIRRORS = 4
};

// In points.
#define NOISE 300.0   // by which one try's choices differ from another's
#define DANGER 2000.0 // for hitting what is about to strike
#define HEALTH 4.0    // for each unit that a shot takes from an enemy
#define BLOW 1e6
#define PRIZE_PULL 40.0 // for each metre nearer to a power-up
#define FUEL 20.0

typedef struct Helm {
    double throttle, steer;
} Helm;

static const Helm helms[] = {{0, 0},  {1, 0},    {1, 1},    {1, -1},   {0, 1},
                             {0, -1}, {-0.6, 0}, {-0.6, 1}, {-0.6, -1}};

static void shoot(Plan *plan, Sim *sim, double angle) {
    plan_perform(plan, sim, action_with(LASER_AIM, angle));
    plan_perform(plan, sim, action_plain(LASER_FIRE));
}

static void hold(Plan *plan, Sim *sim, Helm helm) {
    const Ship *ship = &((const Laser *)sim->scene)->state->ship;
    if (helm.throttle != ship->throttle) {
        plan_perform(plan, sim, action_with(LASER_THROTTLE, helm.throttle));
    }
    if (helm.steer != ship->steer) {
        plan_perform(plan, sim, action_with(LASER_STEER, helm.steer));
    }
}

static double enemy_health(const Laser *laser) {
    double health = 0;
    for (int i = 0; i < laser_asteroid_count(laser); i++) {
        BallTag tag = world_ball(laser->world, i).tag;
        health += tag.role == TYPE_ENEMY ? tag.value : 0;
    }
    return health;
}

static double threat(const Laser *laser, int id) {
    Ball ball = world_ball(laser->world, world_find_ball(laser->world, id));
    Vec2 soon = vec2_along(ball.pos, ball.vel, 0.5);
    double gap = vec2_distance(soon, laser->state->ship.pos) - ball.radius;
    return DANGER / (1 + gap * gap / 10);
}

// Negative for a shot that does nothing or costs a life. Leaves the scene as it found it.
static double shot_worth(Sim *sim, const void *snapshot, double angle) {
    const Laser *laser = sim->scene;
    Progress before = laser->state->progress;
    double health = enemy_health(laser);
    shoot(NULL, sim, angle);
    int struck = laser->state->hit_count > 0 ? laser->hits[0].id : -1;
    int index = world_find_ball(laser->world, struck);
    double harm = health - enemy_health(laser);
    bool is_parried =
        index >= 0 && world_ball(laser->world, index).tag.role == TYPE_ENEMY && harm == 0;
    for (int i = 0; i < BLAST_TICKS && laser_count_type(laser, TYPE_LIT_MINE) > 0; i++) {
        sim_step(sim);
    }
    Progress after = laser->state->progress;
    store_restore(sim->store, snapshot);
    if (struck < 0 || is_parried || after.lives_lost > before.lives_lost) {
        return -1;
    }
    return after.score - before.score + HEALTH * harm + threat(laser, struck);
}

// Where a point appears in a mirror; mirror -1 gives the point itself.
static Vec2 image_of(const Laser *laser, Vec2 point, int mirror) {
    if (mirror < 0) {
        return point;
    }
    Segment glass = world_segment(laser->world, mirror);
    Vec2 normal = vec2_unit(vec2_left(vec2_sub(glass.to, glass.from)));
    return vec2_along(point, normal, -2 * vec2_dot(vec2_sub(point, glass.from), normal));
}

static void take_best_shot(Plan *plan, Sim *sim, Random *random) {
    const Laser *laser = sim->scene;
    void *snapshot = level_snapshot(sim);
    double best = 0, chosen = 0;
    for (int i = 0; i < laser_asteroid_count(laser); i++) {
        for (int mirror = -1; mirror < int_min(laser->content->mirrors.count, MOST_MIRRORS);
             mirror++) {
            Vec2 image = image_of(laser, world_ball(laser->world, i).pos, mirror);
            double angle = scalar_round(trig_angle(vec2_sub(image, laser->state->ship.pos)), 10);
            double value = shot_worth(sim, snapshot, angle);
            value = value < 0 ? 0 : value + random_between(random, 0, NOISE);
            chosen = value > best ? angle : chosen;
            best = scalar_max(best, value);
        }
    }
    free(snapshot);
    if (best > 0) {
        shoot(plan, sim, chosen);
    }
}

static int prizes(const Laser *laser) {
    return laser->fight ? laser->fight->state->power_up_count : 0;
}

static double prize_distance(const Laser *laser) {
    return prizes(laser) > 0 ? vec2_distance(laser->fight->power_ups[0].pos, laser->state->ship.pos)
                             : 0;
}

// The turn lasts until the next decision, and the throttle a little longer. A blow counts for less
// the later it comes. Leaves the scene as it found it.
static double flight_worth(Sim *sim, const void *snapshot, Helm helm) {
    const Laser *laser = sim->scene;
    int lost = laser->state->progress.lives_lost, shield = laser_powers(laser).shield;
    int waiting = prizes(laser);
    double value = -FUEL * (fabs(helm.throttle) + fabs(helm.steer));
    for (int i = 0; i < FLIGHT_TICKS && value > -BLOW; i++) {
        hold(NULL, sim, (Helm){i < 3 * PAUSE ? helm.throttle : 0, i < 2 * PAUSE ? helm.steer : 0});
        sim_step(sim);
        if (laser->state->progress.lives_lost > lost || laser_powers(laser).shield < shield) {
            value = -BLOW * (2 - (double)i / FLIGHT_TICKS);
        }
    }
    value -= prizes(laser) < waiting ? 0 : PRIZE_PULL * prize_distance(laser);
    store_restore(sim->store, snapshot);
    return value;
}

static void take_best_helm(Plan *plan, Sim *sim) {
    void *snapshot = level_snapshot(sim);
    Helm chosen = helms[0];
    double best = flight_worth(sim, snapshot, chosen);
    for (int i = 1; i < COUNT_OF(helms) && best < 0; i++) {
        double value = flight_worth(sim, snapshot, helms[i]);
        chosen = value > best ? helms[i] : chosen;
        best = scalar_max(best, value);
    }
    free(snapshot);
    hold(plan, sim, chosen);
}

// An endless run ends only with the last life, so once it has three stars the gunner gives up.
static bool has_done_enough(const Laser *laser) {
    Marks marks = laser_marks(laser->goal);
    Counters counters = {{[COUNTER_POINTS] = laser->state->progress.score}};
    return laser->goal->endless && goal_stars(&marks, &counters) == MOST_STARS;
}

static bool try_level(const Document *level, int seed, Plan *plan) {
    Sim *sim = level_begin(level);
    const SimCore *core = sim->core;
    const Laser *laser = sim->scene;
    const Progress *progress = &laser->state->progress;
    Random random = random_seeded((uint64_t)seed);
    plan->actions.count = 0;
    for (; core->status == STATUS_PLAYING && core->tick < LONGEST_PLAN; sim_step(sim)) {
        if (has_done_enough(laser)) {
            hold(plan, sim, (Helm){1, 0});
        } else if (core->tick >= TICKS_PER_SECOND / 2 && core->tick % PAUSE == 0) {
            if (progress->heat + laser->goal->heat < 1) {
                take_best_shot(plan, sim, &random);
            }
            take_best_helm(plan, sim);
        }
    }
    plan->ticks = core->tick;
    bool won = level_stars(sim) == MOST_STARS;
    sim_destroy(sim);
    return won;
}

bool gunner_solve(const Document *level, Plan *plan) {
    const LaserContent *content = level->content;
    if (level->kind != &laser_kind ||
        (content->goal.waves.count == 0 && content->enemies.count == 0 && !content->goal.endless)) {
        return false;
    }
    for (int seed = 1; seed <= TRIES; seed++) {
        if (try_level(level, seed, plan)) {
            return true;
        }
    }
    return false;
}
