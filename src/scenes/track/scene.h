// A track scene's state. Units are metres, seconds and degrees; all memory is the
// Store's.
#pragma once

#include "physics/track/racing_line.h"
#include "physics/track/rescue.h"
#include "physics/world/world.h"
#include "scenes/track/dust.h"
#include "scenes/track/fields.h"
#include "scenes/track/ghost.h"
#include "scenes/track/skids.h"
#include "sim/kind.h"

// The index of the player's car; rivals follow, or in a duel the second player's.
#define PLAYER 0
#define SECOND_PLAYER 1

// How long a boost pad's push lasts.
#define BOOST_SECONDS 1.0

// How long a car may be in a puddle before it has sunk.
#define SINK_SECONDS 1.5

NO_PADDING_BEGIN
typedef struct TrackState {
    double record; // the best lap without help, or 0
    double clock;  // since a level's start
    int32_t lap_count;
    int32_t best_lap; // an index into the lap times, or -1
    int32_t wait;     // ticks until the start
    int32_t cars;
    int32_t held; // the mouse has the car: the camera must not slide, nor a reset snatch it
    int32_t idle; // a level waits for the player's first throttle
} TrackState;
NO_PADDING_END

// How a car looks beyond its state.
typedef struct CarLook {
    Vec2 pos;     // a tick ago
    double angle; // a tick ago
    Pedals pedals;
    double slide;
    Surface surface;
} CarLook;

typedef struct CameraShot {
    Vec2 center;
    double reach; // half its height
} CameraShot;

typedef struct TrackPicture {
    CarLook looks[MAX_CARS];
    CameraShot shot, last_shot;
    double final_clock; // as the level was lost
    int64_t go_until;   // the tick at which "Go!" is taken down
} TrackPicture;

// One race. Those of a championship lie in an array, and share the state of the cars.
typedef struct Track {
    const TrackContent *content;
    Course course;
    RacingLine racing_line; // only with racecraft
    LandscapeId landscape;
    int laps;
    const TrackGoal *goal; // the document's, or NULL when this is no level
    Marks marks;
    Box bounds; // of the centre line
    World *world;
    TrackState *state;
    Racer *racers;
    Entrant *entrants;
    Contest *contest;
    Racer starters[MAX_CARS]; // as they were at tick 0
    LapTime *lap_times;
    TrackPicture *picture;
    Ghost ghost;
    Skids skids;
    Dust dust;
} Track;

// The race that is being run.
static inline const Track *track_of(const Sim *sim) {
    const Track *first = sim->scene;
    return first + first->contest->race;
}

static inline bool track_is_championship(const Track *track) {
    return track->content->championship.count > 0;
}

// Only on a single circuit, with a single player, is there a lap to beat.
static inline bool track_has_ghost(const Track *track) {
    return !track_is_championship(track) && !track->content->has_duel;
}

// Without waypoints the whole plane is tarmac, and there is no progress to keep.
static inline bool track_has_road(const Track *track) {
    return track->course.line.segments > 0;
}

// After the flag the autopilot brings the player's car home too.
static inline bool race_is_piloted(const Racer *racer) {
    return racer->autopilot || racer->finish > 0;
}
