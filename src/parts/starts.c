#include "parts/starts.h"

Starts starts_create(Store *store, int capacity) {
    Starts starts = {.capacity = capacity, .count = store_state(store, sizeof *starts.count)};
    starts.of = store_state_list(store, capacity, sizeof *starts.of, starts.count);
    return starts;
}

void starts_follow(const Starts *starts, const World *world) {
    int count = int_min(world_counts(world).balls, starts->capacity);
    if (count == *starts->count) {
        return;
    }
    for (int i = 0, old = 0; i < count; i++) {
        Ball ball = world_ball(world, i);
        while (old < *starts->count && starts->of[old].id != ball.id) {
            old++;
        }
        starts->of[i] =
            old < *starts->count ? starts->of[old++] : (Start){{ball.pos, ball.vel}, ball.id};
    }
    *starts->count = count;
}

void starts_load(const Starts *starts, const List *records) {
    for (int i = 0; i < int_min(records->count, *starts->count); i++) {
        const BallRecord *record = list_at(records, i, sizeof *record);
        if (record->has_start) {
            starts->of[i].launch = record->start;
        }
    }
}

void starts_capture(const Starts *starts, const Balls *balls, List *records) {
    for (int i = 0, listed = 0; i < *starts->count; i++) {
        if (balls_has(balls, world_ball_id(balls->world, i))) {
            BallRecord *record = list_at(records, listed++, sizeof *record);
            record->start = starts->of[i].launch;
            record->has_start = !vec2_equal(record->start.pos, record->pos) ||
                                !vec2_equal(record->start.vel, record->vel);
        }
    }
}

void starts_set(const Starts *starts, int index, Launch launch) {
    if (index < *starts->count) {
        starts->of[index].launch = launch;
    }
}

static void put_back(const Starts *starts, World *world, int index) {
    Ball ball = world_ball(world, index);
    ball.pos = starts->of[index].launch.pos;
    ball.vel = starts->of[index].launch.vel;
    ball.spin = ball.fixed ? ball.spin : 0;
    world_set_ball(world, index, &ball);
}

bool starts_return(const Starts *starts, World *world, int index, Box stage) {
    Ball ball = world_ball(world, index);
    // A ball may start off the stage, and must be let in from there.
    if (box_overlaps(box_include(stage, starts->of[index].launch.pos),
                     box_around(ball.pos, ball.radius))) {
        return false;
    }
    put_back(starts, world, index);
    return true;
}
