#include "parts/level/tries.h"

static const SlopeRecord *slope_record(const Tries *tries, int index) {
    return list_at(&tries->arena->content->slopes, index, sizeof(SlopeRecord));
}

// Notes where the slopes stood this many seconds ago.
static void note_homes(const Tries *tries, double seconds) {
    for (int i = 0; i < tries->arena->content->slopes.count; i++) {
        Segment slope = world_segment(tries->arena->world, i);
        if (seconds > 0 && slope.spin != 0) {
            slope = slope_after(slope_record(tries, i), slope, -seconds);
        }
        tries->homes[i] = (Line){slope.from, slope.to};
    }
}

static void send_slope_home(const Tries *tries, int index) {
    Segment slope = world_segment(tries->arena->world, index);
    slope.from = tries->homes[index].from;
    slope.to = tries->homes[index].to;
    world_set_segment(tries->arena->world, index, &slope);
}

Tries tries_create(Store *store, const Arena *arena, const LevelGoal *goal, bool has_machines) {
    Tries tries = {arena, .resumes = has_machines && goal->has_rolled};
    if (has_machines || (arena->sim->corrections.exact_retry && !goal->has_rolled)) {
        tries.checkpoint = store_checkpoint(store, arena->first_region);
    }
    tries.lines = lines_create(arena->world, goal, arena->frame);
    int balls = world_counts(arena->world).balls;
    tries.spins = store_scratch(store, balls, sizeof *tries.spins);
    for (int i = 0; i < balls; i++) {
        Ball ball = world_ball(arena->world, i);
        tries.spins[i] = goal->has_rolled && !ball.fixed ? 0 : ball.spin;
    }
    tries.now = store_state(store, sizeof *tries.now);
    *tries.now = goal->has_rolled ? (Try){goal->tries, goal->rolled, goal->held, goal->stuck}
                                  : (Try){goal->tries, .ticks = WAITING};
    tries.homes = store_state(store, (size_t)arena->content->slopes.count * sizeof(Line));
    note_homes(&tries, goal->has_rolled && !tries.resumes ? goal->rolled * TICK_SECONDS : 0);
    return tries;
}

static void roll_back(const Tries *tries) {
    Line drawn[MOST_LINES];
    int count = lines_count(&tries->lines);
    for (int i = 0; i < count; i++) {
        drawn[i] = lines_at(&tries->lines, i);
    }
    store_roll_back(tries->arena->sim->store, tries->checkpoint);
    lines_add(&tries->lines, drawn, count);
    for (int i = 0; i < tries->arena->content->slopes.count; i++) {
        if (slope_record(tries, i)->loose) {
            send_slope_home(tries, i);
        }
    }
    if (tries->builder.build) {
        tries->builder.build(tries->builder.context);
    }
}

void tries_rebuild(const Tries *tries) {
    note_homes(tries, 0);
    roll_back(tries);
}

static void put_balls_back(const Tries *tries) {
    const Arena *arena = tries->arena;
    for (int i = 0, count = world_counts(arena->world).balls; i < count; i++) {
        Launch launch = arena->starts.of[i].launch;
        Ball ball = world_ball(arena->world, i);
        ball.pos = launch.pos;
        ball.vel = launch.vel;
        ball.spin = tries->spins[i];
        world_set_ball(arena->world, i, &ball);
    }
}

static void put_back_one_by_one(const Tries *tries) {
    const Arena *arena = tries->arena;
    for (int i = 0; i < arena->content->slopes.count; i++) {
        if (world_segment(arena->world, i).spin != 0) {
            send_slope_home(tries, i);
        }
    }
    put_balls_back(tries);
    cups_count(&arena->cups, arena->sim);
}

bool tries_can_retry(const Tries *tries) {
    return !tries_are_waiting(tries) &&
           (tries->checkpoint || world_counts(tries->arena->world).removed == 0);
}

void tries_retry(const Tries *tries) {
    const Arena *arena = tries->arena;
    if (tries->checkpoint) {
        roll_back(tries);
    } else {
        put_back_one_by_one(tries);
    }
    for (int i = 0, count = world_counts(arena->world).balls; i < count; i++) {
        if (!world_ball(arena->world, i).fixed) {
            arena_announce(arena, i);
        }
    }
    *tries->now = (Try){tries->now->number, .ticks = WAITING};
}

void tries_go(const Tries *tries) {
    note_homes(tries, 0);
    if (tries->checkpoint) {
        roll_back(tries); // leaves no trace of the order in which the plan was made
    }
    tries->now->number += tries->now->number < INT32_MAX;
    tries->now->ticks = tries->resumes ? tries->lines.goal->rolled : 0;
}

void tries_tilt(const Tries *tries, int slope, double degrees) {
    slopes_tilt(tries->arena->world, slope, degrees);
    if (tries->checkpoint) {
        tries_rebuild(tries);
    } else {
        put_balls_back(tries);
    }
}
