// The lasting sounds of the player's car.
#include "scenes/track/hooks.h"

enum {
    GEARS = 4
};

// The gearbox is only heard: the revs climb through each gear, and drop less far at each change.
static double revs_at(double share_of_top_speed) {
    double gears = share_of_top_speed * GEARS;
    int gear = scalar_to_int(gears, 0, GEARS - 1);
    return scalar_min(scalar_lerp(0.1 + 0.15 * gear, 0.8 + 0.05 * gear, gears - gear), 1);
}

Hum track_hum(const Sim *sim) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[PLAYER];
    const CarLook *look = &track->picture->looks[PLAYER];
    if (track->state->wait > 0) {
        double pedal = fabs(racer->held.throttle);
        return (Hum){.engine = 0.25 + 0.5 * pedal, .revs = revs_at(0) + 0.5 * pedal};
    }
    double speed = vec2_length(racer->car.vel) / track->course.scale;
    double throttle = look->pedals.throttle;
    bool braking = throttle * vec2_dot(racer->car.vel, trig_direction(racer->car.angle)) < 0;
    double squeal = look->surface == SURFACE_TARMAC ? 1 : 0.3;
    // Loose ground roars under the wheels, and in the air they spin freely.
    bool flying = track->entrants[PLAYER].air > 0;
    double loose = flying ? 0
                          : scalar_min(3 * surface_traction(look->surface).drag - 0.03, 0.4) *
                                scalar_min(speed / 20, 1);
    double boost = scalar_min(racer->boost / BOOST_SECONDS, 1) * scalar_max(throttle, 0);
    return (Hum){
        .engine = 0.25 + 0.75 * (braking ? 0 : fabs(throttle)),
        .revs = flying ? 1 : revs_at(speed / ((const TrackSettings *)sim->settings)->top_speed),
        .skid = look->slide * squeal * scalar_min(speed / 10, 1),
        .thrust = scalar_max(boost, loose)};
}
