#include "physics/track/rescue.h"

#include "physics/track/follow.h"

// For a full-size car.
#define ROOM (CAR_LENGTH / 2 + 0.2)
#define RUN_UP (4 * CAR_LENGTH)
#define SIDE_STEP 0.5

enum {
    SIDE_STEPS = 40,
    MOST_SEARCHES = 4,
    CLOSE_BACK_STEPS = 16, // after these, each step back is a little longer than the last
    MOST_BACK_STEPS = 400
};

static bool meets_hazard(const Course *course, Vec2 from, Vec2 to, double margin) {
    return discs_touch(&course->obstacles, from, to, margin * course->scale) ||
           discs_touch(&course->puddles, from, to, margin * course->scale);
}

bool rescue_has_room(const Course *course, const Traffic *traffic, Vec2 pos) {
    for (int i = 0; i < traffic->count; i++) {
        if (vec2_distance(traffic->cars[i].pos, pos) < 2 * ROOM * course->scale) {
            return false;
        }
    }
    return box_contains(box_range(), pos) && !meets_hazard(course, pos, pos, ROOM);
}

typedef struct Need {
    bool run_up; // landing just behind what stopped the car would only stop it again
    bool on_road;
    int back_steps;
} Need;

static bool try_across(const Course *course, const Traffic *traffic, Spot spot, Need need,
                       Landing *landing) {
    const Centerline *line = &course->line;
    Vec2 direction = centerline_direction(line, spot);
    for (int n = 0; n <= 2 * SIDE_STEPS; n++) {
        int steps = n % 2 ? -(n + 1) / 2 : n / 2;
        double offset = steps * SIDE_STEP * course->scale;
        Vec2 pos = vec2_along(spot.pos, vec2_left(direction), offset);
        Vec2 ahead = vec2_along(pos, direction, RUN_UP * course->scale);
        if ((need.on_road && fabs(offset) > centerline_half_width(line, spot, offset) * 0.95) ||
            !rescue_has_room(course, traffic, pos) ||
            (need.run_up && meets_hazard(course, pos, ahead, CAR_RADIUS))) {
            continue;
        }
        // On the inside of a corner, a step sideways can also be a step along the track.
        Spot nearest = follow_step(line, spot, pos, pos);
        if (fabs(centerline_gap(line, spot, nearest)) < CENTERLINE_ROUNDING) {
            *landing = (Landing){pos, spot, true};
            return true;
        }
    }
    return false;
}

static bool try_back(const Course *course, const Traffic *traffic, Spot spot, Need need,
                     Landing *landing) {
    const Centerline *line = &course->line;
    double most = line->closed ? line->length * 0.49 : spot.progress;
    double back = 0, step = CAR_RADIUS * course->scale;
    for (int n = 0; n < need.back_steps; n++) {
        Spot behind = n == 0 ? spot : centerline_at(line, spot.progress - back);
        if (try_across(course, traffic, behind, need, landing)) {
            return true;
        }
        if (back == most) {
            break;
        }
        step *= n < CLOSE_BACK_STEPS ? 1 : 1.03;
        back = scalar_min(back + step, most);
    }
    return false;
}

// The last resort: straight back from the spot, road or no road.
static bool try_behind(const Course *course, const Traffic *traffic, Spot spot, Landing *landing) {
    double back = CAR_RADIUS * course->scale;
    for (int n = 0; n < MOST_BACK_STEPS; n++) {
        Vec2 pos = vec2_along(spot.pos, centerline_direction(&course->line, spot), -back);
        Spot nearest = follow_step(&course->line, spot, pos, pos);
        if (rescue_has_room(course, traffic, pos) &&
            centerline_gap(&course->line, spot, nearest) <= 0) {
            *landing = (Landing){pos, nearest, true};
            return true;
        }
        back *= 1.05;
    }
    return false;
}

static Landing search(const Course *course, const Traffic *traffic, Spot spot) {
    static const Need needs[] = {{true, true, CLOSE_BACK_STEPS},
                                 {false, true, MOST_BACK_STEPS},
                                 {false, false, MOST_BACK_STEPS}};
    Landing landing = {spot.pos, spot, rescue_has_room(course, traffic, spot.pos)};
    for (int i = 0; i < COUNT_OF(needs) && !landing.clear; i++) {
        try_back(course, traffic, spot, needs[i], &landing);
    }
    if (!landing.clear) {
        try_behind(course, traffic, spot, &landing);
    }
    return landing;
}

// A search from where the last one ended can find a better place. Going on until it does not means
// that a second reset leaves the car where the first put it.
Landing rescue_landing(const Course *course, const Traffic *traffic, Spot spot) {
    Landing landing = search(course, traffic, spot);
    for (int n = 0; n < MOST_SEARCHES && landing.spot.progress != spot.progress; n++) {
        spot = landing.spot;
        Landing better = search(course, traffic, spot);
        landing = better.clear ? better : landing;
    }
    return landing;
}

Vec2 rescue_classic(const Centerline *line, Spot waypoint, Vec2 point) {
    Vec2 direction = centerline_direction(line, waypoint);
    return vec2_along(waypoint.pos, direction, vec2_dot(vec2_sub(point, waypoint.pos), direction));
}
