// A track scene's records and actions. Units are metres, seconds and degrees.
#pragma once

#include "parts/goal.h"
#include "physics/track/drift.h"
#include "physics/track/lap.h"

enum {
    MOST_LAP_TIMES = 100000,
    MOST_SECTIONS = 32,
    MOST_LATER_RACES = 7,
    MOST_POINTS = 1000
};

typedef enum ResetMode {
    RESET_PROJECTED,
    RESET_WAYPOINT
} ResetMode;

typedef enum LandscapeId {
    LANDSCAPE_PLAIN,
    LANDSCAPE_MEADOW,
    LANDSCAPE_AUTUMN,
    LANDSCAPE_MOUNTAIN,
    LANDSCAPE_DESERT,
    LANDSCAPE_ISLAND,
    LANDSCAPE_WINTER,
    LANDSCAPE_CITY,
    LANDSCAPE_BREAKFAST,
    LANDSCAPE_BILLIARDS,
    LANDSCAPE_COUNT
} LandscapeId;

typedef struct TrackSettings {
    int32_t reset;
    bool auto_reset, reset_keeps_speed;
    double grip, top_speed, rival_pace;
} TrackSettings;

NO_PADDING_BEGIN
// For how many seconds each kind of trouble has lasted.
typedef struct Trouble {
    double far, wet, stuck, backward;
    Vec2 anchor; // where the car was when it last made headway
} Trouble;

// A car and its race: state, and also the `car` key of a saved scene.
typedef struct Racer {
    Car car;
    Pedals held; // the player's
    Spot spot;
    Lap lap;
    Trouble trouble;
    double lane;   // the autopilot's
    double boost;  // seconds of it left
    double finish; // the level's clock as it took the flag, or 0
    int32_t laps, resets;
    int32_t ball; // its id in the world
    bool autopilot, wrong_way;
    bool strayed; // it is driving on another stretch's road
    bool assisted;
} Racer;
NO_PADDING_END

// The rest of a car's state, which stays zero in a scene that has none of the rules that use it.
typedef struct Entrant {
    Drift drift;
    double air, flight; // the seconds of a jump that are left, and of all of it
    double tow;         // the slipstream's pull, from 0 to 1
    int32_t points;     // in a championship or a duel
    int32_t place;      // in a championship's race, once that is over
    bool handbrake;
} Entrant;

// The state of a championship or a duel.
typedef struct Contest {
    int32_t race;   // from 0
    int32_t pause;  // ticks until the next start
    int32_t scorer; // the car that won a duel's last point
} Contest;

typedef struct CarRecord {
    Racer racer;
    Entrant entrant;
    double progress;
    bool has_progress, has_lap, has_trouble;
} CarRecord;

// A lap's time at the end of each sector.
typedef struct LapTime {
    double ends[LAP_SECTORS];
} LapTime;

// The worst result that wins each medal.
typedef struct Medals {
    double gold, silver, bronze;
} Medals;

typedef struct TrackGoal {
    int32_t laps;
    Medals times, places;
    List marks;
    bool has_times, has_places, won;
} TrackGoal;

typedef struct Patch {
    Disc disc;
    int32_t surface;
} Patch;

typedef struct RoadSection {
    Vec2 from, to;
    int32_t surface;
} RoadSection;

// Where one race is run.
typedef struct Venue {
    double width;
    List waypoints;                              // of Waypoint
    List obstacles, puddles, ice, boosts, ramps; // of Disc
    List patches;                                // of Patch
    List sections;                               // of RoadSection
    int32_t surface, verge, landscape;
} Venue;

typedef struct LaterRace {
    Venue venue;
    int32_t laps;
} LaterRace;

typedef struct Duel {
    int32_t points;
    double gap;
} Duel;

typedef struct TrackContent {
    bool closed;
    Venue venue;
    CarRecord car, second_car;
    List championship; // of LaterRace
    Duel duel;
    Contest contest;
    bool drifting, slipstream, racecraft;
    double run_off;
    bool has_second_car, has_duel, has_contest, has_run_off;
    int32_t rivals;
    List rival_cars; // of CarRecord
    List lap_times;  // of LapTime
    double countdown, car_scale, record, clock;
    TrackGoal goal;
    bool trees;
    bool has_car, has_car_scale, has_record, has_goal;
} TrackContent;

typedef enum TrackVerb {
    TRACK_THROTTLE,
    TRACK_STEER,
    TRACK_RESET,
    TRACK_REJOIN,
    TRACK_AUTOPILOT,
    TRACK_PLACE,
    TRACK_HOLD,
    TRACK_HANDBRAKE,
    TRACK_SECOND_THROTTLE,
    TRACK_SECOND_STEER,
    TRACK_SECOND_HANDBRAKE,
    TRACK_SECOND_RESET,
    TRACK_VERB_COUNT
} TrackVerb;

extern const FieldTable track_settings_table, track_content_table;
extern const Verb track_verbs[TRACK_VERB_COUNT];
