// Finds what each ball will meet next.
#include "physics/world/ball_tree.h"
#include "physics/world/marks.h"
#include "physics/world/pairs.h"
#include "physics/world/rigid.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"
#include "physics/world/sweep.h"
#include "physics/world/time_of_impact.h"

// In radii.
#define FIRST_STRIDE 8.0
#define MOVING_SKIN 0.02 // the solver takes a moving solid's path to be straight
#define PILE_SKIN 0.2    // what a blow may leave for the solver to absorb, with no bounce

enum {
    THOROUGH_TURNS = 2000, // after which even a small world stops following every blow
    BUSY = 48              // things in one stride, above which the next is shorter
};

SweptBall *swept_ball(World *world, int ball) {
    Sweep *sweep = world->sweep;
    SweptBall *swept = &sweep->swept[ball];
    if (swept->stride == 0) {
        swept->stride = FIRST_STRIDE * world->bodies[ball].radius;
        sweep->noted[sweep->noted_count++] = ball;
    }
    return swept;
}

// The distance between two balls can shrink no faster than it starts to, but for acceleration.
static inline bool may_reach(Parabola motion, double reach, double time) {
    reach += vec2_taxicab(motion.acc) * (time * time / 2);
    double closing = positive_part(-vec2_dot(motion.pos, motion.vel));
    return vec2_dot(motion.pos, motion.pos) - 2 * closing * time <= reach * reach * (1 + 1e-9);
}

// `motion` is the ball's as seen from the other.
static void consider_ball(const World *world, int ball, int other, const Parabola *motion,
                          double now, Event *next) {
    const BallBody *a = &world->bodies[ball], *b = &world->bodies[other];
    Approach approach = {a->radius + b->radius, 0, false, next->time - now, world->seconds - now};
    const Path *path = &world->paths[ball], *other_path = &world->paths[other];
    if (((a->flags | b->flags) & BODY_CROWDED) || path->ghost || other_path->ghost) {
        return;
    }
    if (path->planned || other_path->planned) {
        if (plan_touching(world, ball, ~other) || plan_touching(world, other, ~ball)) {
            return;
        }
        approach.rest_of_tick = scalar_min(plan_end(world, ball), plan_end(world, other)) - now;
        approach.limit = scalar_min(approach.limit, approach.rest_of_tick);
    }
    double travel = vec2_taxicab(motion->vel) * world->seconds;
    float skin_a = path->skin, skin_b = other_path->skin;
    double size = scalar_min(a->radius, b->radius);
    if (((a->flags | b->flags) & BODY_TANGLED) && travel < 2 * size) {
        return;
    }
    approach.skin = scalar_min(scalar_max(skin_a, skin_b), size / 4);
    bool in_pile = ((a->flags | b->flags) & BODY_JAMMED) ||
                   (skin_a > 0 && skin_b > 0 && ((a->flags | b->flags) & BODY_PACKED));
    if (in_pile && !(path->rigid && other_path->rigid && world->islands->small_world) &&
        (!solver_is_thorough(world) || world->sweep->turns > THOROUGH_TURNS)) {
        double loss = 1 - bounce_between(world, ball, other);
        double ratio = world_mass(world, ball) / world_mass(world, other);
        approach.sinks =
            loss > 1 - ELASTIC && travel < size && ratio < LOPSIDED && ratio > 1 / LOPSIDED;
        approach.skin += approach.sinks ? PILE_SKIN * size * loss * loss : 0;
    }
    double time = now + time_of_impact_balls(motion, &approach);
    if (time < next->time) {
        *next = (Event){time, EVENT_BALL, other, world->sweep->swept[other].version};
    }
}

static void consider_solid(const World *world, int ball, int id, const Parabola *motion, double now,
                           Event *next) {
    const Solid *solid = &world->solids->all[id];
    double radius = world->bodies[ball].radius;
    const Path *path = &world->paths[ball];
    if (plan_touching(world, ball, id)) {
        return;
    }
    Approach approach = {radius + solid->radius, path->skin, false, next->time - now,
                         plan_end(world, ball) - now};
    // Looking a little further lets ties be settled by id, whatever order the solids come in.
    approach.limit += 1e-12;
    Solid moved;
    if (solid->moves) {
        if (!path->planned) {
            approach.sinks = true;
            approach.skin = approach.skin > 0 ? MOVING_SKIN * radius : 0;
        }
        approach.limit = approach.rest_of_tick;
        moved = solid_at(solid, now);
        solid = &moved;
    }
    double time = now + time_of_impact_solid(motion, solid, &approach);
    if (time < next->time ||
        (time == next->time && next->kind == EVENT_SOLID && id < next->other)) {
        *next = (Event){time, EVENT_SOLID, id, 0};
    }
}

static void consider_end(const World *world, int ball, Parabola motion, double now, Event *next) {
    const Path *path = &world->paths[ball];
    if (path->support < WALLS || path->adrift || path->planned) {
        return;
    }
    const Solid *solid = &world->solids->all[path->support];
    if (solid->half > 0 && fabs(solid_local(solid, motion.pos).x) <=
                               solid->half + END_OVERLAP * world->bodies[ball].radius) {
        double time = now + time_of_leaving(motion, solid);
        *next = time < next->time ? (Event){time, EVENT_END, path->support, 0} : *next;
    }
}

// Gives the number of solids considered.
static inline int consider_solids(const World *world, int ball, Parabola motion, Box box,
                                  double now, Event *next) {
    int count = 0;
    if (body_is(&world->bodies[ball], BODY_STALE)) {
        double radius = world->bodies[ball].radius;
        count = world->paths[ball].rigid
                    ? solids_find_along(world, box_grow(box, -radius), radius * (1 + 1e-6))
                    : solids_find(world, box);
        for (int k = 0; k < count; k++) {
            consider_solid(world, ball, world->solids->found[k], &motion, now, next);
        }
    } else {
        const Pair *end, *pair = solid_pairs_of(world, ball, &end);
        for (; pair < end && pair->ball == ball; pair++, count++) {
            consider_solid(world, ball, pair->other, &motion, now, next);
        }
    }
    consider_end(world, ball, motion, now, next);
    return count;
}

static int find_balls(const World *world, int ball, Box box) {
    if (!world->state->ball_collisions || body_is(&world->bodies[ball], BODY_CROWDED) ||
        world->paths[ball].ghost) {
        return 0;
    }
    return ball_tree_find(world, bounds_of(box), ball, world->pairing->found);
}

// A fast ball looks ahead a stride at a time, and its bounds follow it. The stride grows through
// empty space and shrinks among many things.
int predict(World *world, int ball, double now) {
    BallBody *body = &world->bodies[ball];
    SweptBall *swept = swept_ball(world, ball);
    Parabola motion = path_at(world, ball, now);
    double end = plan_end(world, ball), span = end - now;
    double speed = vec2_length(motion.vel) + vec2_taxicab(motion.acc) * span;
    Event next = {.time = end, .kind = end < world->seconds ? EVENT_PLAN : EVENT_NONE};
    if (speed * span > swept->stride) {
        span = swept->stride / speed;
        next = (Event){.time = scalar_min(now + span, end), .kind = EVENT_LOOK};
    }
    Box box = parabola_box(motion, span, body->radius);
    if (!bounds_hold(world->bounds[ball], box)) {
        body_mark(body, BODY_STALE);
        if (world->state->ball_collisions) {
            ball_tree_set_bounds(world, ball, bounds_of(box));
        }
    }
    int solids = consider_solids(world, ball, motion, box, now, &next);
    int balls = find_balls(world, ball, box);
    for (int k = 0; k < balls; k++) {
        int other = world->pairing->found[k];
        Parabola between = parabola_between(motion, path_at(world, other, now));
        if (may_reach(between, body->radius + world->bodies[other].radius, next.time - now)) {
            consider_ball(world, ball, other, &between, now, &next);
        }
    }
    if (solids + balls > BUSY || next.kind == EVENT_BALL) {
        swept->stride = scalar_max(swept->stride / 2, FIRST_STRIDE * body->radius);
    } else if (next.kind == EVENT_LOOK) {
        swept->stride *= 2;
    }
    event_queue_set(&world->sweep->queue, ball, next);
    return solids + balls;
}

static inline void offer_ball(World *world, int ball, int other, Parabola motion, double now) {
    Event next = {.time = world->seconds, .kind = EVENT_NONE};
    if (may_reach(motion, world->bodies[ball].radius + world->bodies[other].radius,
                  world->seconds - now)) {
        consider_ball(world, ball, other, &motion, now, &next);
    }
    if (next.kind != EVENT_NONE) {
        event_queue_offer(&world->sweep->queue, ball, next);
    }
}

void predict_halt(World *world, int ball, double now) {
    Parabola motion = path_at(world, ball, now);
    Box box = box_around(motion.pos, world->bodies[ball].radius);
    int count = find_balls(world, ball, box);
    for (int k = 0; k < count; k++) {
        int other = world->pairing->found[k];
        offer_ball(world, other, ball, parabola_between(path_at(world, other, now), motion), now);
    }
    event_queue_set(&world->sweep->queue, ball, (Event){.kind = EVENT_NONE});
}

static void mark_near_pairs(void *context, int first, int end) {
    const World *world = context;
    const float *strays = world->solver->strays, *slacks = world->solver->slacks;
    const OpenPair *open = world->solver->open;
    uint8_t *marks = world->marks;
    for (int k = first; k < end; k++) {
        marks[k] = slacks[k] <= strays[open[k].ball] + strays[open[k].other];
    }
}

static void offer_open_pairs(World *world) {
    const OpenPair *open = world->solver->open;
    uint8_t *marks = world->marks;
    int32_t *marked = world->marked;
    int count = world->solver->open_count;
    workers_share(count, 2 * BALL_GRAIN, mark_near_pairs, world);
    for (int k = 0, near = marks_list(marks, count, marked); k < near; k++) {
        OpenPair pair = open[marked[k]],
                 ahead = open[marked[int_min(k + PAIRS_AHEAD / 4, near - 1)]];
        path_prefetch(world, ahead.ball);
        path_prefetch(world, ahead.other);
        __builtin_prefetch(&world->sweep->swept[ahead.other].version);
        Parabola motion =
            parabola_between(path_start(world, pair.ball), path_start(world, pair.other));
        offer_ball(world, pair.ball, pair.other, motion, 0);
    }
}

// A ball that stays within its bounds can meet only what it is paired with.
void predict_all(World *world) {
    const WorldState *state = world->state;
    const BallBody *bodies = world->bodies;
    const Solver *solver = world->solver;
    for (int k = 0; k < solver->runner_count; k++) {
        int i = solver->runners[k];
        const BallBody *body = &bodies[i];
        if (!body_is(body, BODY_FIXED | BODY_ASLEEP) &&
            (body_is(body, BODY_STALE) ||
             !bounds_hold(world->bounds[i],
                          parabola_box(path_start(world, i), world->seconds, body->radius)))) {
            body_mark(&world->bodies[i], BODY_STALE);
            predict(world, i, 0);
        }
    }
    offer_open_pairs(world);
    const Pair *pairs = world->solid_pairs;
    for (int k = 0; k < state->solid_pairs;) {
        int ball = pairs[k].ball;
        bool wanted = !body_is(&bodies[ball], BODY_ASLEEP | BODY_STALE);
        Parabola motion = path_start(world, ball);
        Event next = {.time = world->seconds, .kind = EVENT_NONE};
        for (; k < state->solid_pairs && pairs[k].ball == ball; k++) {
            if (wanted) {
                consider_solid(world, ball, pairs[k].other, &motion, 0, &next);
            }
        }
        if (wanted) {
            consider_end(world, ball, motion, 0, &next);
        }
        if (next.kind != EVENT_NONE) {
            event_queue_offer(&world->sweep->queue, ball, next);
        }
    }
}
