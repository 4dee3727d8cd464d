#include "physics/track/lanes.h"

// For a full-size car.
#define LANE_WIDTH 0.6
#define SLICE 4.0 // the road ahead is searched in slices this long
#define HAZARD_MARGIN (CAR_RADIUS + 0.8)
#define CAR_MARGIN (2 * CAR_RADIUS + 0.2)

enum {
    SIDE_LANES = 22,
    LANES = 2 * SIDE_LANES + 1
};

typedef struct LaneScan {
    double scale;
    double open[LANES];     // how far the car can go in each before it meets something
    double speed[LANES];    // how fast it may go there
    Vec2 center, direction; // of the slice being searched
    double ahead;
    double grass_cost; // for each metre beyond the edge
} LaneScan;

static double lane_offset(const LaneScan *scan, int lane) {
    return (lane - SIDE_LANES) * LANE_WIDTH * scan->scale;
}

static void block(LaneScan *scan, double offset, double reach, double distance, double speed) {
    for (int i = 0; i < LANES; i++) {
        if (fabs(lane_offset(scan, i) - offset) < reach) {
            scan->open[i] = scalar_min(scan->open[i], distance);
            scan->speed[i] = scalar_min(scan->speed[i], speed);
        }
    }
}

static bool block_for_disc(const Disc *disc, void *context) {
    LaneScan *scan = context;
    Vec2 offset = vec2_sub(disc->pos, scan->center);
    double radius = disc->radius + HAZARD_MARGIN * scan->scale;
    double past = fabs(vec2_dot(offset, scan->direction)) - SLICE * scan->scale / 2;
    past = scalar_max(past, 0);
    if (past < radius) {
        block(scan, vec2_cross(scan->direction, offset), sqrt(radius * radius - past * past),
              scan->ahead, 5 * scan->scale + 1.3 * scan->ahead);
    }
    return false;
}

static void scan_hazards(LaneScan *scan, const Course *course, Spot spot, double horizon) {
    if (course->obstacles.count + course->puddles.count == 0) {
        return;
    }
    double slice = SLICE * scan->scale;
    for (int n = 0; n * slice < horizon; n++) {
        scan->ahead = n * slice;
        double progress = spot.progress + scan->ahead + slice / 2;
        scan->center = centerline_at(&course->line, progress).pos;
        scan->direction = centerline_trend(&course->line, progress, slice / 2);
        Box box = box_around(scan->center, lane_offset(scan, LANES) + slice);
        discs_visit(&course->obstacles, box, block_for_disc, scan);
        discs_visit(&course->puddles, box, block_for_disc, scan);
    }
}

static double offset_of(const Course *course, Spot spot, Vec2 pos) {
    return vec2_cross(centerline_direction(&course->line, spot), vec2_sub(pos, spot.pos));
}

static void scan_traffic(LaneScan *scan, const Pilot *pilot, const Car *car, Spot spot) {
    const Centerline *line = &pilot->course->line;
    double scale = scan->scale, speed = vec2_length(car->vel);
    Vec2 direction = centerline_direction(line, spot);
    for (int i = 0; i < pilot->traffic->count; i++) {
        const Car *other = &pilot->traffic->cars[i];
        Spot theirs = pilot->traffic->spots[i];
        double gap = centerline_gap(line, spot, theirs);
        double offset = offset_of(pilot->course, theirs, other->pos);
        double their_speed = vec2_dot(other->vel, centerline_direction(line, theirs));
        // Close by, straight lines serve better than the road, which may cross or have ended.
        Vec2 apart = vec2_sub(other->pos, car->pos);
        if (vec2_length(apart) < 2 * CAR_LENGTH * scale) {
            gap = vec2_dot(apart, direction);
            offset = offset_of(pilot->course, spot, other->pos);
        }
        if (gap < -CAR_LENGTH * scale) {
            continue;
        }
        double room = scalar_max(gap - 1.2 * CAR_LENGTH * scale, 0);
        double closing = scalar_max(speed - their_speed, 0) + 3 * scale;
        double safe = gap < CAR_RADIUS * scale
                          ? INFINITY
                          : scalar_max(their_speed - scale, 2 * scale) + 1.2 * room;
        block(scan, offset, CAR_MARGIN * scale, room * (speed + 3 * scale) / closing, safe);
    }
}

// Lanes on a very wide road keep near its middle.
static double edge_of(const Course *course, Spot spot, double side) {
    return scalar_min(centerline_half_width(&course->line, spot, side), 8 * course->scale);
}

static double beyond_edge(const Course *course, Spot spot, double offset) {
    return fabs(offset) + CAR_RADIUS * course->scale - edge_of(course, spot, offset);
}

static bool has_open_road(const LaneScan *scan, const Course *course, Spot spot, double horizon) {
    for (int i = 0; i < LANES; i++) {
        if (scan->open[i] == horizon && beyond_edge(course, spot, lane_offset(scan, i)) <= 0) {
            return true;
        }
    }
    return false;
}

// Beside a gain of 1 for a lane that is open as far as the car looks.
static double lane_cost(const LaneScan *scan, const Pilot *pilot, Spot spot, double offset,
                        double lane) {
    double scale = scan->scale;
    double outside = scalar_max(beyond_edge(pilot->course, spot, offset), 0);
    double liked = pilot->side * scalar_max(edge_of(pilot->course, spot, offset) - 2 * scale, 0);
    return (0.012 * fabs(offset - liked) + 0.008 * fabs(offset - lane) +
            scan->grass_cost * outside) /
           scale;
}

LaneChoice lanes_choose(const Pilot *pilot, const Car *car, Spot spot, double lane) {
    LaneScan scan = {.scale = pilot->course->scale};
    double speed = scalar_min(vec2_length(car->vel), pilot->model->top_speed * scan.scale);
    double horizon = 22 * scan.scale + 1.6 * speed;
    for (int i = 0; i < LANES; i++) {
        scan.open[i] = horizon;
        scan.speed[i] = INFINITY;
    }
    scan_hazards(&scan, pilot->course, spot, horizon);
    // The grass is a way round a blocked road, but not round another car.
    scan.grass_cost = has_open_road(&scan, pilot->course, spot, horizon) ? 0.8 : 0.05;
    scan_traffic(&scan, pilot, car, spot);

    double lanes_left = offset_of(pilot->course, spot, car->pos) / (LANE_WIDTH * scan.scale);
    int present = scalar_to_int(lanes_left + SIDE_LANES + 0.5, 0, LANES - 1), best = present;
    double least = INFINITY;
    for (int way = -1; way <= 1; way += 2) {
        // A lane that closes before the car could cross it shuts off those beyond.
        double reachable = horizon;
        for (int i = present; i >= 0 && i < LANES; i += way) {
            double open = scalar_min(scan.open[i], reachable);
            double cost =
                lane_cost(&scan, pilot, spot, lane_offset(&scan, i), lane) - open / horizon;
            if (cost < least) {
                least = cost;
                best = i;
            }
            double across = fabs(lane_offset(&scan, i) - lane_offset(&scan, present));
            bool worse = scan.open[i] < scan.open[present];
            if (worse && scan.open[i] < 4 * scan.scale + across * 2 + speed * 0.3) {
                reachable = open;
            }
        }
    }
    return (LaneChoice){lane_offset(&scan, best), scan.speed[present]};
}
