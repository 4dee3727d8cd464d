// What the files of the orbit kind share. Units are metres and degrees; all memory is the Store's.
#pragma once

#include "scenes/orbit/ghost.h"
#include "scenes/orbit/wake.h"
#include "sim/kind.h"

typedef enum OrbitMethod {
    ORBIT_ROTATION,
    ORBIT_TRIG,
    ORBIT_METHOD_COUNT
} OrbitMethod;

typedef enum OrbitVerb {
    ORBIT_TURN,
    ORBIT_METHOD,
    ORBIT_VERB_COUNT
} OrbitVerb;

typedef enum OrbitControl {
    ORBIT_SWITCH,
    ORBIT_FORWARD,
    ORBIT_BACK,
    ORBIT_FASTER,
    ORBIT_SLOWER,
    ORBIT_GRAB,
    ORBIT_CENTER_UP,
    ORBIT_CENTER_LEFT,
    ORBIT_CENTER_DOWN,
    ORBIT_CENTER_RIGHT,
    ORBIT_FEWER_DIGITS,
    ORBIT_MORE_DIGITS,
    ORBIT_CONTROL_COUNT
} OrbitControl;

typedef struct OrbitSettings {
    Vec2 center;
    double speed, step, trail;
    int32_t method, ghost_digits;
    bool spokes, buttons;
} OrbitSettings;

typedef struct OrbitBall {
    Vec2 pos;
    double radius;
    Color color;
    bool has_color;
} OrbitBall;

typedef struct OrbitContent {
    List balls;
} OrbitContent;

NO_PADDING_BEGIN
typedef struct OrbitState {
    Vec2 pivot;            // what the offsets are measured from: the centre at the last turn
    double reach;          // the longest offset
    double shared_degrees; // the turn that `shared` was found for
    Rotation shared;
    int64_t calls[ORBIT_METHOD_COUNT], last_calls;
    int32_t count;
    int32_t has_turned;
} OrbitState;

// All of a ball but its offset, kept apart so that a tick streams through offsets alone.
typedef struct Rider {
    double radius;
    double distance; // from the pivot when that was last set, to measure drift against
    int64_t id;
} Rider;
NO_PADDING_END

typedef struct Orbit {
    OrbitState *state;
    Vec2 *offsets;
    Rider *riders;
    Wake *wake;
    Ghost *ghost;
    Box home; // holds every starting orbit
} Orbit;

typedef struct OrbitController {
    bool dragging;
    Vec2 grip; // from the pointer to the centre
    bool over_hub, over_button[2], holds_button[2];
} OrbitController;

extern const char *const orbit_method_names[];
extern const FieldTable orbit_settings_table, orbit_content_table;
extern const Verb orbit_verbs[ORBIT_VERB_COUNT];
extern const Control orbit_controls[ORBIT_CONTROL_COUNT];

// The ball as the scene file gave it.
const OrbitBall *orbit_source(const Sim *sim, int index);

// The index of the ball that was last clicked, or -1.
int orbit_selected(const Orbit *orbit, const View *view);

// Button 0 steps forward, and button 1 back.
Box orbit_button(const Orbit *orbit, int button);

void orbit_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
Box orbit_frame(const Sim *sim, double blend);
void orbit_draw(const Sim *sim, const View *view, const Canvas *canvas);
void orbit_hud(const Sim *sim, Hud *hud);
void orbit_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
