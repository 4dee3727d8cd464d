#include "scenes/track/motion.h"

// For a full-size car.
#define TOW_LENGTH 24.0
#define TOW_HALF_WIDTH 2.0
#define TOW_SPEED 18.0 // the least that makes a slipstream
#define TOW_PUSH 0.25  // beside a boost
#define BOG_DRAG 0.8   // more, per second, at the end of the run-off

static void cue_at_car(Sim *sim, int index, CueType type, double strength) {
    const Track *track = track_of(sim);
    if (!race_is_piloted(&track->racers[index]) || index == PLAYER) {
        sim_cue(sim, (Cue){type, track->racers[index].car.pos,
                           .size = CAR_LENGTH * track->course.scale, .strength = strength});
    }
}

static void take_boost(Sim *sim, int index, const CarModel *model, Driving driving) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[index];
    Vec2 pos = racer->car.pos;
    double earned = driving.handbrake ? 0 : drift_release(&track->entrants[index].drift);
    if (earned > racer->boost) {
        racer->boost = earned;
        cue_at_car(sim, index, CUE_APPEAR, earned);
    }
    if (discs_touch(&track->course.boosts, pos, pos, CAR_RADIUS * model->scale)) {
        if (racer->boost < BOOST_SECONDS / 2) {
            cue_at_car(sim, index, CUE_APPEAR, 0.6);
        }
        racer->boost = BOOST_SECONDS;
    }
    if (racer->boost > 0) {
        car_boost(&racer->car, model, driving.pedals.throttle);
        racer->boost = scalar_max(racer->boost - TICK_SECONDS, 0);
    }
}

static void take_tow(const Track *track, int index, const CarModel *model, double throttle) {
    Car *car = &track->racers[index].car;
    Vec2 ahead = vec2_unit(car->vel);
    bool is_towed = false;
    for (int i = 0; i < track->state->cars; i++) {
        const Car *other = &track->racers[i].car;
        Vec2 apart = vec2_scale(vec2_sub(other->pos, car->pos), 1 / model->scale);
        is_towed |= vec2_dot(apart, ahead) > CAR_LENGTH && vec2_dot(apart, ahead) < TOW_LENGTH &&
                    fabs(vec2_cross(apart, ahead)) < TOW_HALF_WIDTH &&
                    vec2_dot(other->vel, ahead) > TOW_SPEED * model->scale;
    }
    // It lingers for long enough to pull out and draw level.
    double *tow = &track->entrants[index].tow;
    *tow = scalar_approach(*tow, is_towed, (is_towed ? 1.5 : 0.8) * TICK_SECONDS);
    car_boost(car, model, TOW_PUSH * *tow * throttle);
}

// Whether the car is in the air, where it keeps its velocity.
static bool fly(Sim *sim, int index) {
    const Track *track = track_of(sim);
    Entrant *entrant = &track->entrants[index];
    Car *car = &track->racers[index].car;
    if (entrant->air > 0) {
        entrant->air = positive_part(entrant->air - TICK_SECONDS);
        if (entrant->air == 0) {
            entrant->flight = 0;
            cue_at_car(sim, index, CUE_THUD, 0.8);
            dust_burst(&track->dust, sim->core->tick, car,
                       course_paving(&track->course, track->racers[index].spot.progress),
                       track->course.scale);
        }
    } else if (course_launches(&track->course, car)) {
        entrant->air = entrant->flight =
            scalar_min(0.3 + 0.018 * vec2_length(car->vel) / track->course.scale, 1);
        car->spin = 0;
    }
    return entrant->air > 0;
}

static void bog_down(const Track *track, Racer *racer) {
    double depth = centerline_excess(&track->course.line, racer->spot, racer->car.pos) /
                   (track->content->run_off * track->course.scale);
    racer->car.vel =
        vec2_scale(racer->car.vel, 1 - BOG_DRAG * scalar_clamp(depth, 0, 1) * TICK_SECONDS);
}

void motion_drive(Sim *sim, int index, const CarModel *model, Driving driving) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[index];
    Drift *drift = &track->entrants[index].drift;
    CarLook *look = &track->picture->looks[index];
    look->pedals = driving.pedals;
    look->slide = 0;
    if (fly(sim, index)) {
        return;
    }
    Surface surface = look->surface = course_surface(&track->course, racer->spot, racer->car.pos);
    double speed = vec2_length(racer->car.vel) / model->scale;
    if (surface == SURFACE_WATER && speed > 3 && (sim->core->tick + index) % 6 == 0) {
        sim_cue(sim, (Cue){CUE_SPLASH, racer->car.pos, .size = (2 + speed / 8) * model->scale,
                           .strength = scalar_min(speed / 25, 1)});
    }
    take_boost(sim, index, model, driving);
    if (track->content->slipstream) {
        take_tow(track, index, model, driving.pedals.throttle);
    }
    if (track->content->has_run_off && track_has_road(track) && surface == track->course.verge) {
        bog_down(track, racer);
    }
    double charge = drift->charge;
    look->slide =
        drift_drive(drift, &racer->car, model, driving.pedals, driving.handbrake, surface);
    if ((charge < DRIFT_SMALL_CHARGE && drift->charge >= DRIFT_SMALL_CHARGE) ||
        (charge < DRIFT_LARGE_CHARGE && drift->charge >= DRIFT_LARGE_CHARGE)) {
        cue_at_car(sim, index, CUE_BEEP, 0.3 * drift->charge);
    }
}
