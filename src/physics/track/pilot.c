#include "physics/track/pilot.h"

#include "base/units.h"
#include "physics/track/lanes.h"

// For a full-size car.
#define SAMPLE 2.5     // between the points at which bends are measured
#define BEND_SPAN 10.0 // a kink is rounded off over about this length
#define CRAWL 4.5
#define LANE_CHANGE 7.0 // m/s

// The shares of grip and braking that it plans to use.
#define CORNERING 0.8
#define BRAKING 0.65

static double speed_before(double speed_there, double distance, double braking) {
    return sqrt(speed_there * speed_there + 2 * braking * scalar_max(distance, 0));
}

// The most from which it can still brake for every bend ahead. The samples are fixed to the road,
// so the answer does not shiver as the car moves.
static double speed_for_bends(const Pilot *pilot, Spot spot, double speed) {
    const Centerline *line = &pilot->course->line;
    double scale = pilot->course->scale, braking = BRAKING * car_braking(pilot->model);
    double span = scalar_min(BEND_SPAN * scale, line->length / 8), sample = SAMPLE * scale;
    double most = pilot->model->top_speed * scale;
    speed = scalar_min(speed, most);
    double first = (floor(spot.progress / sample) - 1) * sample;
    for (int n = 0; n * sample < speed * speed / (2 * braking) + 2 * BEND_SPAN * scale; n++) {
        double progress = first + n * sample;
        double bend = fabs(centerline_bend(line, progress, span)) * RADIANS_PER_DEGREE;
        double radius = span / (bend * (1 + bend * bend / 8) + 1e-9);
        double there = sqrt(CORNERING * pilot->model->grip * scale * radius);
        most = scalar_min(most, speed_before(there, progress - spot.progress - span / 2, braking));
    }
    return scalar_max(most * pilot->pace, CRAWL * scale);
}

static double speed_for_finish(const Pilot *pilot, const Car *car, Spot spot) {
    const Centerline *line = &pilot->course->line;
    double left = line->length - spot.progress;
    if (left == 0) {
        left = vec2_dot(vec2_sub(spot.pos, car->pos), centerline_direction(line, spot));
    }
    return speed_before(0, left + pilot->overshoot, BRAKING * car_braking(pilot->model));
}

// A point in the car's lane, some way ahead.
static Vec2 aim_point(const Course *course, Spot spot, const Car *car, double lane) {
    const Centerline *line = &course->line;
    double ahead = 4.5 * course->scale + 0.3 * vec2_length(car->vel);
    double progress = spot.progress + scalar_min(ahead, line->closed ? line->length / 4 : ahead);
    Vec2 direction = centerline_trend(line, progress, 4 * course->scale);
    Vec2 point = vec2_along(centerline_at(line, progress).pos, vec2_left(direction), lane);
    if (!line->closed && progress > line->length) {
        double past = scalar_max(vec2_dot(vec2_sub(car->pos, point), direction), 0);
        point = vec2_along(point, direction, progress - line->length + past);
    }
    return point;
}

typedef struct Dodge {
    Vec2 from, to;
    double margin;
    const Disc *nearest; // of those in the way
} Dodge;

static bool note_obstacle(const Disc *disc, void *context) {
    Dodge *dodge = context;
    bool in_way =
        segment_share(dodge->from, dodge->to, disc->pos) > 0 &&
        segment_distance(dodge->from, dodge->to, disc->pos) < disc->radius + dodge->margin;
    if (in_way && (!dodge->nearest || vec2_distance(disc->pos, dodge->from) <
                                          vec2_distance(dodge->nearest->pos, dodge->from))) {
        dodge->nearest = disc;
    }
    return false;
}

// Lanes bend with the road, but the car cuts across corners. So when an obstacle lies on the
// straight way to the aim, the aim swings to its tangent.
static Vec2 dodge_obstacle(const Course *course, const Car *car, Vec2 to_aim, Vec2 path) {
    Dodge dodge = {car->pos, vec2_add(car->pos, to_aim),
                   .margin = (CAR_RADIUS + 0.4) * course->scale};
    discs_visit(&course->obstacles, box_grow(box_between(dodge.from, dodge.to), dodge.margin),
                note_obstacle, &dodge);
    if (!dodge.nearest) {
        return to_aim;
    }
    Vec2 apart = vec2_sub(dodge.nearest->pos, car->pos);
    double sine = scalar_min((dodge.nearest->radius + dodge.margin) / vec2_length(apart), 1);
    double side = vec2_cross(apart, vec2_along(vec2_unit(to_aim), path, 0.5)) < 0 ? -1 : 1;
    Vec2 tangent = vec2_rotate(vec2_unit(apart), (Rotation){sqrt(1 - sine * sine), side * sine});
    return vec2_scale(tangent, scalar_min(vec2_length(to_aim), vec2_length(apart)));
}

// In steps, so that on a straight the steering settles at zero instead of dwindling for ever.
static double pedal(double wanted) {
    return floor(scalar_clamp(wanted, -1, 1) * 256 + 0.5) / 256;
}

Pedals pilot_pursue(const Pilot *pilot, const Car *car, Vec2 aim, double wanted) {
    double scale = pilot->course->scale;
    Vec2 heading = trig_direction(car->angle);
    double speed = vec2_dot(car->vel, heading);

    // Pure pursuit: the circle that leaves along the car's path and passes through the aim.
    Vec2 to_aim = vec2_sub(aim, car->pos);
    Vec2 path = vec2_unit(vec2_along(car->vel, heading, 2 * fabs(speed) + 3 * scale));
    to_aim = dodge_obstacle(pilot->course, car, to_aim, path);
    double reach = scalar_clamp(vec2_length(to_aim), scale, 8 * scale + 0.4 * fabs(speed));
    double sine = vec2_cross(path, vec2_unit(to_aim));
    bool behind = vec2_dot(path, to_aim) < 0;
    double curvature = behind ? (sine < 0 ? -1 : 1) / scale : 2 * sine / reach;
    double steer = curvature / car_full_lock(pilot->model, speed);

    double gripped = sqrt(1.2 * pilot->model->grip * scale / (fabs(curvature) + 1e-9));
    wanted = scalar_min(wanted, scalar_max(gripped, CRAWL * scale));
    double throttle = (wanted - speed) / (1.5 * scale);
    if (wanted == 0) {
        throttle = speed > 0 ? -1 : 0;
    }
    return (Pedals){pedal(throttle), pedal(speed < 0 ? 0 : steer)};
}

Pedals pilot_drive(const Pilot *pilot, const Car *car, Spot spot, double *lane) {
    double speed = vec2_dot(car->vel, trig_direction(car->angle));
    LaneChoice choice = lanes_choose(pilot, car, spot, *lane);
    *lane =
        scalar_approach(*lane, choice.offset, LANE_CHANGE * pilot->course->scale * TICK_SECONDS);
    double wanted = scalar_min(speed_for_bends(pilot, spot, fabs(speed)), choice.speed);
    if (!pilot->course->line.closed) {
        wanted = scalar_min(wanted, speed_for_finish(pilot, car, spot));
    }
    return pilot_pursue(pilot, car, aim_point(pilot->course, spot, car, *lane), wanted);
}
