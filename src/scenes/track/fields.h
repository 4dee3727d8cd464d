// A track scene's records and actions. Units are metres, seconds and degrees.
#pragma once

#include "parts/goal.h"
#include "physics/track/lap.h"

enum {
    MOST_LAP_TIMES = 100000
};

typedef enum ResetMode {
    RESET_PROJECTED,
    RESET_WAYPOINT
} ResetMode;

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

typedef struct CarRecord {
    Racer racer;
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

typedef struct TrackContent {
    bool closed;
    double width;
    List waypoints; // of Waypoint
    CarRecord car;
    List obstacles, puddles, ice, boosts; // of Disc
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
    TRACK_VERB_COUNT
} TrackVerb;

extern const FieldTable track_settings_table, track_content_table;
extern const Verb track_verbs[TRACK_VERB_COUNT];

bool track_check(const Document *document, Fault *fault);
