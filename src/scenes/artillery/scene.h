// What the files of the artillery kind share: its records, its state and its hooks.
#pragma once

#include "scenes/artillery/battle.h"
#include "scenes/artillery/trace.h"
#include "sim/kind.h"

enum {
    MAX_SHOTS = 1024, // in the air at once
    MAX_AIR_CHANGES = 16384,
    MAX_TRACES = 12,
    FORECAST_TICKS = 60 * TICKS_PER_SECOND
};

#define AS_WIND AS_NUMBER(-LIMIT_SPEED, LIMIT_SPEED, "m/s")
#define AS_COORDINATE AS_LENGTH(-LIMIT_COORDINATE, LIMIT_COORDINATE)

typedef enum ArtilleryVerb {
    ARTILLERY_AIM,
    ARTILLERY_POWER,
    ARTILLERY_FIRE,
    ARTILLERY_CANNON,
    ARTILLERY_CLEAR,
    ARTILLERY_WEAPON, // from here on, for levels
    ARTILLERY_HILLS,
    ARTILLERY_PEOPLE,
    ARTILLERY_VERB_COUNT
} ArtilleryVerb;

typedef enum ArtilleryControl {
    CONTROL_FIRE,
    CONTROL_AIM_LEFT,
    CONTROL_AIM_RIGHT,
    CONTROL_MORE_POWER,
    CONTROL_LESS_POWER,
    CONTROL_WIND_LEFT,
    CONTROL_WIND_RIGHT,
    CONTROL_DRAG_AIM,
    CONTROL_DRAG_WIND,
    CONTROL_NEXT_MODEL,
    CONTROL_NEXT_CANNON,
    CONTROL_CLEAR,
    CONTROL_LAST_WEAPON,
    CONTROL_NEXT_WEAPON,
    CONTROL_NEW_HILLS,
    CONTROL_PEOPLE,
    CONTROL_FINE,
    CONTROL_CLICK_FIRE,
    ARTILLERY_CONTROL_COUNT
} ArtilleryControl;

typedef struct ArtillerySettings {
    int32_t model;
    Vec2 gravity;
    double wind, drag;
    int32_t lift, pace;
} ArtillerySettings;

// A shell in flight, as a scene file has it.
typedef struct SavedShell {
    Launch launch;
    Vec2 pos, vel;
    double ticks, apex;
} SavedShell;

typedef struct ArtilleryContent {
    List terrain; // of Vec2
    List cannons; // of Cannon
    int32_t active;
    List shells; // of SavedShell
    Goal goal;
    Hills hills;
    List tanks;   // of Tank
    List targets; // of Target
    Battle battle;
    bool has_goal, has_hills, has_battle;
} ArtilleryContent;

NO_PADDING_BEGIN
typedef struct Shot {
    Shell shell;
    Vec2 before;    // where it was a tick ago
    int64_t serial; // how many were fired before it
} Shot;

typedef struct AirChange {
    int64_t ticks; // that the last shot had flown
    Air air;
} AirChange;

// A flight can be any length, so the last shot's path is not kept. The report flies it again, from
// `first` and the changes of air.
typedef struct ArtilleryState {
    Shot last;
    Shell first;
    int64_t fired;
    int32_t shot_count, change_count;
    int32_t cannon_count, active;
} ArtilleryState;
NO_PADDING_END

typedef struct ArtilleryPicture {
    Study study; // of the last shot
    int32_t trace_count;
    int32_t fired_cannon; // -1 for none
    int64_t fired_tick;
    Box frame, frame_before;
    Box expected; // the room that the last shot should need
    double drift; // of the wind's streaks, in points
} ArtilleryPicture;

typedef struct Artillery {
    ArtilleryState *state;
    Cannon *cannons;
    Shot *shots; // those in the air, oldest first
    AirChange *changes;
    ArtilleryPicture *picture;
    Trace *traces; // oldest first
    Terrain terrain;
    Box home;           // the least that the camera shows
    double usual_power; // sets the scale of the aiming arrow

    // Only in a level, whose `terrain` is soft earth that was laid from `outline`.
    War *war;
    Target *targets;
    WarPicture *war_picture;
    Terrain outline;
} Artillery;

typedef struct ArtilleryController {
    double held[ARTILLERY_CONTROL_COUNT]; // seconds
    double wind_at_press;
    Vec2 wind_grip;    // where the drag began, in points from the cannon
    bool pressed_rack; // so the drag that follows does not aim
} ArtilleryController;

extern const char *const artillery_models[];
extern const FieldTable artillery_settings, artillery_content, artillery_shell_table,
    artillery_point_table;
extern const Verb artillery_verbs[ARTILLERY_VERB_COUNT];
extern const Control artillery_controls[ARTILLERY_CONTROL_COUNT];

static inline const Goal *artillery_goal(const Sim *sim) {
    return &((const ArtilleryContent *)sim->document->content)->goal;
}

// The cannon that the player commands now, or NULL.
static inline Cannon *artillery_cannon(const Artillery *scene) {
    if (scene->war) {
        Tank *tank = war_commanded(scene->war);
        return tank ? &tank->cannon : NULL;
    }
    return scene->state->cannon_count > 0 ? &scene->cannons[scene->state->active] : NULL;
}

// The last shot's trace, or NULL.
static inline const Trace *artillery_last_trace(const Artillery *scene) {
    int count = scene->picture->trace_count;
    return count > 0 && scene->traces[count - 1].serial == scene->state->last.serial
               ? &scene->traces[count - 1]
               : NULL;
}

// The length of the aiming arrow for each m/s of power.
static inline double artillery_points_per_power(const Artillery *scene) {
    return 110 / scene->usual_power;
}

static inline Vec2 shot_position(const Shot *shot, double blend) {
    return vec2_lerp(shot->before, shell_position(&shot->shell), blend);
}

static inline Box artillery_stage_in_world(const View *view, const Canvas *canvas) {
    return box_between(camera_to_world(&canvas->camera, view->stage.min),
                       camera_to_world(&canvas->camera, view->stage.max));
}

// The shell that this cannon would fire now.
Shell artillery_load(const Sim *sim, const Cannon *cannon);
void artillery_fire(Sim *sim, const Cannon *cannon);

bool artillery_check(const Document *document, Fault *fault);
void artillery_report_cannon(const Cannon *cannon, JsonWriter *json);
void artillery_report(const Sim *sim, JsonWriter *json);
bool artillery_capture(const Sim *sim, Document *document);
void artillery_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
bool artillery_offers_control(const Sim *sim, int control);
bool artillery_offers_slider(const Sim *sim, const Field *setting);

void framing_start(const Sim *sim, Artillery *scene);
void framing_step(const Artillery *scene);
Box artillery_frame(const Sim *sim, double blend);

void landscape_step(const Sim *sim);
void landscape_draw(const Sim *sim, const View *view, const Canvas *canvas);
void landscape_draw_wind_gauge(const Sim *sim, const View *view, const Canvas *canvas);

// Ends at `head`, which may lie a little short of the course's own.
void course_draw(const Course *course, Vec2 head, double points, Color color, const Canvas *canvas);

// With the aiming guide. The x-ray draws them itself, over its curves.
void artillery_draw_cannons(const Sim *sim, const View *view, const Canvas *canvas);
void artillery_draw(const Sim *sim, const View *view, const Canvas *canvas);
void artillery_hud(const Sim *sim, Hud *hud);
void artillery_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
