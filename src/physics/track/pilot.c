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

Pedals pilot_drive(const Pilot *pilot, const Car *car, Spot spot, double *lane) {
    double scale = pilot->course->scale;
    Vec2 heading = trig_direction(car->angle);
    double speed = vec2_dot(car->vel, heading);
    LaneChoice choice = lanes_choose(pilot, car, spot, *lane);
    *lane = scalar_approach(*lane, choice.offset, LANE_CHANGE * scale * TICK_SECONDS);

    // Pure pursuit: the circle that leaves along the car's path and passes through the aim.
    Vec2 to_aim = vec2_sub(aim_point(pilot->course, spot, car, *lane), car->pos);
    Vec2 path = vec2_unit(vec2_along(car->vel, heading, 2 * fabs(speed) + 3 * scale));
    double reach = scalar_clamp(vec2_length(to_aim), scale, 8 * scale + 0.4 * fabs(speed));
    double sine = vec2_cross(path, vec2_unit(to_aim));
    bool behind = vec2_dot(path, to_aim) < 0;
    double curvature = behind ? (sine < 0 ? -1 : 1) / scale : 2 * sine / reach;
    double steer = curvature / car_full_lock(pilot->model, speed);

    double wanted = scalar_min(speed_for_bends(pilot, spot, fabs(speed)), choice.speed);
    double gripped = sqrt(1.2 * pilot->model->grip * scale / (fabs(curvature) + 1e-9));
    wanted = scalar_min(wanted, scalar_max(gripped, CRAWL * scale));
    if (!pilot->course->line.closed) {
        wanted = scalar_min(wanted, speed_for_finish(pilot, car, spot));
    }
    double throttle = (wanted - speed) / (1.5 * scale);
    if (wanted == 0) {
        throttle = speed > 0 ? -1 : 0;
    }
    return (Pedals){scalar_clamp(throttle, -1, 1), scalar_clamp(speed < 0 ? 0 : steer, -1, 1)};
}
