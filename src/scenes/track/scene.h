// What the files of the track kind share. Units are metres, seconds and degrees; all memory is the
// Store's.
#pragma once

#include "physics/track/rescue.h"
#include "physics/world/world.h"
#include "scenes/track/fields.h"
#include "scenes/track/ghost.h"
#include "scenes/track/road.h"
#include "scenes/track/skids.h"
#include "sim/kind.h"

// The index of the player's car; rivals follow.
#define PLAYER 0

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

typedef struct Shot {
    Vec2 center;
    double reach; // half its height
} Shot;

typedef struct TrackPicture {
    CarLook looks[MAX_CARS];
    Shot shot, last_shot;
} TrackPicture;

typedef struct Track {
    Course course;
    const TrackGoal *goal; // the document's, or NULL when this is no level
    Box bounds;            // of the centre line
    World *world;
    TrackState *state;
    Racer *racers;
    Racer starters[MAX_CARS]; // as they were at tick 0
    LapTime *lap_times;
    TrackPicture *picture;
    Ghost ghost;
    Skids skids;
} Track;

// Without waypoints the whole plane is tarmac, and there is no progress to keep.
static inline bool track_has_road(const Track *track) {
    return track->course.line.segments > 0;
}

// After the flag the autopilot brings the player's car home too.
static inline bool race_is_piloted(const Racer *racer) {
    return racer->autopilot || racer->finish > 0;
}

// grid.c
void *track_start(Sim *sim, Store *store);
bool track_capture(const Sim *sim, Document *document);

// race.c
void race_step(Sim *sim);
void race_note_help(Sim *sim, const Track *track); // tells a level what has helped the player
void race_place(Sim *sim, Vec2 pos, double angle);
void race_put(const Track *track, int index, Car car); // leaves its progress to the caller
Ball race_ball(const Track *track, const Car *car);
Traffic race_traffic(const Track *track, int except);
bool race_on_road(const Track *track, const Racer *racer);
int race_position(const Track *track, int index); // from 1

// medals.c
int medals_in_reach(const Track *track); // the most stars that the player can still win
const char *medals_name(int stars);
typedef struct Demand {
    char text[40];
} Demand;
Demand medals_demand(const TrackGoal *goal, int stars); // like "0:41.00" or "2nd"
void medals_judge(Sim *sim); // after each tick of a level in which the cars have moved

// timing.c
// Carries progress and laps along a car's straight move from `from` to where it now is.
void timing_follow(Sim *sim, int index, Vec2 from, double seconds);
void timing_jump(Sim *sim, int index, const Landing *landing);
void timing_add_lap(const Track *track, LapTime time);

// marshal.c
Landing marshal_landing(const Track *track, int index, ResetMode mode);
void marshal_reset(Sim *sim, int index);
void marshal_rejoin(Sim *sim, int index);
void marshal_watch(Sim *sim, int index, double throttle);

// camera.c
void track_camera_cut(const Track *track);
void track_camera_step(const Track *track);
void track_camera_find(const Track *track); // cuts if the car has jumped out of sight
Box track_frame(const Sim *sim, double blend);
Box track_overview(const Sim *sim);

// controls.c
typedef enum TrackControl {
    CONTROL_ACCELERATE,
    CONTROL_BRAKE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_RESET,
    CONTROL_AUTOPILOT,
    CONTROL_DRAG,
    CONTROL_MOUSE_BRAKE,
    CONTROL_RESET_MODE,
    TRACK_CONTROL_COUNT
} TrackControl;

typedef struct TrackController {
    bool dragging, moved;
    Vec2 grip; // from the pointer to the car
    // The best laps without help, over all tries. A first lap starts from rest, so it has its own.
    KeptLap first_lap, any_lap;
} TrackController;

extern const Control track_controls[TRACK_CONTROL_COUNT];
void track_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);

// draw.c, hud.c and xray.c
Car track_car_shown(const Track *track, int index, double blend);
void track_draw(const Sim *sim, const View *view, const Canvas *canvas);
void track_hud(const Sim *sim, Hud *hud);
Hum track_hum(const Sim *sim);
void track_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
