// Prints a three-star solution to a laser level of waves: gunner LEVEL.json > LEVEL.input
// Rocks collide, so any change to the ball world spoils the old one. The ship never moves.
#include "scenes/laser/scene.h"
#include "support/play.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TRIES = 200,
    MOST_TICKS = 5 * 60 * TICKS_PER_SECOND,
    PAUSE = 12,                 // ticks between shots
    FORESIGHT = 3 * FUSE_TICKS, // long enough for a chain of mines
};

#define WHIM 300.0     // points, by which one try's choices differ from another's
#define DANGER 20000.0 // points, for hitting a rock that is about to strike

typedef struct Order {
    int tick;
    double angle;
} Order;

static void shoot(Sim *sim, double angle) {
    Error error;
    Action aim = action_with(LASER_AIM, angle), fire = action_plain(LASER_FIRE);
    sim_act(sim, &aim, &error);
    sim_act(sim, &fire, &error);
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
static double worth(Play *play, const void *snapshot, double angle) {
    const Laser *laser = play->sim->scene;
    Progress before = laser->state->progress;
    shoot(play->sim, angle);
    int struck = laser->state->hit_count > 0 ? laser->hits[0].id : -1;
    play_steps(play, FORESIGHT);
    Progress after = laser->state->progress;
    store_restore(play->sim->store, snapshot);
    if (struck < 0 || after.lives_lost > before.lives_lost) {
        return -1;
    }
    return after.score - before.score + threat(laser, struck);
}

static bool choose_angle(Play *play, Random *random, double *chosen) {
    const Laser *laser = play->sim->scene;
    void *snapshot = malloc(store_snapshot_size(play->sim->store));
    store_save(play->sim->store, snapshot);
    double best = 0;
    for (int i = 0; i < laser_asteroid_count(laser); i++) {
        Vec2 offset = vec2_sub(world_ball(laser->world, i).pos, laser->state->ship.pos);
        double angle = round(10 * trig_angle(offset)) / 10, value = worth(play, snapshot, angle);
        value = value < 0 ? 0 : value + random_between(random, 0, WHIM);
        *chosen = value > best ? angle : *chosen;
        best = scalar_max(best, value);
    }
    free(snapshot);
    return best > 0;
}

static bool try_level(const char *path, int seed) {
    static Order orders[MOST_TICKS / PAUSE + 1];
    Play play = play_file(path);
    const SimCore *core = play.sim->core;
    const Laser *laser = play.sim->scene;
    Random random = random_seeded((uint64_t)seed);
    int count = 0;
    while (core->status == STATUS_PLAYING && core->tick < MOST_TICKS) {
        double angle = 0;
        if (core->tick >= TICKS_PER_SECOND && core->tick % PAUSE == 0 &&
            laser->state->progress.heat + laser->goal->heat < 1 &&
            choose_angle(&play, &random, &angle)) {
            orders[count++] = (Order){(int)core->tick, angle};
            shoot(play.sim, angle);
        }
        sim_step(play.sim);
    }
    bool won = core->status == STATUS_WON && core->stars == 3;
    if (won) {
        printf("# ticks %d\n", (int)core->tick);
        for (const Order *order = orders; order < orders + count; order++) {
            printf("%d aim %.1f\n%d fire\n", order->tick, order->angle, order->tick);
        }
    }
    play_end(&play);
    return won;
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: gunner LEVEL.json\n", stderr);
        return 2;
    }
    for (int seed = 1; seed <= TRIES; seed++) {
        if (try_level(arguments[1], seed)) {
            return 0;
        }
    }
    fprintf(stderr, "%s: no try won three stars\n", arguments[1]);
    return 1;
}
