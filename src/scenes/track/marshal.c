#include "scenes/track/marshal.h"

#include "physics/track/follow.h"
#include "scenes/track/camera.h"
#include "scenes/track/race.h"
#include "scenes/track/timing.h"

// Lengths and speeds are for a full-size car.
#define FAR_OFF 12.0 // beyond the road's edge
#define FAR_SECONDS 1.5
#define STUCK_SECONDS 2.0
#define HEADWAY 1.0 // at full throttle
#define RETURN_SPEED 2.0
#define WRONG_WAY_SPEED 1.0
#define WRONG_WAY_SECONDS 0.8

Landing marshal_landing(const Track *track, int index, ResetMode mode) {
    const Centerline *line = &track->course.line;
    const Racer *racer = &track->racers[index];
    Spot spot = racer->spot;
    if (mode == RESET_WAYPOINT) {
        Vec2 pos = racer->car.pos;
        spot = follow_nearest_waypoint(line, follow_stretch(line, spot, pos), pos);
    }
    Traffic traffic = race_traffic(track, index);
    return rescue_landing(&track->course, &traffic, spot);
}

static void put_down(Sim *sim, int index, Vec2 pos, Vec2 direction) {
    const Track *track = track_of(sim);
    const TrackSettings *settings = sim->settings;
    Racer *racer = &track->racers[index];
    double speed = settings->reset_keeps_speed ? vec2_length(racer->car.vel) : 0;
    Vec2 vel = speed > 0 ? vec2_scale(direction, speed) : vec2(0, 0);
    race_put(track, index, (Car){.pos = pos, .vel = vel, .angle = trig_angle(direction)});
    racer->lane = vec2_cross(direction, vec2_sub(pos, racer->spot.pos)) * track_has_road(track);
    racer->lane =
        scalar_clamp(racer->lane, -FAR_OFF * track->course.scale, FAR_OFF * track->course.scale);
    racer->boost = 0;
    racer->resets++;
    sim_cue(sim,
            (Cue){CUE_APPEAR, pos, .size = 1.5 * CAR_LENGTH * track->course.scale, .strength = 1});
    if (index == PLAYER) {
        track_camera_find(track);
    }
}

static void land(Sim *sim, int index, const Landing *landing) {
    const Track *track = track_of(sim);
    timing_jump(sim, index, landing);
    put_down(sim, index, landing->pos, centerline_direction(&track->course.line, landing->spot));
}

static ResetMode mode_for(const Sim *sim, int index) {
    const TrackSettings *settings = sim->settings;
    return index == PLAYER ? (ResetMode)settings->reset : RESET_PROJECTED;
}

void marshal_reset(Sim *sim, int index) {
    const Track *track = track_of(sim);
    if (!track_has_road(track)) {
        const Car *start = &track->starters[index].car;
        put_down(sim, index, start->pos, trig_direction(start->angle));
        return;
    }
    ResetMode mode = mode_for(sim, index);
    track->racers[index].assisted = track->racers[index].assisted || mode == RESET_WAYPOINT;
    Landing landing = marshal_landing(track, index, mode);
    land(sim, index, &landing);
}

void marshal_rejoin(Sim *sim, int index) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[index];
    if (racer->lap.cut && track_has_road(track)) {
        racer->spot = lap_rejoin(&racer->lap, &track->course);
        Landing landing = marshal_landing(track, index, RESET_PROJECTED);
        land(sim, index, &landing);
    }
}

// The cosine between the car's motion and the track at `spot`; 0 when it hardly moves.
static double agreement(const Course *course, const Car *car, Spot spot) {
    Vec2 trend = centerline_trend(&course->line, spot.progress, CAR_LENGTH * course->scale);
    bool moving = vec2_length(car->vel) > WRONG_WAY_SPEED * course->scale;
    return moving ? vec2_dot(vec2_unit(car->vel), trend) : 0;
}

// Whether the car has left its own stretch for another that runs its way. Where two roads overlap,
// only the far leg of a hairpin just ahead counts as another.
static bool has_strayed(const Track *track, const Racer *racer) {
    const Centerline *line = &track->course.line;
    Spot other = centerline_nearest(line, racer->car.pos);
    double gap = centerline_gap(line, racer->spot, other);
    bool elsewhere = race_on_road(track, racer) ? gap > 0 && gap < 10 * line->typical_width
                                                : fabs(gap) > line->typical_width;
    return elsewhere && centerline_excess(line, other, racer->car.pos) <= 0 &&
           agreement(&track->course, &racer->car, other) > 0.7;
}

static double clocked(double seconds, bool running) {
    return running ? seconds + TICK_SECONDS : 0;
}

static void watch_direction(const Track *track, Racer *racer) {
    const Course *course = &track->course;
    double along = agreement(course, &racer->car, racer->spot);
    racer->strayed = along <= 0.5 && !racer->lap.finished && has_strayed(track, racer);
    bool excused = racer->strayed || racer->lap.finished;
    racer->trouble.backward = clocked(racer->trouble.backward, along < -0.5 && !excused);
    double facing = vec2_dot(trig_direction(racer->car.angle),
                             centerline_direction(&course->line, racer->spot));
    if (racer->trouble.backward >= WRONG_WAY_SECONDS) {
        racer->wrong_way = true;
    } else if (excused || along > 0.1 || (along == 0 && facing > 0)) {
        racer->wrong_way = false;
    }
}

static bool is_far_off(const Track *track, const Racer *racer) {
    const TrackContent *content = track->content;
    const Car *car = &racer->car;
    double scale = track->course.scale;
    double excess = centerline_excess(&track->course.line, racer->spot, car->pos);
    if (!content->has_run_off) {
        return excess > FAR_OFF * scale;
    }
    double returning = vec2_dot(car->vel, vec2_unit(vec2_sub(racer->spot.pos, car->pos)));
    return excess > content->run_off * scale && returning < RETURN_SPEED * scale;
}

// Why the car needs a reset, or NULL.
static const char *watch_trouble(const Track *track, Racer *racer, double throttle) {
    const Course *course = &track->course;
    Trouble *trouble = &racer->trouble;
    Vec2 pos = racer->car.pos;
    bool headway = vec2_distance(pos, trouble->anchor) > HEADWAY * course->scale * fabs(throttle);
    if (headway || trouble->stuck == 0) {
        trouble->anchor = pos;
    }
    trouble->stuck = clocked(headway ? 0 : trouble->stuck, throttle != 0);
    bool flying = track->entrants[racer - track->racers].air > 0;
    trouble->wet = clocked(trouble->wet, !flying && discs_touch(&course->puddles, pos, pos, 0));
    trouble->far = clocked(trouble->far, is_far_off(track, racer));
    if (trouble->wet >= SINK_SECONDS) {
        return "Sunk";
    }
    if (trouble->stuck >= STUCK_SECONDS) {
        return "Stuck";
    }
    return trouble->far >= FAR_SECONDS ? "Too far off the road" : NULL;
}

void marshal_watch(Sim *sim, int index, double throttle) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[index];
    if (!track_has_road(track)) {
        return;
    }
    watch_direction(track, racer);
    const char *cause = watch_trouble(track, racer, throttle);
    bool allowed = index != PLAYER ||
                   (((const TrackSettings *)sim->settings)->auto_reset && !track->state->held);
    if (!allowed || (racer->lap.finished && race_is_piloted(racer))) {
        return;
    }
    if (racer->lap.cut && (index != PLAYER || track->content->has_duel)) {
        marshal_rejoin(sim, index);
    } else if (cause) {
        // With nowhere better to put the car, a reset would only repeat for ever.
        Landing landing = marshal_landing(track, index, mode_for(sim, index));
        if (!landing.clear || vec2_equal(landing.pos, racer->car.pos)) {
            racer->trouble = (Trouble){0};
            return;
        }
        if (index == PLAYER) {
            sim_notice(sim, "%s: back on the track", cause);
        }
        marshal_reset(sim, index);
    }
}

void marshal_place(Sim *sim, Vec2 pos, double angle) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[PLAYER];
    Vec2 from = racer->car.pos;
    racer->assisted = true;
    track->state->idle = false;
    race_put(track, PLAYER, (Car){.pos = pos, .angle = angle});
    timing_follow(sim, PLAYER, from, 0);
    track_camera_find(track);
}
