// The keys and actions of a track scene.
#include "scenes/track/fields.h"

#define MOST_WIDTH 10000.0
#define MOST_COUNT 1e9
#define MOST_RAMPS 1000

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

static const Field ramp_rows[] = {
    {KEY(Disc, pos), AS_POSITION, .help = "Where its centre is. It faces along the road."},
    {KEY(Disc, radius), AS_RADIUS, .initial = {4}, .help = "Half its width."},
};
static const FieldTable ramp_table = {"ramp", TABLE_OF(Disc, ramp_rows)};

// In the order of Surface and of LandscapeId.
static const char *const surface_names[] = {"tarmac", "gravel", "packed_snow", "ice", "oil",
                                            "grass",  "sand",   "snow",        NULL};
static const char *const landscape_names[] = {"plain",     "meadow",    "autumn", "mountain",
                                              "desert",    "island",    "winter", "city",
                                              "breakfast", "billiards", NULL};

#define AS_SURFACE(usual) AS_CHOICE(surface_names), .initial = {usual}

static const Field patch_rows[] = {
    {KEY_AT(Patch, pos, disc.pos), AS_POSITION, .help = "Where its centre is."},
    {KEY_AT(Patch, radius, disc.radius), AS_RADIUS, .initial = {3}, .help = "Its size."},
    {KEY(Patch, surface), AS_SURFACE(SURFACE_SAND), .essential = true,
     .help = "What it is made of."},
};
static const FieldTable patch_table = {"patch", TABLE_OF(Patch, patch_rows)};

static const Field section_rows[] = {
    {KEY(RoadSection, from), AS_FIRST_END,
     .help = "It begins at the road's nearest point to this."},
    {KEY(RoadSection, to), AS_SECOND_END,
     .help = "It runs with the traffic to the road's nearest point to this."},
    {KEY(RoadSection, surface), AS_SURFACE(SURFACE_GRAVEL), .essential = true,
     .help = "What it is made of."},
};
static const FieldTable section_table = {"road section", TABLE_OF(RoadSection, section_rows)};

// The keys of a record's Venue.
#define VENUE_KEY(Record, key) KEY_AT(Record, key, venue.key)
#define WIDTH_ROW(Record)                                                                          \
    {                                                                                              \
        VENUE_KEY(Record, width), AS_NUMBER(0.001, MOST_WIDTH, "m"),                               \
            .role = FIELD_ROLE_WIDTH, .initial = {10}, .essential = true,                          \
            .help = "The road's full width, at waypoints that have none of their own."             \
    }
#define WAYPOINTS_ROW(Record)                                                                      \
    {                                                                                              \
        VENUE_KEY(Record, waypoints), AS_LIST(waypoint_table, LIMIT_POINTS),                       \
            .essential = true,                                                                     \
            .help = "The centre line, as [x, y] or [x, y, right, left]. The start line is at the " \
                    "first."                                                                       \
    }
// clang-format off
#define GROUND_ROWS(Record)                                                                        \
    {VENUE_KEY(Record, landscape), AS_CHOICE(landscape_names),                                     \
     .help = "How the land, the road and what stands beside it look. It changes no rule."},        \
    {VENUE_KEY(Record, surface), AS_SURFACE(SURFACE_TARMAC), .help = "What the road is made of."}, \
    {VENUE_KEY(Record, verge), AS_SURFACE(SURFACE_GRASS), .help = "What lies beside the road."}
#define THING_ROWS(Record)                                                                         \
    {VENUE_KEY(Record, obstacles), AS_LIST(obstacle_table, LIMIT_BALLS),                           \
     .help = "Solid discs that cars bounce off."},                                                 \
    {VENUE_KEY(Record, puddles), AS_LIST(puddle_table, LIMIT_BALLS),                               \
     .help = "Water that slows a car, and sinks one that lingers."},                               \
    {VENUE_KEY(Record, ice), AS_LIST(ice_table, LIMIT_BALLS),                                      \
     .help = "Patches with a third of the road's grip, for cornering and for braking."},           \
    {VENUE_KEY(Record, boosts), AS_LIST(boost_table, LIMIT_BALLS),                                 \
     .help = "Pads that give a car a second of extra push, while it has throttle."},               \
    {VENUE_KEY(Record, ramps), AS_LIST(ramp_table, MOST_RAMPS),                                    \
     .help = "They throw a car over water and bad ground. It cannot steer in the air."},           \
    {VENUE_KEY(Record, patches), AS_LIST(patch_table, LIMIT_BALLS),                                \
     .help = "Discs of another surface, such as oil or sand, on the road or off it."},             \
    {VENUE_KEY(Record, sections), AS_LIST(section_table, MOST_SECTIONS),                           \
     .help = "Lengths of road with another surface. A later one covers an earlier."}
// clang-format on

static const Field race_rows[] = {
    {KEY(LaterRace, laps), AS_INT(1, 99), .initial = {1}, .essential = true,
     .help = "How many laps to drive."},
    WIDTH_ROW(LaterRace),
    GROUND_ROWS(LaterRace),
    WAYPOINTS_ROW(LaterRace),
    THING_ROWS(LaterRace),
};
static const FieldTable race_table = {"race", TABLE_OF(LaterRace, race_rows), .no_default = true};

static const Field duel_rows[] = {
    {KEY(Duel, points), AS_INT(1, 9), .initial = {4}, .essential = true,
     .help = "How many win the match."},
    {KEY(Duel, gap), AS_NUMBER(10, 200, "m"), .initial = {40},
     .help = "The distance between two full-size cars that wins the leader a point."},
};
static const FieldTable duel_table = {"duel", TABLE_OF(Duel, duel_rows)};

static const Field contest_rows[] = {
    {KEY(Contest, race), AS_INT(0, MOST_LATER_RACES),
     .help = "How many of the championship's races are over."},
    {KEY(Contest, pause), AS_INT(0, 3600), .help = "The ticks until the cars line up again."},
    {KEY(Contest, scorer), AS_INT(0, 1),
     .help = "The player who won the duel's last point, from 0."},
};
static const FieldTable contest_table = {"contest", TABLE_OF(Contest, contest_rows)};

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
#define ENTRANT_KEY(key, member) KEY_AT(CarRecord, key, entrant.member), .of_run = true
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
    {ENTRANT_KEY(handbrake, handbrake), .type = FIELD_BOOL, .help = "The handbrake is being held."},
    {ENTRANT_KEY(drift, drift.amount), AS_NUMBER(0, 1, NULL),
     .help = "How far its tail has broken away."},
    {ENTRANT_KEY(charge, drift.charge), AS_NUMBER(0, DRIFT_LARGE_CHARGE, "s"),
     .help = "How long this drift has been sideways."},
    {ENTRANT_KEY(air, air), AS_NUMBER(0, 2, "s"), .help = "How long its jump has left."},
    {ENTRANT_KEY(flight, flight), AS_NUMBER(0, 2, "s"), .help = "How long all of that jump takes."},
    {ENTRANT_KEY(tow, tow), AS_NUMBER(0, 1, NULL), .help = "How strongly a slipstream pulls it."},
    {ENTRANT_KEY(points, points), AS_INT(0, MOST_POINTS),
     .help = "Its points in a championship or a duel."},
    {ENTRANT_KEY(place, place), AS_INT(0, MAX_CARS),
     .help = "Its place in a championship's race that has just ended."},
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
    WIDTH_ROW(TrackContent),
    GROUND_ROWS(TrackContent),
    {KEY(TrackContent, rivals), AS_INT(0, MAX_RIVALS),
     .help = "How many other cars race. They line up behind the start line; on a stage, ahead."},
    {KEY(TrackContent, countdown), AS_NUMBER(0, 60, "s"),
     .help = "How long the cars and the clock wait for the start."},
    {OPTIONAL_KEY(TrackContent, car_scale), AS_NUMBER(0.001, 100, NULL), .initial = {1},
     .help = "The cars' size and speed beside a real car's; by default 1, and less on a road "
             "narrower than 8 m."},
    {KEY(TrackContent, drifting), .type = FIELD_BOOL,
     .help = "Gives the cars a handbrake. A long drift earns a boost."},
    {KEY(TrackContent, racecraft), .type = FIELD_BOOL,
     .help = "Rivals and the autopilot take the racing line, overtake and defend."},
    {KEY(TrackContent, slipstream), .type = FIELD_BOOL,
     .help = "A car close behind another is pulled along."},
    {OPTIONAL_KEY(TrackContent, run_off), AS_NUMBER(1, 1000, "m"), .initial = {24},
     .help = "How far a full-size car may run wide, on ever heavier ground, before a reset. One "
             "that is heading back is left alone."},
    {OPTIONAL_KEY(TrackContent, duel), AS_OBJECT(duel_table),
     .help = "Makes it a match for two players: whoever leaves the other behind wins a point."},
    WAYPOINTS_ROW(TrackContent),
    {OPTIONAL_KEY(TrackContent, car), AS_OBJECT(car_table),
     .help = "The player's car; by default on the start line, facing along the track."},
    {OPTIONAL_KEY(TrackContent, second_car), AS_OBJECT(car_table), .of_run = true,
     .help = "The second player's car in a duel, when not on the grid."},
    THING_ROWS(TrackContent),
    {KEY(TrackContent, championship), AS_LIST(race_table, MOST_LATER_RACES),
     .help = "The races that follow this one. Each gives points, and the goal's places are those "
             "of the final standings."},
    {OPTIONAL_KEY(TrackContent, contest), AS_OBJECT(contest_table), .of_run = true,
     .help = "How far a championship or a duel has come, in a saved run."},
    {KEY(TrackContent, trees), .type = FIELD_BOOL,
     .help =
         "Draws woods, well away from the road. They are only scenery, for the plain landscape."},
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
    [TRACK_HANDBRAKE] = {"handbrake",
                         "Pulls the handbrake or lets it go, in a scene with drifting.",
                         {{.name = "state", .type = FIELD_BOOL, .help = "Whether it is pulled."}}},
    [TRACK_SECOND_THROTTLE] =
        {"second_throttle",
         "The second player's throttle, in a duel.",
         {{.name = "v", AS_PEDAL, .help = "Negative brakes, then reverses."}}},
    [TRACK_SECOND_STEER] = {"second_steer",
                            "The second player's steering.",
                            {{.name = "v", AS_PEDAL, .help = "Positive steers left."}}},
    [TRACK_SECOND_HANDBRAKE] =
        {"second_handbrake",
         "The second player's handbrake.",
         {{.name = "state", .type = FIELD_BOOL, .help = "Whether it is pulled."}}},
    [TRACK_SECOND_RESET] = {.name = "second_reset",
                            .help = "Puts the second player's car back on the road."},
};
