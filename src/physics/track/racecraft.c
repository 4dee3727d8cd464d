#include "physics/track/racecraft.h"

#include "base/units.h"

// For a full-size car.
#define ELBOW_ROOM 3.3 // between the centres of two cars side by side
#define ALONGSIDE 4.4  // a car less far ahead or behind than this
#define MIRRORS 20.0   // a car less far behind is a threat
#define CRAWL 5.0
#define SHARP_BEND (1 / 70.0) // 1/m

// Across the road, in m/s. A defender is the slower, so that a feint can beat it.
#define ATTACKING_MOVE 7.0
#define DEFENDING_MOVE 3.5

// The shares of grip and braking that it plans to use.
#define CORNERING 0.9
#define BRAKING 0.75

enum {
    MOST_LOOKS = 64 // points of the line ahead
};

// A car in the road's own terms.
typedef struct Neighbour {
    double gap;    // ahead
    double offset; // left of the centre line
    double speed;  // along the road
} Neighbour;

typedef struct Situation {
    double scale, progress;
    Neighbour self, others[MAX_RIVALS];
    int count;
    LinePoint aim;
    double bend; // the side of the next sharp one: 1 for left, -1, or 0 when none is near
} Situation;

static Neighbour neighbour_of(const Centerline *road, Spot from, const Car *car, Spot spot) {
    Vec2 direction = centerline_direction(road, spot);
    return (Neighbour){centerline_gap(road, from, spot),
                       vec2_cross(direction, vec2_sub(car->pos, spot.pos)),
                       vec2_dot(car->vel, direction)};
}

static Situation look_around(const Racecraft *driver, const Car *car, Spot spot) {
    const Centerline *road = &driver->pilot.course->line;
    const Traffic *traffic = driver->pilot.traffic;
    double scale = driver->pilot.course->scale, speed = vec2_length(car->vel);
    Situation now = {scale, spot.progress, neighbour_of(road, spot, car, spot),
                     .count = traffic->count};
    for (int i = 0; i < traffic->count; i++) {
        now.others[i] = neighbour_of(road, spot, &traffic->cars[i], traffic->spots[i]);
    }
    double ahead = scalar_min(4.5 * scale + 0.3 * speed, road->length / 4);
    now.aim = racing_line_at(driver->line, spot.progress + ahead);
    for (int n = 1; n <= 6 && now.bend == 0; n++) {
        double curvature = racing_line_at(driver->line, spot.progress + 0.4 * n * speed).curvature;
        now.bend = fabs(curvature) * scale < SHARP_BEND ? 0 : curvature > 0 ? 1 : -1;
    }
    return now;
}

// The most from which it can still brake for every bend ahead, worked back from the furthest.
static double speed_for_line(const Racecraft *driver, const Situation *now) {
    const RacingLine *line = driver->line;
    const CarModel *model = driver->pilot.model;
    double top = model->top_speed * now->scale, squared = top * top;
    double braking = 2 * BRAKING * car_braking(model) * line->spacing;
    int here = scalar_to_int(now->progress / line->spacing, 0, line->count);
    for (int n = scalar_to_int(3 * squared / braking, 2, MOST_LOOKS); n > 0; n--) {
        const LinePoint *point = racing_line_point(line, here + n);
        double grip = CORNERING * model->grip * now->scale * point->grip;
        squared =
            scalar_min(squared + braking * point->grip, grip / (fabs(point->curvature) + 1e-9));
    }
    return scalar_min(sqrt(squared), top);
}

// The nearest car ahead, or behind, that is less than `reach` away; or NULL.
static const Neighbour *nearest(const Situation *now, double way, double reach) {
    const Neighbour *found = NULL;
    for (const Neighbour *other = now->others; other < now->others + now->count; other++) {
        if (way * other->gap > 0 && way * other->gap < reach) {
            reach = way * other->gap;
            found = other;
        }
    }
    return found;
}

// Beside the car ahead: on the side that it has already taken, or else the next bend's inside.
static double passing_offset(const Situation *now, const Neighbour *ahead) {
    double room = ELBOW_ROOM * now->scale, apart = now->self.offset - ahead->offset;
    double side = fabs(apart) > room / 2 || now->bend == 0 ? (apart < 0 ? -1 : 1) : now->bend;
    double left = now->aim.high - ahead->offset, right = ahead->offset - now->aim.low;
    if ((side > 0 ? left : right) < 0.8 * room) {
        side = left > right ? 1 : -1;
    }
    // The racing line itself may already lead past.
    return ahead->offset + side * scalar_max(room, side * (now->aim.offset - ahead->offset));
}

static void choose_lane(const Racecraft *driver, const Situation *now, double wanted,
                        double *lane) {
    double scale = now->scale, offset = now->aim.offset, rate = DEFENDING_MOVE;
    const Neighbour *ahead = nearest(now, 1, 8 * scale + 1.5 * now->self.speed);
    const Neighbour *behind = nearest(now, -1, MIRRORS * scale);
    double closing = ahead ? now->self.speed - ahead->speed : 0;
    if (ahead && wanted > ahead->speed - scale &&
        ahead->gap < (7 + 4 * driver->attack) * scale + 1.5 * closing) {
        offset = passing_offset(now, ahead);
        rate = ATTACKING_MOVE;
    } else if (behind && behind->gap < -ALONGSIDE * scale &&
               fabs(now->aim.curvature) * scale < SHARP_BEND) {
        // It shuts the inside of the next bend, or on a straight moves across the other's nose.
        double cover = now->bend > 0   ? 0.6 * now->aim.high
                       : now->bend < 0 ? 0.6 * now->aim.low
                                       : behind->offset;
        offset = scalar_lerp(offset, cover, driver->defence);
    }
    offset = scalar_clamp(offset, now->aim.low, now->aim.high);
    *lane = scalar_approach(*lane, offset - now->aim.offset, rate * scale * TICK_SECONDS);
}

// A car alongside is always left its room.
static double leave_room(const Situation *now, double offset) {
    double room = ELBOW_ROOM * now->scale;
    for (const Neighbour *other = now->others; other < now->others + now->count; other++) {
        if (fabs(other->gap) < ALONGSIDE * now->scale) {
            offset = now->self.offset > other->offset ? scalar_max(offset, other->offset + room)
                                                      : scalar_min(offset, other->offset - room);
        }
    }
    return scalar_clamp(offset, now->aim.low, now->aim.high);
}

static double speed_in_traffic(const Situation *now, double wanted) {
    for (const Neighbour *other = now->others; other < now->others + now->count; other++) {
        if (other->gap > CAR_RADIUS * now->scale &&
            fabs(other->offset - now->self.offset) < 1.8 * CAR_RADIUS * now->scale) {
            wanted = scalar_min(wanted, positive_part(other->speed) +
                                            2 * (other->gap - CAR_LENGTH * now->scale));
        }
    }
    return scalar_max(wanted, CRAWL * now->scale);
}

// Through a long, hard bend with grip to slide against.
static bool wants_drift(const Racecraft *driver, const Situation *now) {
    double speed = now->self.speed;
    LinePoint soon = racing_line_at(driver->line, now->progress + 0.15 * speed);
    LinePoint later = racing_line_at(driver->line, now->progress + 0.5 * speed);
    double limit = 0.5 * driver->pilot.model->grip * now->scale * soon.grip;
    double least = scalar_min(fabs(soon.curvature), fabs(later.curvature));
    return soon.curvature * later.curvature > 0 && least * speed * speed > limit &&
           least * now->scale > 2 * SHARP_BEND && scalar_min(soon.grip, later.grip) > 0.5;
}

Driving racecraft_drive(const Racecraft *driver, const Car *car, Spot spot, double *lane) {
    Situation now = look_around(driver, car, spot);
    double wanted = speed_for_line(driver, &now) * driver->pilot.pace;
    choose_lane(driver, &now, wanted, lane);
    // With a car to catch, it brakes a little later.
    wanted *= nearest(&now, 1, MIRRORS * now.scale) ? 1 + 0.04 * driver->attack : 1;
    Vec2 aim = vec2_along(now.aim.center, now.aim.left, leave_room(&now, now.aim.offset + *lane));
    Pedals pedals = pilot_pursue(&driver->pilot, car, aim, speed_in_traffic(&now, wanted));
    // A slow driver is slow on the straights too, where it is easiest to pass.
    pedals.throttle = scalar_min(pedals.throttle, 0.1 + driver->pilot.pace);
    return (Driving){pedals, driver->drifts && wants_drift(driver, &now)};
}
