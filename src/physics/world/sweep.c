#include "physics/world/sweep.h"

#include "physics/world/ball_tree.h"
#include "physics/world/solids.h"

// Some tangles take endless hits to sort out, so work is rationed. A ball that has had its share
// halts for the rest of the tick: it keeps its velocity, and crosses nothing.
enum {
    WORK_EACH = 256,
    WORK_SHARED = 1 << 18,
    MOST_CHASES = 32,
    LOSSY_HIT = 16,    // work; hits that lose energy are the ones that never end
    THINGS_TO_WORK = 8 // things looked at for one unit of work
};

// Smaller speeds would decay into denormal numbers, which are slow.
#define LEAST_SPEED 1e-15

Sweep *sweep_create(Store *store, int capacity) {
    Sweep *sweep = store_scratch(store, 1, sizeof *sweep);
    sweep->queue = event_queue_create(store, capacity);
    sweep->swept = store_scratch(store, capacity, sizeof(SweptBall));
    sweep->noted = store_scratch(store, capacity, sizeof(int32_t));
    sweep->lost = store_scratch(store, capacity, sizeof(int32_t));
    return sweep;
}

static void charge(Sweep *sweep, SweptBall *swept, int work) {
    swept->work += work;
    sweep->spare_work -= swept->work > WORK_EACH && sweep->spare_work > 0 ? work : 0;
}

static void halt(World *world, int ball, double now) {
    Path *path = &world->paths[ball];
    BallBody *body = &world->bodies[ball];
    path_advance(world, ball, now);
    if (swept_ball(world, ball)->spent) {
        body->vel = vec2(0, 0);
    }
    *path = (Path){.lag = body->vel,
                   .time = now,
                   .skin = path_skin(body->radius, vec2(0, 0)),
                   .support = NO_SUPPORT,
                   .halted = true};
    body_mark(body, BODY_JAMMED);
    swept_ball(world, ball)->version++;
    predict_halt(world, ball, now);
}

static void look_again(World *world, int ball, double now, int work) {
    Sweep *sweep = world->sweep;
    SweptBall *swept = swept_ball(world, ball);
    if (swept->spent || swept->chases > MOST_CHASES ||
        (swept->work > WORK_EACH && sweep->spare_work <= 0)) {
        halt(world, ball, now);
    } else {
        charge(sweep, swept, work + predict(world, ball, now) / THINGS_TO_WORK);
    }
}

static int work_of(double bounce) {
    return bounce >= ELASTIC ? 1 : LOSSY_HIT;
}

// No hit gets a ball away from a spinner that passes it faster than it may go.
static bool is_outrun(const World *world, int ball, int id) {
    const Solid *solid = &world->solids->all[id];
    return solid->spin != 0 && solid->half > 0 &&
           fabs(solid->spin) * vec2_distance(world->bodies[ball].pos, solid->middle) > LIMIT_SPEED;
}

static void take_turn(World *world, int ball) {
    Sweep *sweep = world->sweep;
    Event event = sweep->queue.events[ball];
    if (event.kind == EVENT_LOOK) {
        predict(world, ball, event.time);
        return;
    }
    if (event.kind == EVENT_BALL && sweep->swept[event.other].version != event.other_version) {
        look_again(world, ball, event.time, 0);
        return;
    }
    int work = 1;
    swept_ball(world, ball)->version++;
    if (event.kind == EVENT_END) {
        pass_end(world, ball, event.time);
    } else if (event.kind == EVENT_SOLID) {
        work = work_of(collide_solid(world, ball, event.other, event.time));
        swept_ball(world, ball)->chases += is_outrun(world, ball, event.other);
    } else {
        work = work_of(collide_ball(world, ball, event.other, event.time));
        if (!world->paths[event.other].halted) {
            swept_ball(world, event.other)->version++;
            look_again(world, event.other, event.time, work);
        }
    }
    look_again(world, ball, event.time, work);
}

// Hits come in order of time, so each is in a part of memory that has gone cold.
static inline void prefetch_ball(const World *world, int ball) {
    path_prefetch(world, ball);
    __builtin_prefetch(&world->traits[ball]);
    __builtin_prefetch(&world->bounds[ball]);
    __builtin_prefetch(&world->sweep->swept[ball]);
    __builtin_prefetch(&world->sweep->queue.places[ball]);
    __builtin_prefetch(&ball_tree_places(world->tree)[ball]);
}

static double flushed(double speed) {
    return fabs(speed) < LEAST_SPEED ? 0 : speed;
}

static void finish_path(World *world, int ball) {
    BallBody *body = &world->bodies[ball];
    path_advance(world, ball, TICK_SECONDS);
    if (world->paths[ball].skin > 0) {
        body->vel = vec2(flushed(body->vel.x), flushed(body->vel.y));
        body->spin = scalar_clamp(flushed(body->spin), -LIMIT_SPIN, LIMIT_SPIN);
    }
    if (vec2_dot(body->vel, body->vel) > LIMIT_SPEED * LIMIT_SPEED) {
        // Just under, so that rounding cannot leave it over.
        body->vel = vec2_limit(body->vel, LIMIT_SPEED * (1 - 1e-15));
    }
    if (fabs(body->angle) > 180 && body->spin != 0) {
        body->angle = trig_wrap(body->angle);
    }
}

int sweep_step(World *world) {
    Sweep *sweep = world->sweep;
    sweep->spare_work = WORK_SHARED;
    sweep->turns = 0;
    predict_all(world);
    for (int ball; (ball = event_queue_next(&sweep->queue)) >= 0;) {
        QueueEntry second = event_queue_second(&sweep->queue);
        __builtin_prefetch(&sweep->queue.events[second.ball]);
        prefetch_ball(world, second.ball);
        prefetch_ball(world, second.partner);
        take_turn(world, ball);
        if (++sweep->turns % (world->state->balls + WORK_EACH) == 0) {
            ball_tree_refresh(world);
        }
    }
    for (; sweep->noted_count > 0; sweep->noted_count--) {
        sweep->swept[sweep->noted[sweep->noted_count - 1]] = (SweptBall){0};
    }
    int lost = 0;
    for (int i = 0; i < world->state->balls; i++) {
        const BallBody *body = &world->bodies[i];
        if (!body_is(body, BODY_ASLEEP)) {
            finish_path(world, i);
            if (!(fabs(body->pos.x) <= LIMIT_COORDINATE && fabs(body->pos.y) <= LIMIT_COORDINATE)) {
                sweep->lost[lost++] = i;
            }
        }
    }
    return lost;
}
