// One tick of the race: drivers, then cars, then the ball world, then progress and the marshals.
#include "scenes/track/hooks.h"

#include "physics/track/pilot.h"
#include "scenes/track/camera.h"
#include "scenes/track/marshal.h"
#include "scenes/track/medals.h"
#include "scenes/track/race.h"
#include "scenes/track/timing.h"

static Surface surface_under(const Track *track, const Racer *racer) {
    const Centerline *line = &track->course.line;
    Vec2 pos = racer->car.pos;
    if (discs_touch(&track->course.puddles, pos, pos, 0)) {
        return SURFACE_WATER;
    }
    if (discs_touch(&track->course.ice, pos, pos, 0)) {
        return SURFACE_ICE;
    }
    // Kerbs, and any other stretch's road, grip as well as the car's own.
    bool paved =
        race_on_road(track, racer) || centerline_excess(line, centerline_nearest(line, pos), pos) <=
                                          KERB_WIDTH * track->course.scale;
    return paved ? SURFACE_ROAD : SURFACE_GRASS;
}

static Pedals choose_pedals(const Sim *sim, int index, const CarModel *model) {
    const Track *track = sim->scene;
    Racer *racer = &track->racers[index];
    if (!race_is_piloted(racer)) {
        return racer->held;
    }
    if (!track_has_road(track)) {
        return (Pedals){0};
    }
    Traffic traffic = race_traffic(track, index);
    Pilot pilot = {&track->course, &traffic, model, .pace = 1, .overshoot = 2 * model->scale};
    if (index != PLAYER) {
        // The quickest starts in front, and parks furthest past a stage's finish.
        int rank = track->course.line.closed ? index - 1 : track->state->cars - 1 - index;
        pilot.pace = ((const TrackSettings *)sim->settings)->rival_pace * (1 - 0.015 * rank);
        pilot.side = index % 2 ? 0.5 : -0.5;
        pilot.overshoot = (MAX_CARS + 1 - rank) * 1.5 * CAR_LENGTH * model->scale;
    }
    return pilot_drive(&pilot, &racer->car, racer->spot, &racer->lane);
}

static void take_boost(Sim *sim, int index, const CarModel *model) {
    const Track *track = sim->scene;
    Racer *racer = &track->racers[index];
    Vec2 pos = racer->car.pos;
    if (discs_touch(&track->course.boosts, pos, pos, CAR_RADIUS * model->scale)) {
        if (index == PLAYER && racer->boost < BOOST_SECONDS / 2) {
            sim_cue(sim,
                    (Cue){CUE_APPEAR, pos, .size = CAR_LENGTH * model->scale, .strength = 0.6});
        }
        racer->boost = BOOST_SECONDS;
    }
    if (racer->boost > 0) {
        car_boost(&racer->car, model, track->picture->looks[index].pedals.throttle);
        racer->boost = scalar_max(racer->boost - TICK_SECONDS, 0);
    }
}

static void drive(Sim *sim, int index, const CarModel *model) {
    const Track *track = sim->scene;
    Racer *racer = &track->racers[index];
    CarLook *look = &track->picture->looks[index];
    Surface surface = surface_under(track, racer);
    double speed = vec2_length(racer->car.vel) / model->scale;
    if (surface == SURFACE_WATER && speed > 3 && (sim->core->tick + index) % 6 == 0) {
        sim_cue(sim, (Cue){CUE_SPLASH, racer->car.pos, .size = (2 + speed / 8) * model->scale,
                           .strength = scalar_min(speed / 25, 1)});
    }
    take_boost(sim, index, model);
    look->surface = surface;
    look->slide = car_drive(&racer->car, model, look->pedals, surface);

    Ball ball = race_ball(track, &racer->car);
    int at = world_find_ball(track->world, racer->ball);
    if (vec2_equal(world_ball(track->world, at).pos, ball.pos)) {
        world_set_ball_velocity(track->world, at, ball.vel, 0);
    } else {
        world_set_ball(track->world, at, &ball);
    }
}

static void take_motion(const Track *track, Racer *racer) {
    int at = world_find_ball(track->world, racer->ball);
    if (at >= 0) {
        Ball ball = world_ball(track->world, at);
        racer->car.pos = ball.pos;
        racer->car.vel = ball.vel;
        return;
    }
    // The world has removed it for leaving the range of coordinates; a car stops there instead.
    racer->car.vel = vec2(0, 0);
    Ball ball = race_ball(track, &racer->car);
    racer->ball = world_ball(track->world, world_add_ball(track->world, &ball)).id;
}

static void cue_knocks(Sim *sim) {
    const Track *track = sim->scene;
    int count = 0;
    const Impact *impacts = world_impacts(track->world, &count);
    for (int i = 0; i < count; i++) {
        double speed = impacts[i].speed / track->course.scale;
        if (speed > 1.5) {
            sim_cue(sim, (Cue){CUE_IMPACT, impacts[i].contact.point,
                               .size = scalar_min(1.5 + speed / 5, 8) * track->course.scale,
                               .strength = scalar_min(speed / 20, 1)});
        }
    }
}

static void move_cars(Sim *sim) {
    const Track *track = sim->scene;
    const TrackSettings *settings = sim->settings, *written = sim->document->settings;
    CarModel model = {track->course.scale, settings->grip, settings->top_speed};
    if (settings->grip != written->grip || settings->top_speed != written->top_speed) {
        track->racers[PLAYER].assisted = true;
    }
    int cars = track->state->cars;
    CarLook *looks = track->picture->looks;
    for (int i = 0; i < cars; i++) {
        looks[i].pedals = choose_pedals(sim, i, &model);
    }
    for (int i = 0; i < cars; i++) {
        drive(sim, i, &model);
    }
    world_step(track->world);
    cue_knocks(sim);
    for (int i = 0; i < cars; i++) {
        take_motion(track, &track->racers[i]);
        timing_follow(sim, i, looks[i].pos, TICK_SECONDS);
        double marking = looks[i].surface == SURFACE_GRASS ? 0.05 : looks[i].slide;
        skids_extend(&track->skids, i, &track->racers[i].car,
                     looks[i].surface == SURFACE_WATER ? 0 : marking);
    }
    for (int i = 0; i < cars; i++) {
        marshal_watch(sim, i, looks[i].pedals.throttle);
    }
}

static void count_down(Sim *sim) {
    const Track *track = sim->scene;
    Cue beep = {CUE_BEEP, track->racers[PLAYER].car.pos, .strength = 0.5};
    if (track->state->wait % TICKS_PER_SECOND == 0) {
        sim_cue(sim, beep);
    }
    if (--track->state->wait == 0) {
        beep.strength = 1;
        sim_cue(sim, beep);
        sim_notice(sim, "Go!");
    }
}

void track_step(Sim *sim) {
    const Track *track = sim->scene;
    for (int i = 0; i < track->state->cars; i++) {
        track->picture->looks[i].pos = track->racers[i].car.pos;
        track->picture->looks[i].angle = track->racers[i].car.angle;
    }
    TrackState *state = track->state;
    const Racer *player = &track->racers[PLAYER];
    state->idle = state->idle && player->held.throttle == 0 && !player->autopilot;
    if (!state->idle && state->wait > 0) {
        count_down(sim);
    } else if (!state->idle) {
        move_cars(sim);
        if (track->goal) {
            medals_judge(sim);
        }
    }
    race_note_help(sim, track);
    track_camera_step(track);
}
