#include "parts/drains.h"

#include "parts/machine/load.h"
#include "parts/machine/step.h"

static const Field drain_rows[] = {
    {KEY(DrainRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(DrainRecord, radius), AS_RADIUS, .initial = {0.4},
     .help = "It takes a free ball or body whose centre comes this near."},
    {KEY(DrainRecord, pull), AS_NUMBER(0, LIMIT_ACCELERATION, "m/s²"),
     .help = "How hard it draws balls at its rim; this falls with the square of the distance."},
    NAME_ROW(DrainRecord),
    CARRIER_ROW(DrainRecord),
};
const FieldTable drain_table = {"drain", TABLE_OF(DrainRecord, drain_rows),
                                .part_type = PART_DRAIN};

static const DrainRecord *record_of(const Drains *drains, int index) {
    return list_at(drains->records, index, sizeof(DrainRecord));
}

typedef struct Catch {
    int index, id; // of the ball; its index holds only while the world steps
    int drain;
} Catch;

// The first drain that the ball comes within on this leg, or -1.
static int drain_reached(const Drains *drains, const Leg *leg) {
    for (int i = 0; i < drains->records->count; i++) {
        const Pose *pose = &drains->of[i].pose;
        if (segment_distance(vec2_along(leg->from, pose->vel, TICK_SECONDS - leg->start),
                             vec2_along(leg->to, pose->vel, TICK_SECONDS - leg->end),
                             pose->pos) <= record_of(drains, i)->radius) {
            return i;
        }
    }
    return -1;
}

static void watch(const Leg *leg, void *context) {
    Drains *drains = context;
    int drain = drains->is_caught[leg->ball] ? -1 : drain_reached(drains, leg);
    if (drain >= 0) {
        drains->is_caught[leg->ball] = true;
        drains->catches[drains->catch_count++] =
            (Catch){leg->ball, world_ball_id(drains->rides->arena->world, leg->ball), drain};
    }
}

Drains *drains_create(Store *store, const Rides *rides, const List *records) {
    const Arena *arena = rides->arena;
    bool attract = arena->sim->corrections.drains_attract;
    int balls = records->count > 0 ? arena->capacity + arena->content->bumpers.count : 0;
    Drains *drains = store_scratch(store, 1, sizeof *drains);
    *drains = (Drains){.rides = rides, .records = records};
    drains->of = store_state(store, (size_t)records->count * sizeof *drains->of);
    drains->attractors = store_scratch(store, records->count, sizeof *drains->attractors);
    drains->catches = store_scratch(store, balls, sizeof *drains->catches);
    drains->is_caught = store_scratch(store, balls, sizeof *drains->is_caught);
    drains->leaving = store_scratch(store, balls, sizeof *drains->leaving);
    for (int i = 0; i < records->count; i++) {
        const DrainRecord *record = record_of(drains, i);
        Attractor pull = {record->pos, record->pull * record->radius * record->radius,
                          record->radius};
        drains->of[i].pose.pos = record->pos;
        drains->attractors[i] =
            attract && record->pull > 0 ? machine_add_attractor(arena->machine, pull) : -1;
    }
    if (attract && records->count > 0) {
        world_listen(arena->world, (WorldListener){.travel = watch, .context = drains});
    }
    return drains;
}

void drains_aim(const Drains *drains) {
    for (int i = 0; i < drains->records->count; i++) {
        Pose *pose = &drains->of[i].pose;
        rides_carry(drains->rides, (PartId){PART_DRAIN, i}, 0, pose);
        if (drains->attractors[i] >= 0) {
            machine_move_attractor(drains->rides->arena->machine, drains->attractors[i], pose->pos);
        }
    }
}

// Physics 1: gives a ball a tick's worth of pull, and tells which drain takes it.
static int pull_late(const Drains *drains, int index, const Ball *ball) {
    Vec2 before = vec2_along(ball->pos, ball->vel, -TICK_SECONDS), vel = ball->vel;
    for (int i = 0; i < drains->records->count; i++) {
        const DrainRecord *record = record_of(drains, i);
        Vec2 centre = drains->of[i].pose.pos;
        if (segment_distance(before, ball->pos, centre) <= record->radius) {
            return i;
        }
        if (record->pull > 0) {
            Vec2 offset = vec2_sub(centre, ball->pos);
            double weakening = record->radius * record->radius / vec2_dot(offset, offset);
            vel = vec2_along(vel, vec2_unit(offset), record->pull * weakening * TICK_SECONDS);
        }
    }
    if (!vec2_equal(vel, ball->vel)) {
        world_set_ball_velocity(drains->rides->arena->world, index,
                                vec2_limit(vel, LIMIT_SPEED - 1), ball->spin);
    }
    return -1;
}

// Fills `leaving` with the drain that takes each ball, or -1.
static void find_takers(Drains *drains, int balls) {
    const Arena *arena = drains->rides->arena;
    for (int i = 0; i < balls; i++) {
        Ball ball = world_ball(arena->world, i);
        if (ball.fixed) {
            drains->leaving[i] = -1;
        } else if (!arena->sim->corrections.drains_attract) {
            drains->leaving[i] = pull_late(drains, i, &ball);
        } else {
            // A drain may come to a ball that sleeps, and so has no legs.
            Leg rest = {i, ball.pos, ball.pos, 0, TICK_SECONDS};
            drains->leaving[i] = ball.asleep ? drain_reached(drains, &rest) : -1;
        }
    }
    for (; drains->catch_count > 0; drains->catch_count--) {
        Catch caught = drains->catches[drains->catch_count - 1];
        int index = world_find_ball(arena->world, caught.id);
        drains->is_caught[caught.index] = false;
        if (index >= 0 && !world_ball(arena->world, index).fixed) {
            drains->leaving[index] = caught.drain;
        }
    }
}

static void take_bodies(const Drains *drains) {
    const Arena *arena = drains->rides->arena;
    BodyWorld *world = arena->machine->world;
    for (int id = 0; id < arena->machine->bodies && drains->records->count > 0; id++) {
        Body body = body_get(world, id);
        Leg leg = {-1, vec2_along(body.center, body.vel, -TICK_SECONDS), body.center, 0,
                   TICK_SECONDS};
        int drain = body.fixed || body.gone ? -1 : drain_reached(drains, &leg);
        if (drain >= 0) {
            drains->of[drain].taken++;
            body_remove(world, id);
            sim_cue(arena->sim,
                    (Cue){CUE_SPLASH, body.center, .size = 2 * body.reach, .strength = 0.3});
        }
    }
}

void drains_step(Drains *drains) {
    const Arena *arena = drains->rides->arena;
    take_bodies(drains);
    int balls = drains->records->count > 0 ? world_counts(arena->world).balls : 0, count = 0;
    find_takers(drains, balls);
    for (int i = 0; i < balls; i++) {
        if (drains->leaving[i] >= 0) {
            drains->of[drains->leaving[i]].taken++;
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
