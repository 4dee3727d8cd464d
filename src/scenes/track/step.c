// One tick of the race: drivers, then cars, then the ball world, then progress and the marshals.
#include "scenes/track/hooks.h"

#include "scenes/track/camera.h"
#include "scenes/track/championship.h"
#include "scenes/track/drivers.h"
#include "scenes/track/duel.h"
#include "scenes/track/marshal.h"
#include "scenes/track/medals.h"
#include "scenes/track/motion.h"
#include "scenes/track/race.h"
#include "scenes/track/timing.h"

static void give_motion(const Track *track, const Racer *racer) {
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
    racer->ball = world_ball_id(track->world, world_add_ball(track->world, &ball));
}

static void cue_knocks(Sim *sim) {
    const Track *track = track_of(sim);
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

static void leave_marks(const Sim *sim, int index) {
    const Track *track = track_of(sim);
    const CarLook *look = &track->picture->looks[index];
    const Car *car = &track->racers[index].car;
    bool is_down = track->entrants[index].air == 0;
    bool is_soft = surface_traction(look->surface).drag > 0.1 || look->surface == SURFACE_OIL;
    double marking = is_soft ? scalar_max(look->slide, 0.05) : look->slide;
    skids_extend(&track->skids, index, car, track->course.scale,
                 is_down && look->surface != SURFACE_WATER ? marking : 0, look->surface);
    if (is_down && (sim->core->tick + index) % 3 == 0) {
        dust_raise(&track->dust, sim->core->tick, car, look->surface, look->slide,
                   track->course.scale);
    }
}

static void move_cars(Sim *sim) {
    const Track *track = track_of(sim);
    const TrackSettings *settings = sim->settings, *written = sim->document->settings;
    CarModel model = {track->course.scale, settings->grip, settings->top_speed};
    if (settings->grip != written->grip || settings->top_speed != written->top_speed) {
        track->racers[PLAYER].assisted = true;
    }
    int cars = track->state->cars;
    CarLook *looks = track->picture->looks;
    Driving driving[MAX_CARS];
    for (int i = 0; i < cars; i++) {
        driving[i] = drivers_choose(sim, i, &model);
    }
    for (int i = 0; i < cars; i++) {
        motion_drive(sim, i, &model, driving[i]);
        give_motion(track, &track->racers[i]);
    }
    world_step(track->world);
    cue_knocks(sim);
    for (int i = 0; i < cars; i++) {
        take_motion(track, &track->racers[i]);
        timing_follow(sim, i, looks[i].pos, TICK_SECONDS);
        leave_marks(sim, i);
    }
    for (int i = 0; i < cars; i++) {
        marshal_watch(sim, i, looks[i].pedals.throttle);
    }
}

static void count_down(Sim *sim) {
    const Track *track = track_of(sim);
    Cue beep = {CUE_BEEP, track->racers[PLAYER].car.pos, .strength = 0.5};
    if (track->state->wait % TICKS_PER_SECOND == 0) {
        sim_cue(sim, beep);
    }
    if (--track->state->wait == 0) {
        beep.strength = 1;
        sim_cue(sim, beep);
        track->picture->go_until = sim->core->tick + TICKS_PER_SECOND;
    }
}

void track_step(Sim *sim) {
    const Track *track = track_of(sim);
    for (int i = 0; i < track->state->cars; i++) {
        track->picture->looks[i].pos = track->racers[i].car.pos;
        track->picture->looks[i].angle = track->racers[i].car.angle;
    }
    TrackState *state = track->state;
    const Racer *player = &track->racers[PLAYER];
    bool second_is_off =
        track->content->has_duel && track->racers[SECOND_PLAYER].held.throttle != 0;
    state->idle = state->idle && player->held.throttle == 0 && !player->autopilot && !second_is_off;
    if (!state->idle && state->wait > 0) {
        count_down(sim);
    } else if (!state->idle) {
        move_cars(sim);
        if (track_is_championship(track)) {
            championship_judge(sim);
        } else if (track->goal) {
            medals_judge(sim);
        } else if (track->content->has_duel) {
            duel_judge(sim);
        }
    }
    race_note_help(sim, track);
    track_camera_step(track_of(sim));
}
