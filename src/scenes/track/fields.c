// The keys and actions of a track scene.
#include "scenes/track/fields.h"

#define MOST_WIDTH 10000.0
#define MOST_COUNT 1e9

#define AS_PEDAL AS_NUMBER(-1, 1, NULL)
#define AS_SECONDS AS_NUMBER(0, INFINITY, "s")
#define AS_DISTANCE AS_LENGTH(-INFINITY, INFINITY)
#define KEY_AT(Record, key, member) .name = #key, .offset = offsetof(Record, member)

static const char *const reset_names[] = {"projected", "waypoint", NULL};

static const Field settings_rows[] = {
    {KEY(TrackSettings, reset), AS_CHOICE(reset_names), .essential = true,
     .help = "Where a reset puts the car: on the nearest point of the stretch that it is on, or on "
             "that stretch's nearest waypoint, even one ahead."},
    {KEY(TrackSettings, auto_reset), .type = FIELD_BOOL, .initial = {1}, .essential = true,
     .help = "Resets the car when it is far off the road, sunk or stuck."},
    {KEY(TrackSettings, reset_keeps_speed), .type = FIELD_BOOL,
     .help = "A reset points the car's speed along the track instead of stopping it."},
    {KEY(TrackSettings, grip), AS_NUMBER(2, 100, "m/s²"), .initial = {23}, .slider = {4, 40, 1},
     .help = "The sideways acceleration that a full-size car's tyres bear on tarmac."},
    {KEY(TrackSettings, top_speed), AS_NUMBER(5, 150, "m/s"), .initial = {55},
     .slider = {10, 100, 1}, .help = "The speed at which a full-size car's engine gives no more."},
    {KEY(TrackSettings, rival_pace), AS_NUMBER(0.1, 1.2, NULL), .initial = {0.9},
     .slider = {0.4, 1.2, 0.05},
     .help = "The fastest rival's speed, as a share of the autopilot's."},
};
const FieldTable track_settings_table = {"track", TABLE_OF(TrackSettings, settings_rows)};

static const Field waypoint_rows[] = {
    {KEY(Waypoint, pos), AS_POSITION, .help = "A point of the centre line."},
    {OPTIONAL_KEY(Waypoint, right), AS_NUMBER(0, MOST_WIDTH, "m"), .role = FIELD_ROLE_RIGHT_WIDTH,
     .initial = {5}, .help = "The road's half-width on the driver's right."},
    {OPTIONAL_KEY(Waypoint, left), AS_NUMBER(0, MOST_WIDTH, "m"), .role = FIELD_ROLE_LEFT_WIDTH,
     .initial = {5}, .help = "The road's half-width on the driver's left."},
};
static const FieldTable waypoint_table = {"waypoint", TABLE_OF(Waypoint, waypoint_rows),
                                          .bare = true, .joined = JOINED_AS_PATH};

static const Field disc_rows[] = {
    {KEY(Disc, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(Disc, radius), AS_RADIUS, .initial = {1}, .help = "Its size."},
};
static const FieldTable obstacle_table = {"obstacle", TABLE_OF(Disc, disc_rows)};
static const FieldTable puddle_table = {"puddle", TABLE_OF(Disc, disc_rows)};
static const FieldTable ice_table = {"ice patch", TABLE_OF(Disc, disc_rows)};
static const FieldTable boost_table = {"boost pad", TABLE_OF(Disc, disc_rows)};

#define AS_MEDAL_TIME AS_NUMBER(0.01, 86400, "s"), .essential = true
#define AS_MEDAL_PLACE AS_NUMBER(1, MAX_CARS, NULL), .whole = true, .essential = true

static const Field time_rows[] = {
    {KEY(Medals, gold), AS_MEDAL_TIME, .initial = {60}, .help = "The time for three stars."},
    {KEY(Medals, silver), AS_MEDAL_TIME, .initial = {70}, .help = "The time for two stars."},
    {KEY(Medals, bronze), AS_MEDAL_TIME, .initial = {100},
     .help = "The time for one star. The level is lost once it has passed."},
};
static const FieldTable times_table = {"medal times", TABLE_OF(Medals, time_rows)};

static const Field place_rows[] = {
    {KEY(Medals, gold), AS_MEDAL_PLACE, .initial = {1}, .help = "The place for three stars."},
    {KEY(Medals, silver), AS_MEDAL_PLACE, .initial = {2}, .help = "The place for two stars."},
    {KEY(Medals, bronze), AS_MEDAL_PLACE, .initial = {3},
     .help = "The place for one star. The level is lost once rivals have taken it."},
};
static const FieldTable places_table = {"medal places", TABLE_OF(Medals, place_rows)};

static const Field goal_rows[] = {
    {KEY(TrackGoal, laps), AS_INT(1, 99), .initial = {1}, .essential = true,
     .help = "How many laps to drive. A stage has one."},
    {OPTIONAL_KEY(TrackGoal, times), AS_OBJECT(times_table),
     .help = "Makes it a time trial: the medals' times, for all the laps together."},
    {OPTIONAL_KEY(TrackGoal, places), AS_OBJECT(places_table),
     .help = "Makes it a race: the medals' places. With times too, a medal takes both."},
    GOAL_MARKS_ROW(TrackGoal),
    GOAL_WON_ROW(TrackGoal),
};
static const FieldTable goal_table = {"goal", TABLE_OF(TrackGoal, goal_rows)};

static const Field lap_rows[] = {
    {KEY(Lap, time), AS_SECONDS, .help = "How long it has taken so far."},
    {KEY(Lap, timed), .type = FIELD_BOOL, .help = "It began at the start line, so it can count."},
    {KEY(Lap, driven), AS_DISTANCE, .help = "How far along it the car has rightly come."},
    {KEY(Lap, sector), AS_INT(0, LAP_SECTORS - 1), .help = "How many sectors are done."},
    {KEY_AT(Lap, first_split, splits[0]), AS_SECONDS, .help = "The time at the end of sector 1."},
    {KEY_AT(Lap, second_split, splits[1]), AS_SECONDS, .help = "The time at the end of sector 2."},
    {KEY(Lap, turns), AS_INT(-1, 1), .help = "-1 behind its start line, and 1 past its end."},
    {KEY(Lap, rounds), AS_INT(-1, MOST_COUNT), .help = "The laps that count in a race's order."},
    {KEY(Lap, gain), AS_DISTANCE, .help = "The progress won by the present trip over the grass."},
    {KEY(Lap, cut), .type = FIELD_BOOL, .help = "It has a shortcut that is not yet mended."},
    {KEY(Lap, finished), .type = FIELD_BOOL, .help = "The car has finished an open stage."},
};
static const FieldTable lap_table = {"lap", TABLE_OF(Lap, lap_rows)};

static const Field trouble_rows[] = {
    {KEY(Trouble, far), AS_SECONDS, .help = "How long the car has been far off the road."},
    {KEY(Trouble, wet), AS_SECONDS, .help = "How long it has been in a puddle."},
    {KEY(Trouble, stuck), AS_SECONDS, .help = "How long it has had throttle without headway."},
    {KEY(Trouble, backward), AS_SECONDS, .help = "How long it has gone against the track."},
    {KEY(Trouble, anchor), AS_POINT, .help = "Where it last made headway."},
};
static const FieldTable trouble_table = {"trouble", TABLE_OF(Trouble, trouble_rows)};

#define CAR_KEY(key, member) KEY_AT(CarRecord, key, racer.member)
#define OPTIONAL_CAR_KEY(key)                                                                      \
    CAR_KEY(key, key), .optional = true, .given_at = offsetof(CarRecord, has_##key)

static const Field car_rows[] = {
    {CAR_KEY(pos, car.pos), AS_POSITION, .help = "Where its centre is."},
    {CAR_KEY(angle, car.angle), AS_ANGLE, .essential = true, .help = "Which way it faces."},
    {CAR_KEY(vel, car.vel), AS_VELOCITY, .essential = true, .help = "How it is moving."},
    {CAR_KEY(spin, car.spin), AS_SPIN, .help = "How fast it is turning."},
    {CAR_KEY(autopilot, autopilot), .type = FIELD_BOOL, .help = "The autopilot is driving."},
    {CAR_KEY(throttle, held.throttle), AS_PEDAL, .help = "The throttle being held."},
    {CAR_KEY(steer, held.steer), AS_PEDAL, .help = "The steering being held."},
    {CAR_KEY(wheel, car.wheel), AS_PEDAL, .of_run = true,
     .help = "How far the front wheels have turned."},
    {CAR_KEY(lane, lane), AS_LENGTH(-MOST_WIDTH, MOST_WIDTH), .of_run = true,
     .help = "How far left of the centre line the autopilot is heading."},
    {CAR_KEY(boost, boost), AS_SECONDS, .help = "How long a boost pad's push has left."},
    {CAR_KEY(finish, finish), AS_SECONDS,
     .help = "Its time for the whole level, once it has finished."},
    {OPTIONAL_KEY(CarRecord, progress), AS_LENGTH(0, INFINITY), .of_run = true,
     .help = "Says which stretch it is on, when that is not the nearest."},
    {CAR_KEY(laps, laps), AS_INT(0, MOST_COUNT), .of_run = true, .help = "The laps completed."},
    {CAR_KEY(resets, resets), AS_INT(0, MOST_COUNT), .of_run = true, .help = "The resets so far."},
    {CAR_KEY(wrong_way, wrong_way), .type = FIELD_BOOL, .of_run = true,
     .help = "The warning is showing."},
    {CAR_KEY(strayed, strayed), .type = FIELD_BOOL, .help = "It is on another stretch's road."},
    {CAR_KEY(assisted, assisted), .type = FIELD_BOOL, .of_run = true,
     .help = "This run can set no record."},
    {OPTIONAL_CAR_KEY(lap), AS_OBJECT(lap_table), .of_run = true,
     .help = "The lap under way, in a saved run."},
    {OPTIONAL_CAR_KEY(trouble), AS_OBJECT(trouble_table), .of_run = true,
     .help = "The clocks of the automatic reset and the wrong-way warning, in a saved run."},
};
static const FieldTable car_table = {"car", TABLE_OF(CarRecord, car_rows)};

static const Field lap_time_rows[] = {
    {KEY_AT(LapTime, first_split, ends[0]), AS_SECONDS, .help = "The time at the end of sector 1."},
    {KEY_AT(LapTime, second_split, ends[1]), AS_SECONDS,
     .help = "The time at the end of sector 2."},
    {KEY_AT(LapTime, time, ends[2]), AS_SECONDS, .help = "The time for the whole lap."},
};
static const FieldTable lap_time_table = {"lap time", TABLE_OF(LapTime, lap_time_rows)};

static const Field content_rows[] = {
    {OPTIONAL_KEY(TrackContent, goal), AS_GOAL(goal_table),
     .help = "Makes the scene a level: a time trial or a race, for medals."},
    {KEY(TrackContent, closed), .type = FIELD_BOOL, .role = FIELD_ROLE_CLOSED, .initial = {1},
     .essential = true,
     .help = "The last waypoint joins the first. Otherwise it is the finish of a stage."},
    {KEY(TrackContent, width), AS_NUMBER(0.001, MOST_WIDTH, "m"), .role = FIELD_ROLE_WIDTH,
     .initial = {10}, .essential = true,
     .help = "The road's full width, at waypoints that have none of their own."},
    {KEY(TrackContent, rivals), AS_INT(0, MAX_RIVALS),
     .help = "How many other cars race. They line up behind the start line; on a stage, ahead."},
    {KEY(TrackContent, countdown), AS_NUMBER(0, 60, "s"),
     .help = "How long the cars and the clock wait for the start."},
    {OPTIONAL_KEY(TrackContent, car_scale), AS_NUMBER(0.001, 100, NULL), .initial = {1},
     .help = "The cars' size and speed beside a real car's; by default 1, and less on a road "
             "narrower than 8 m."},
    {KEY(TrackContent, waypoints), AS_LIST(waypoint_table, LIMIT_POINTS), .essential = true,
     .help = "The centre line, as [x, y] or [x, y, right, left]. The start line is at the first."},
    {OPTIONAL_KEY(TrackContent, car), AS_OBJECT(car_table),
     .help = "The player's car; by default on the start line, facing along the track."},
    {KEY(TrackContent, obstacles), AS_LIST(obstacle_table, LIMIT_BALLS),
     .help = "Solid discs that cars bounce off."},
    {KEY(TrackContent, puddles), AS_LIST(puddle_table, LIMIT_BALLS),
     .help = "Water that slows a car, and sinks one that lingers."},
    {KEY(TrackContent, ice), AS_LIST(ice_table, LIMIT_BALLS),
     .help = "Patches with a third of the road's grip, for cornering and for braking."},
    {KEY(TrackContent, boosts), AS_LIST(boost_table, LIMIT_BALLS),
     .help = "Pads that give a car a second of extra push, while it has throttle."},
    {KEY(TrackContent, trees), .type = FIELD_BOOL,
     .help = "Draws woods, well away from the road. They are only scenery."},
    {KEY(TrackContent, rival_cars), AS_LIST(car_table, MAX_RIVALS), .of_run = true,
     .help = "Where the first rivals are, when not on the grid."},
    {KEY(TrackContent, lap_times), AS_LIST(lap_time_table, MOST_LAP_TIMES), .of_run = true,
     .help = "The player's completed laps, in a saved run."},
    {KEY(TrackContent, clock), AS_SECONDS, .of_run = true,
     .help = "The time since a level's start, in a saved run."},
    {OPTIONAL_KEY(TrackContent, record), AS_SECONDS, .of_run = true,
     .help = "The best lap driven without help, in a saved run."},
};
const FieldTable track_content_table = {"track", TABLE_OF(TrackContent, content_rows)};

const Verb track_verbs[TRACK_VERB_COUNT] = {
    [TRACK_THROTTLE] = {"throttle",
                        "Holds the throttle until it is changed.",
                        {{.name = "v", AS_PEDAL, .help = "Negative brakes, then reverses."}}},
    [TRACK_STEER] = {"steer",
                     "Holds the steering until it is changed.",
                     {{.name = "v", AS_PEDAL, .help = "Positive steers left."}}},
    [TRACK_RESET] = {.name = "reset", .help = "Puts the car back on the road."},
    [TRACK_REJOIN] = {.name = "rejoin",
                      .help = "Mends a shortcut: puts the car back where it left the road."},
    [TRACK_AUTOPILOT] = {"autopilot",
                         "Hands the car to the autopilot, or takes it back.",
                         {{.name = "state", .type = FIELD_BOOL, .help = "Whether it drives."}}},
    [TRACK_PLACE] = {"place",
                     "Drags the car in a straight line, over any obstacle, and leaves it at rest.",
                     {{.name = "pos", AS_POINT, .help = "Where to."},
                      {.name = "deg",
                       AS_ANGLE,
                       .optional = true,
                       .help = "Which way it then faces; by default as before."}}},
    [TRACK_HOLD] = {"hold",
                    "Keeps the camera still and the marshals away while the mouse has the car.",
                    {{.name = "state", .type = FIELD_BOOL, .help = "Whether the mouse has it."}}},
};

static bool is_in_order(const Medals *medals) {
    return medals->gold <= medals->silver && medals->silver <= medals->bronze;
}

// What makes no sense in a level's goal, or NULL.
static const char *goal_flaw(const TrackContent *content) {
    const TrackGoal *goal = &content->goal;
    if (content->waypoints.count == 0) {
        return "a level needs waypoints to race along";
    }
    if (!goal->has_times && !goal->has_places && goal->marks.count == 0) {
        return "give \"times\" for a time trial, or \"places\" for a race";
    }
    if (!content->closed && goal->laps > 1) {
        return "a stage is driven once, so its laps must be 1";
    }
    if (goal->has_times && !is_in_order(&goal->times)) {
        return "the times must not shorten from gold to silver to bronze";
    }
    if (goal->has_places && !is_in_order(&goal->places)) {
        return "the places must not improve from gold to silver to bronze";
    }
    if (goal->has_places && content->rivals == 0) {
        return "a race for places needs rivals";
    }
    return goal->has_places && goal->places.bronze > content->rivals + 1
               ? "bronze's place is beyond the last car: add rivals, or lower it"
               : NULL;
}

bool track_check(const Document *document, Fault *fault) {
    const TrackContent *content = document->content;
    const char *flaw = content->has_goal ? goal_flaw(content) : NULL;
    if (flaw) {
        return fault_set(fault, "goal", -1, "%s", flaw);
    }
    if (!goal_check_marks(&content->goal.marks, document->kind->counters, fault)) {
        return false;
    }
    if (content->rival_cars.count > content->rivals) {
        return fault_set(fault, "rival_cars", content->rivals, "there are only %d rivals",
                         content->rivals);
    }
    const Waypoint *waypoints = content->waypoints.items;
    for (int i = 1; i < content->waypoints.count; i++) {
        if (vec2_distance(waypoints[i].pos, waypoints[0].pos) > CENTERLINE_ROUNDING) {
            return true;
        }
    }
    return content->waypoints.count == 0 ||
           fault_set(fault, "waypoints", -1, "a track needs at least two different waypoints");
}
