#include "scenes/track/camera.h"

// For a full-size car.
#define REACH_AT_REST 18.0
#define REACH_PER_SPEED 0.42
#define DUEL_MARGIN 22.0
#define ASPECT 1.35

// Rates, each per second.
#define PANNING 3.0
#define ZOOMING 1.2

// What the camera follows: the player's car, or in a duel the point between the two.
static Car subject(const Track *track) {
    bool is_duel = track->content->has_duel;
    Car car =
        track->racers[is_duel && track->contest->pause > 0 ? track->contest->scorer : PLAYER].car;
    if (is_duel && track->contest->pause == 0) {
        car.pos = vec2_lerp(car.pos, track->racers[SECOND_PLAYER].car.pos, 0.5);
        car.vel = vec2_lerp(car.vel, track->racers[SECOND_PLAYER].car.vel, 0.5);
    }
    return car;
}

static CameraShot wanted_shot(const Track *track) {
    Car car = subject(track);
    double scale = track->course.scale;
    Vec2 vel = vec2_limit(car.vel, 100 * scale);
    double road = scalar_min(track->course.line.typical_width, 100 * scale);
    double reach = scalar_max(REACH_AT_REST * scale, road) + REACH_PER_SPEED * vec2_length(vel);
    Vec2 lead = vec2_along(vec2_scale(vel, 0.7), trig_direction(car.angle), 5 * scale);
    double spread = 0; // from the subject to either car
    if (track->content->has_duel && track->contest->pause == 0) {
        spread = vec2_distance(car.pos, track->racers[PLAYER].car.pos);
        reach = scalar_max(reach, spread + DUEL_MARGIN * scale);
    }
    return (CameraShot){vec2_add(car.pos, vec2_limit(lead, 0.6 * (reach - spread))), reach};
}

static Box shot_box(CameraShot shot, double share) {
    Vec2 half = {shot.reach * share * ASPECT, shot.reach * share};
    return (Box){vec2_sub(shot.center, half), vec2_add(shot.center, half)};
}

void track_camera_cut(const Track *track) {
    track->picture->shot = track->picture->last_shot = wanted_shot(track);
}

void track_camera_find(const Track *track) {
    if (!track->state->held &&
        !box_contains(shot_box(track->picture->shot, 0.9), track->racers[PLAYER].car.pos)) {
        track_camera_cut(track);
    }
}

void track_camera_step(const Track *track) {
    TrackPicture *picture = track->picture;
    CameraShot *shot = &picture->shot, wanted = wanted_shot(track);
    picture->last_shot = *shot;
    if (track->state->held) {
        return;
    }
    // Only the lead is smoothed: the camera never lags behind the car's own motion.
    shot->center = vec2_along(shot->center, subject(track).vel, TICK_SECONDS);
    shot->center = vec2_lerp(shot->center, wanted.center, PANNING * TICK_SECONDS);
    shot->reach = scalar_lerp(shot->reach, wanted.reach, ZOOMING * TICK_SECONDS);
}

Box track_overview(const Sim *sim) {
    const Track *track = track_of(sim);
    return track_has_road(track) ? box_grow(track->bounds, track->course.line.typical_width)
                                 : track_frame(sim, 1);
}

Box track_frame(const Sim *sim, double blend) {
    const TrackPicture *picture = track_of(sim)->picture;
    return shot_box((CameraShot){vec2_lerp(picture->last_shot.center, picture->shot.center, blend),
                                 scalar_lerp(picture->last_shot.reach, picture->shot.reach, blend)},
                    1);
}
