#include "parts/drains.h"

static const Field drain_rows[] = {
    {KEY(DrainRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(DrainRecord, radius), AS_RADIUS, .initial = {0.4},
     .help = "It takes a free ball whose centre comes this near."},
    {KEY(DrainRecord, pull), AS_NUMBER(0, LIMIT_ACCELERATION, "m/s²"),
     .help = "How hard it draws balls at its rim; this falls with the square of the distance."},
};
const FieldTable drain_table = {"drain", TABLE_OF(DrainRecord, drain_rows)};

static const DrainRecord *record_of(const Drains *drains, int index) {
    return list_at(drains->records, index, sizeof(DrainRecord));
}

Drains drains_create(Store *store, const Rides *rides, const List *records) {
    Drains drains = {.rides = rides, .records = records};
    drains.of = store_state(store, (size_t)records->count * sizeof *drains.of);
    drains.carriers = store_scratch(store, records->count, sizeof *drains.carriers);
    drains.leaving = store_scratch(store, rides->arena->capacity, sizeof *drains.leaving);
    for (int i = 0; i < records->count; i++) {
        drains.of[i].pose.pos = record_of(&drains, i)->pos;
        drains.carriers[i] = rides_carrier(rides, drains.of[i].pose.pos);
    }
    return drains;
}

// Pulls on one ball, and tells whether a drain takes it. A tick's worth of travel is tested,
// so a fast ball cannot skip over.
static bool draw_in(const Drains *drains, int index) {
    World *world = drains->rides->arena->world;
    Ball ball = world_ball(world, index);
    Vec2 before = vec2_along(ball.pos, ball.vel, -TICK_SECONDS), vel = ball.vel;
    for (int i = 0; i < drains->records->count && !ball.fixed; i++) {
        const DrainRecord *record = record_of(drains, i);
        Vec2 centre = drains->of[i].pose.pos;
        if (segment_distance(before, ball.pos, centre) <= record->radius) {
            drains->of[i].taken++;
            return true;
        }
        if (record->pull > 0) {
            Vec2 offset = vec2_sub(centre, ball.pos);
            double weakening = record->radius * record->radius / vec2_dot(offset, offset);
            vel = vec2_along(vel, vec2_unit(offset), record->pull * weakening * TICK_SECONDS);
        }
    }
    if (!vec2_equal(vel, ball.vel)) {
        world_set_ball_velocity(world, index, vec2_limit(vel, LIMIT_SPEED - 1), ball.spin);
    }
    return false;
}

void drains_step(const Drains *drains) {
    const Arena *arena = drains->rides->arena;
    int balls = drains->records->count > 0 ? world_counts(arena->world).balls : 0, count = 0;
    for (int i = 0; i < drains->records->count; i++) {
        rides_carry(drains->rides, drains->carriers[i], 0, &drains->of[i].pose);
    }
    for (int i = 0; i < balls; i++) {
        if (draw_in(drains, i)) {
            drains->leaving[count++] = i;
        }
    }
    if (count > 0) {
        Ball ball = world_ball(arena->world, drains->leaving[0]);
        sim_cue(arena->sim, (Cue){CUE_SPLASH, ball.pos, .size = 2 * ball.radius, .strength = 0.1});
    }
    arena_remove(arena, drains->leaving, count);
}

double drains_total(const Drains *drains) {
    double total = 0;
    for (int i = 0; i < drains->records->count; i++) {
        total += (double)drains->of[i].taken;
    }
    return total;
}

void drains_report(const Drains *drains, JsonWriter *json) {
    json_open_rows(json, "drains");
    for (int i = 0; i < drains->records->count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", drains->of[i].pose.pos);
        json_put_number(json, "taken", (double)drains->of[i].taken);
        json_close(json);
    }
    json_close(json);
}

void drains_capture(const Drains *drains, List *records) {
    for (int i = 0; i < records->count; i++) {
        DrainRecord *record = list_at(records, i, sizeof *record);
        record->pos = drains->of[i].pose.pos;
    }
}

// A dark hole, with rings that sink into it.
void drains_draw(const Drains *drains, const View *view, const Canvas *canvas) {
    double time = sim_time(drains->rides->arena->sim) + view->blend * TICK_SECONDS;
    Color color = canvas_ink(canvas, INK_WATER);
    for (int i = 0; i < drains->records->count; i++) {
        Vec2 pos = pose_shown(drains->of[i].pose, view->blend).pos;
        double radius = record_of(drains, i)->radius;
        canvas_disc(canvas, pos, radius, canvas_ink(canvas, INK_BACKGROUND));
        canvas_ring(canvas, pos, radius, 3, color);
        for (int ring = 0; ring < 3; ring++) {
            double share = 1 - scalar_wrap(ring / 3.0 + (view->reduced_motion ? 0 : time / 2), 1);
            canvas_ring(canvas, pos, radius * share, 2, color_fade(color, share));
        }
    }
}
