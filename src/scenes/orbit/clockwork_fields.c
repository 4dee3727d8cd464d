#include "scenes/orbit/clockwork_fields.h"

#include <string.h>

#define FASTEST_RING 3600.0

#define ON_HELP                                                                                    \
    "The name of a ring that carries it round, at whatever distance it starts from that ring's "   \
    "centre. Without such a ring it stays put."

static const Field ring_rows[] = {
    {KEY(RingKeys, name), AS_NAME, .help = "What others give as `on` to ride on it."},
    {KEY(RingKeys, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(RingKeys, radius), AS_RADIUS, .initial = {1.2}, .help = "The radius of its rim."},
    {KEY(RingKeys, spin), AS_NUMBER(-FASTEST_RING, FASTEST_RING, "°/s"), .role = FIELD_ROLE_SPIN,
     .initial = {140}, .essential = true,
     .help = "How fast it turns, whatever carries it; negative is clockwise."},
    {KEY(RingKeys, on), AS_CARRIER, .help = ON_HELP},
    {KEY(RingKeys, rail), .type = FIELD_BOOL,
     .help = "A rail only carries things: the rider flies through it."},
    {KEY(RingKeys, home), .type = FIELD_BOOL, .help = "Landing on it wins the level."},
    {KEY(RingKeys, fuse), AS_NUMBER(0, 3600, "s"),
     .help = "It throws the rider off after this long; 0 is never."},
    {KEY(RingKeys, boost), AS_NUMBER(1, 10, NULL), .initial = {1},
     .help = "Makes a slingshot, which throws the rider this many times faster than its rim."},
};
const FieldTable clockwork_ring_table = {"ring", TABLE_OF(RingKeys, ring_rows)};

static const Field star_rows[] = {
    {KEY(PieceKeys, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(PieceKeys, radius), AS_RADIUS, .initial = {0.3},
     .help = "The rider collects it by touching this circle."},
    {KEY(PieceKeys, on), AS_CARRIER, .help = ON_HELP},
    {KEY(PieceKeys, taken), .type = FIELD_BOOL, .of_run = true,
     .help = "It has been collected already."},
};
const FieldTable clockwork_star_table = {"star", TABLE_OF(PieceKeys, star_rows)};

static const Field hazard_rows[] = {
    {KEY(PieceKeys, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(PieceKeys, radius), AS_RADIUS, .initial = {0.25},
     .help = "Touching this circle costs a life."},
    {KEY(PieceKeys, on), AS_CARRIER, .help = ON_HELP},
};
const FieldTable clockwork_hazard_table = {"hazard", TABLE_OF(PieceKeys, hazard_rows)};

static const Field black_hole_rows[] = {
    {KEY(PieceKeys, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(PieceKeys, radius), AS_RADIUS, .initial = {0.35},
     .help = "Touching this circle costs a life."},
    {KEY(PieceKeys, pull), AS_NUMBER(0, 1e6, "m³/s²"), .initial = {8}, .essential = true,
     .help = "A rider in flight falls toward it at this over the square of the distance."},
    {KEY(PieceKeys, on), AS_CARRIER, .help = ON_HELP},
};
const FieldTable clockwork_black_hole_table = {"black hole", TABLE_OF(PieceKeys, black_hole_rows)};

static const Field wormhole_rows[] = {
    {KEY(WormholeKeys, from), AS_FIRST_END, .help = "One mouth."},
    {KEY(WormholeKeys, to), AS_SECOND_END, .initial = {4, 0}, .help = "The other mouth."},
    {KEY(WormholeKeys, radius), AS_LENGTH(LIMIT_RADIUS_MIN, LIMIT_RADIUS_MAX), .initial = {0.8},
     .help = "The radius of each mouth."},
};
const FieldTable clockwork_wormhole_table = {"wormhole", TABLE_OF(WormholeKeys, wormhole_rows)};

static const Field climb_rows[] = {
    {KEY(ClimbKeys, height), AS_INT(0, CLIMB_SUMMIT), .help = "The highest ring reached."},
    {KEY(ClimbKeys, score), AS_INT(0, CLIMB_MOST_POINTS), .help = "The points so far."},
    {KEY(ClimbKeys, chain), AS_INT(0, CLIMB_SUMMIT), .help = "Rings in a row left within a turn."},
    {KEY(ClimbKeys, longest_chain), AS_INT(0, CLIMB_SUMMIT), .help = "The longest such chain."},
    {KEY(ClimbKeys, risen), AS_NUMBER(-LIMIT_COORDINATE, LIMIT_COORDINATE, "m"),
     .help = "How far the fire has risen."},
    {KEY(ClimbKeys, taken), AS_INT(0, 65535),
     .help = "A bit for each nearby star that has been collected."},
    {KEY(ClimbKeys, reversed), AS_INT(0, 65535),
     .help = "A bit for each nearby ring that has been reversed."},
};
const FieldTable clockwork_climb_table = {"climb", TABLE_OF(ClimbKeys, climb_rows)};

static const Field rider_rows[] = {
    {KEY(RiderKeys, pos), AS_POSITION,
     .help = "Where it starts. At rest, it takes the nearest rim."},
    {KEY(RiderKeys, radius), AS_RADIUS, .initial = {0.16}, .help = "Its size."},
    {KEY(RiderKeys, vel), AS_VELOCITY, .help = "With a velocity, it starts in flight."},
    {KEY(RiderKeys, sight), AS_LENGTH(0, 1000), .initial = {2.5},
     .help = "The length of the dotted line that shows where it would fly."},
    {KEY(RiderKeys, held), AS_NUMBER(0, CLOCKWORK_LONGEST_TIME, "s"), .of_run = true,
     .help = "How long it has been on its ring, which counts against a fuse."},
    {OPTIONAL_KEY(RiderKeys, back), AS_POINT, .of_run = true,
     .help =
         "In flight, the point on a rim that it returns to after a miss; by default the nearest."},
};
const FieldTable clockwork_rider_table = {"rider", TABLE_OF(RiderKeys, rider_rows)};

static const Field goal_rows[] = {
    {KEY(GoalKeys, stars), AS_INT(0, CLOCKWORK_MOST_PIECES),
     .help = "How many stars must be collected before a home ring counts."},
    {KEY(GoalKeys, lives), AS_INT(1, 99), .initial = {3}, .essential = true,
     .help = "The level is lost after this many crashes or misses."},
    {KEY(GoalKeys, par), AS_NUMBER(0, CLOCKWORK_LONGEST_TIME, "s"), .initial = {30},
     .essential = true,
     .help = "Getting home earns one star, with every star collected two, and within this time "
             "as well three."},
    {KEY(GoalKeys, elapsed), AS_NUMBER(0, CLOCKWORK_LONGEST_TIME, "s"), .of_run = true,
     .help = "The time already on the clock."},
    {KEY(GoalKeys, endless), .type = FIELD_BOOL,
     .help = "Makes a climb without end, whose rings follow from the seed. It ends with the last "
             "life, and marks on its points give the stars."},
    GOAL_MARKS_ROW(GoalKeys),
    GOAL_WON_ROW(GoalKeys),
};
const FieldTable clockwork_goal_table = {"goal", TABLE_OF(GoalKeys, goal_rows)};

int clockwork_find_ring(const ClockworkKeys *keys, const char *name) {
    for (int i = 0; name && i < keys->rings.count; i++) {
        const char *own = clockwork_ring_keys(keys, i)->name;
        if (own && strcmp(own, name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool check_carriers(const ClockworkKeys *keys, Fault *fault) {
    int carriers[CLOCKWORK_MOST_RINGS];
    for (int i = 0; i < keys->rings.count; i++) {
        const RingKeys *ring = clockwork_ring_keys(keys, i);
        if (ring->name && clockwork_find_ring(keys, ring->name) != i) {
            return fault_set(fault, "rings", i, "another ring is already named \"%s\"", ring->name);
        }
        if (ring->home && ring->rail) {
            return fault_set(fault, "rings", i, "a rail catches nothing, so it cannot be home");
        }
        carriers[i] = clockwork_find_ring(keys, ring->on);
    }
    for (int i = 0; i < keys->rings.count; i++) {
        int above = carriers[i];
        for (int depth = 0; above >= 0 && depth < keys->rings.count; depth++) {
            if (above == i) {
                return fault_set(fault, "rings", i, "ring \"%s\" would ride on itself",
                                 clockwork_ring_keys(keys, i)->name);
            }
            above = carriers[above];
        }
    }
    return true;
}

Marks clockwork_marks(const ClockworkKeys *keys) {
    Marks own = {0};
    if (clockwork_is_endless(keys)) {
        marks_add(&own, 1, COUNTER_POINTS, 1);
        return goal_marks(&keys->goal.marks, &own);
    }
    if (keys->goal.stars > 0) {
        marks_add(&own, 1, COUNTER_PICKUPS, keys->goal.stars);
    }
    marks_add(&own, 2, COUNTER_PICKUPS, keys->stars.count);
    marks_add(&own, 3, COUNTER_PICKUPS, keys->stars.count);
    marks_add(&own, 3, COUNTER_SECONDS, keys->goal.par);
    return goal_marks(&keys->goal.marks, &own);
}

static bool check_climb(const ClockworkKeys *keys, Fault *fault) {
    if (keys->rings.count + keys->stars.count + keys->hazards.count + keys->black_holes.count +
            keys->wormholes.count >
        0) {
        return fault_set(
            fault, "goal", -1,
            "an endless climb makes its own rings, stars and hazards, so none may be listed");
    }
    if (!keys->has_rider) {
        return fault_set(fault, "goal", -1, "a level needs a \"rider\"");
    }
    return goal_check_marks(&keys->goal.marks, CLIMB_COUNTERS, fault);
}

bool clockwork_check(const ClockworkKeys *keys, Fault *fault) {
    if (clockwork_is_endless(keys)) {
        return check_climb(keys, fault);
    }
    bool can_catch = false, has_home = false;
    for (int i = 0; i < keys->rings.count; i++) {
        can_catch = can_catch || !clockwork_ring_keys(keys, i)->rail;
        has_home = has_home || clockwork_ring_keys(keys, i)->home;
    }
    if (keys->has_rider && !can_catch) {
        return fault_set(fault, "rider", -1, "the rider needs a ring that is not a rail");
    }
    if (keys->has_goal && !keys->has_rider) {
        return fault_set(fault, "goal", -1, "a level needs a \"rider\"");
    }
    if (keys->has_goal && !has_home) {
        return fault_set(fault, "goal", -1, "a level needs a ring with \"home\": true");
    }
    Marks marks = clockwork_marks(keys);
    double wanted = ceil(goal_target(&marks, COUNTER_PICKUPS));
    if (keys->has_goal && wanted > keys->stars.count) {
        return fault_set(fault, "goal", -1, "the goal asks for %.0f stars, but the scene has %d",
                         wanted, keys->stars.count);
    }
    return goal_check_marks(&keys->goal.marks, CLOCKWORK_COUNTERS, fault) &&
           check_carriers(keys, fault);
}
