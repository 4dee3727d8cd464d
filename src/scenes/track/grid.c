// From a document to the starting grid, and from a running race back to a document.
#include "scenes/track/hooks.h"

#include "physics/track/follow.h"
#include "scenes/track/camera.h"
#include "scenes/track/medals.h"
#include "scenes/track/race.h"
#include "scenes/track/timing.h"

#include <string.h>

// A narrower road has smaller cars.
#define FULL_SIZE_WIDTH 8.0

#define GRID_SPACING 5.0
#define BOUNCE 0.3

static Course build_course(Store *store, const TrackContent *content) {
    Course course = {.line = centerline_create(store, content->waypoints.items,
                                               content->waypoints.count, content->closed,
                                               content->width)};
    course.obstacles = discs_create(store, content->obstacles.items, content->obstacles.count);
    course.puddles = discs_create(store, content->puddles.items, content->puddles.count);
    course.ice = discs_create(store, content->ice.items, content->ice.count);
    course.boosts = discs_create(store, content->boosts.items, content->boosts.count);
    course.scale = content->has_car_scale
                       ? content->car_scale
                       : scalar_clamp(course.line.typical_width / FULL_SIZE_WIDTH, 0.001, 1);
    return course;
}

static Racer racer_at(const Course *course, Spot spot, Vec2 pos) {
    double angle = trig_angle(centerline_direction(&course->line, spot));
    return (Racer){
        .car = {.pos = pos, .angle = angle}, .spot = spot, .lap = lap_start(course, spot)};
}

static Racer racer_from(const Track *track, const CarRecord *record) {
    const Centerline *line = &track->course.line;
    Racer racer = record->racer;
    Vec2 pos = racer.car.pos;
    if (track_has_road(track)) {
        racer.spot = record->has_progress
                         ? follow_step(line, centerline_at(line, record->progress), pos, pos)
                         : centerline_nearest(line, pos);
    }
    racer.lap = record->has_lap ? racer.lap : lap_start(&track->course, racer.spot);
    racer.assisted = racer.assisted || racer.autopilot;
    return racer;
}

// The first free slot of a staggered grid.
static Racer rival_on_grid(const Track *track, int index) {
    const Course *course = &track->course;
    const Centerline *line = &course->line;
    Traffic traffic = race_traffic(track, index);
    Racer racer = {0};
    for (int slot = 1; slot < 8 * MAX_CARS; slot++) {
        double distance = (slot + 0.4) * GRID_SPACING * course->scale, side = slot % 2 ? 1 : -1;
        racer.car.pos = vec2(-distance, side * 2 * course->scale);
        if (track_has_road(track)) {
            Spot spot = centerline_at(line, line->closed ? -distance : distance);
            double offset =
                scalar_min(centerline_half_width(line, spot, side) / 2, 3 * course->scale);
            Vec2 pos =
                vec2_along(spot.pos, vec2_left(centerline_direction(line, spot)), side * offset);
            pos = point_in_range(pos);
            racer = racer_at(course, follow_step(line, spot, pos, pos), pos);
            racer.lap.timed = racer.lap.timed || !line->closed;
            racer.lane = side * offset;
        }
        if (rescue_has_room(course, &traffic, racer.car.pos)) {
            break;
        }
    }
    return racer;
}

static Racer starter(const Track *track, const TrackContent *content, int index) {
    if (index != PLAYER) {
        const CarRecord *records = content->rival_cars.items;
        Racer racer = index <= content->rival_cars.count ? racer_from(track, &records[index - 1])
                                                         : rival_on_grid(track, index);
        racer.autopilot = racer.assisted = true;
        return racer;
    }
    if (content->has_car) {
        return racer_from(track, &content->car);
    }
    if (!track_has_road(track)) {
        return (Racer){0};
    }
    Spot start = centerline_at(&track->course.line, 0);
    return racer_at(&track->course, start, start.pos);
}

static World *build_world(Store *store, const TrackContent *content, Corrections corrections) {
    WorldCapacity capacity = {.balls = content->obstacles.count + content->rivals + 1};
    World *world = world_create(
        store, capacity, (WorldRules){.bounce = BOUNCE, .ball_collisions = true}, corrections);
    const Disc *obstacles = content->obstacles.items;
    for (int i = 0; i < content->obstacles.count; i++) {
        world_add_ball(world, &(Ball){.pos = obstacles[i].pos,
                                      .radius = obstacles[i].radius,
                                      .bounce = WORLD_INHERIT,
                                      .friction = WORLD_INHERIT,
                                      .fixed = true});
    }
    return world;
}

void *track_start(Sim *sim, Store *store) {
    const TrackContent *content = sim->document->content;
    Track *track = sim->scene = store_scratch(store, 1, sizeof *track);
    track->course = build_course(store, content);
    track->goal = content->has_goal ? &content->goal : NULL;
    track->marks = medals_marks(&content->goal);
    track->bounds = box_empty();
    for (int i = 0; i <= track->course.line.segments; i++) {
        track->bounds = box_include(track->bounds, track->course.line.knots[i].pos);
    }
    track->world = build_world(store, content, sim->corrections);
    TrackState *state = track->state = store_state(store, sizeof *state);
    track->racers = store_state_list(store, MAX_CARS, sizeof(Racer), &state->cars);
    track->lap_times = store_state_list(store, MOST_LAP_TIMES, sizeof(LapTime), &state->lap_count);
    track->picture = store_picture(store, sizeof *track->picture);
    track->ghost = ghost_create(store, &track->course);
    track->skids = skids_create(store, track->course.scale);

    state->record = content->has_record ? content->record : 0;
    state->clock = content->clock;
    state->idle = content->has_goal && content->clock == 0;
    state->best_lap = -1;
    state->wait = scalar_to_int(content->countdown * TICKS_PER_SECOND + 0.5, 0, INT32_MAX);
    for (int i = 0; i < content->lap_times.count; i++) {
        timing_add_lap(track, ((const LapTime *)content->lap_times.items)[i]);
    }
    for (int i = 0; i <= content->rivals; i++) {
        Racer racer = starter(track, content, i);
        Ball ball = race_ball(track, &racer.car);
        racer.ball = world_ball(track->world, world_add_ball(track->world, &ball)).id;
        track->racers[state->cars++] = track->starters[i] = racer;
        track->picture->looks[i] = (CarLook){.pos = racer.car.pos, .angle = racer.car.angle};
    }
    race_note_help(sim, track);
    track_camera_cut(track);
    if (track->goal) {
        medals_restore(sim);
    }
    return track;
}

static CarRecord record_of(const Track *track, const Racer *racer) {
    const Trouble *trouble = &racer->trouble;
    CarRecord record = {.racer = *racer, .progress = racer->spot.progress};
    record.has_trouble = trouble->far + trouble->wet + trouble->stuck + trouble->backward > 0;
    if (track_has_road(track)) {
        Spot nearest = centerline_nearest(&track->course.line, racer->car.pos);
        record.has_progress = nearest.segment != racer->spot.segment;
        record.has_lap = true;
    }
    return record;
}

bool track_capture(const Sim *sim, Document *document) {
    const Track *track = sim->scene;
    const TrackState *state = track->state;
    TrackContent *content = document->content;
    content->countdown = (double)state->wait / TICKS_PER_SECOND;
    content->clock = state->clock;
    content->goal.won = sim->core->status == STATUS_WON;
    // Cars that nothing has happened to stay as the file had them, on the grid if it gave none.
    if (memcmp((const char *)track->racers, (const char *)track->starters,
               (size_t)state->cars * sizeof(Racer)) == 0) {
        return true;
    }
    if (!list_resize(&content->rival_cars, state->cars - 1, sizeof(CarRecord)) ||
        !list_resize(&content->lap_times, state->lap_count, sizeof(LapTime))) {
        return false;
    }
    content->car = record_of(track, &track->racers[PLAYER]);
    content->has_car = true;
    for (int i = 1; i < state->cars; i++) {
        ((CarRecord *)content->rival_cars.items)[i - 1] = record_of(track, &track->racers[i]);
    }
    for (int i = 0; i < state->lap_count; i++) {
        ((LapTime *)content->lap_times.items)[i] = track->lap_times[i];
    }
    content->record = state->record;
    content->has_record = state->record > 0;
    return true;
}
