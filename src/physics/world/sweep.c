#include "physics/world/sweep.h"

#include "physics/world/ball_tree.h"
#include "physics/world/marks.h"
#include "physics/world/rigid.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"

// Some tangles take endless hits to sort out, so work is rationed. A ball that has had its share
// halts for the rest of the tick: it keeps its velocity, and crosses nothing.
enum {
    WORK_EACH = 256,
    WORK_SHARED = 1 << 18,
    WORK_OF_GHOST = 1 << 12,
    MOST_CHASES = 32,
    LOSSY_HIT = 16 // work; hits that lose energy are the ones that never end
};

// Smaller speeds would decay into denormal numbers, which are slow.
#define LEAST_SPEED 1e-15

Sweep *sweep_create(Store *store, int capacity) {
    Sweep *sweep = store_scratch(store, 1, sizeof *sweep);
    sweep->queue = event_queue_create(store, capacity);
    sweep->swept = store_scratch(store, capacity, sizeof(SweptBall));
    sweep->noted = store_scratch(store, capacity, sizeof(int32_t));
    sweep->starts = store_scratch(store, capacity, sizeof(Vec2));
    sweep->lost = store_scratch(store, capacity + MARKS_SLACK, sizeof(int32_t));
    return sweep;
}

bool sweep_is_busy(const Sweep *sweep) {
    return sweep->spare_work < sweep->shared_work / 8 * 7;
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

static bool is_exhausted(const World *world, int ball) {
    const SweptBall *swept = &world->sweep->swept[ball];
    return swept->spent || swept->chases > MOST_CHASES ||
           (world->paths[ball].ghost ? swept->work > WORK_OF_GHOST
                                     : swept->work > WORK_EACH && world->sweep->spare_work <= 0);
}

static bool is_near_moving_solid(const World *world, int ball) {
    const BallBody *body = &world->bodies[ball];
    int count = world->solids->moving.count > 0
                    ? solids_find_along(world, box_around(body->pos, 0), body->radius)
                    : 0;
    for (int k = 0; k < count; k++) {
        if (world->solids->all[world->solids->found[k]].moves) {
            return true;
        }
    }
    return false;
}

// A moving solid would pass through a ball that halted. Such a ball goes on, but through other
// balls, which makes it cheap. Gives false when it halts after all.
static bool give_up(World *world, int ball, double now) {
    SweptBall *swept = swept_ball(world, ball);
    Path *path = &world->paths[ball];
    path_advance(world, ball, now);
    if (!world->corrections.rigid_islands || path->ghost || swept->chases > MOST_CHASES ||
        !is_near_moving_solid(world, ball)) {
        halt(world, ball, now);
        return false;
    }
    path->ghost = path->rigid = true;
    swept->work = swept->pinches = 0;
    swept->spent = false;
    rigid_enqueue(world, ball);
    return true;
}

static void look_again(World *world, int ball, double now, int work) {
    SweptBall *swept = swept_ball(world, ball);
    if (swept->waiting) {
        charge(world->sweep, swept, work);
    } else if (!is_exhausted(world, ball)) {
        charge(world->sweep, swept, work + predict(world, ball, now) / THINGS_TO_WORK);
    } else if (world->paths[ball].planned) {
        rigid_release(world, ball, now);
    } else {
        give_up(world, ball, now);
    }
}

// The list grows as islands take in balls from other islands.
static void plan_waiting(World *world, double now) {
    const Islands *islands = world->islands;
    for (int k = 0; k < islands->waiting_count; k++) {
        int ball = islands->waiting[k];
        SweptBall *swept = swept_ball(world, ball);
        const Path *path = &world->paths[ball];
        if (!path->planned && !path->halted &&
            (!is_exhausted(world, ball) || give_up(world, ball, now)) && path->rigid &&
            !swept->has_plan) {
            charge(world->sweep, swept, 1 + rigid_plan(world, ball, now));
        }
    }
}

// As the tick starts, a lone ball with one plan for all of it has been seen to by predict_all.
static void predict_waiting(World *world, double now, bool starting) {
    Islands *islands = world->islands;
    for (int k = 0; k < islands->waiting_count; k++) {
        int ball = islands->waiting[k];
        SweptBall *swept = swept_ball(world, ball);
        bool is_seen = starting && !swept->joined && plan_end(world, ball) == world->seconds;
        swept->waiting = swept->has_plan = swept->stuck = false;
        if (!is_seen && !world->paths[ball].halted) {
            charge(world->sweep, swept, predict(world, ball, now) / THINGS_TO_WORK);
        }
    }
    islands->waiting_count = 0;
}

static void begin(World *world) {
    const Islands *islands = world->islands;
    int chosen = islands->waiting_count;
    Vec2 *starts = world->sweep->starts;
    for (int k = 0; k < chosen; k++) {
        int ball = islands->waiting[k];
        starts[k] = world->bodies[ball].vel;
        world->marks[k] = world->paths[ball].rigid;
    }
    plan_waiting(world, 0);
    for (int k = 0; k < islands->waiting_count; k++) {
        if (k >= chosen) {
            swept_ball(world, islands->waiting[k])->joined = true;
        } else if (world->marks[k]) {
            path_note_stray(world, islands->waiting[k], starts[k]);
        }
    }
    predict_all(world);
    predict_waiting(world, 0, true);
}

static int work_of(double bounce) {
    return bounce >= ELASTIC ? 1 : LOSSY_HIT;
}

// No hit gets a ball away from a spinner that passes it faster than it may go.
static bool is_outrun(const World *world, int ball, int id) {
    const Solid *solid = &world->solids->all[id];
    return solid_turns(solid) &&
           fabs(solid->spin) * vec2_distance(world->bodies[ball].pos, solid->middle) > LIMIT_SPEED;
}

static void take_turn(World *world, int ball) {
    Sweep *sweep = world->sweep;
    Event event = sweep->queue.events[ball];
    if (event.kind == EVENT_LOOK) {
        // Only an attractor can give a ball so much speed within a tick that it never gets to the
        // end.
        if (world->attractor_count > 0) {
            look_again(world, ball, event.time, 1);
        } else {
            predict(world, ball, event.time);
        }
        return;
    }
    if (event.kind == EVENT_PLAN) {
        rigid_release(world, ball, event.time);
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
    path_advance(world, ball, world->seconds);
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

// Marks those that are lost.
static void finish_paths(void *context, int first, int end) {
    World *world = context;
    for (int i = first; i < end; i++) {
        bool is_awake = !body_is(&world->bodies[i], BODY_ASLEEP);
        if (is_awake) {
            finish_path(world, i);
        }
        world->marks[i] = is_awake && !body_is_in_range(&world->bodies[i]);
    }
}

int sweep_step(World *world) {
    Sweep *sweep = world->sweep;
    sweep->spare_work = sweep->shared_work =
        (int)(WORK_SHARED * scalar_max(world->seconds / TICK_SECONDS, 0.125));
    sweep->turns = 0;
    begin(world);
    for (int ball; (ball = event_queue_next(&sweep->queue)) >= 0;) {
        QueueEntry second = event_queue_second(&sweep->queue);
        __builtin_prefetch(&sweep->queue.events[second.ball]);
        prefetch_ball(world, second.ball);
        prefetch_ball(world, second.partner);
        double now = sweep->queue.events[ball].time;
        take_turn(world, ball);
        if (world->islands->waiting_count > 0) {
            plan_waiting(world, now);
            predict_waiting(world, now, false);
        }
        if (++sweep->turns % (world->state->balls + WORK_EACH) == 0) {
            ball_tree_refresh(world);
        }
    }
    rigid_keep_loads(world, sweep->noted, sweep->noted_count);
    for (; sweep->noted_count > 0; sweep->noted_count--) {
        int ball = sweep->noted[sweep->noted_count - 1];
        sweep->swept[ball] = (SweptBall){0};
        if (world->paths[ball].planned) {
            rigid_finish(world, ball);
        }
    }
    int balls = world->state->balls;
    if (world->hears_travel) { // listeners are told on this thread, and in order
        finish_paths(world, 0, balls);
    } else {
        workers_share(balls, BALL_GRAIN, finish_paths, world);
    }
    return marks_list(world->marks, balls, sweep->lost);
}
