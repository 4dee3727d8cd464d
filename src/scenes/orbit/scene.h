// What the files of the orbit kind share. Units are metres and degrees; all memory is the Store's.
#pragma once

#include "scenes/orbit/ghost.h"
#include "scenes/orbit/level.h"
#include "scenes/orbit/spirograph.h"
#include "scenes/orbit/wake.h"
#include "sim/kind.h"

enum {
    // For the x-ray, a turn notes where the balls with ids below this were. Noting all of a crowd
    // would double the cost of its tick.
    ORBIT_WATCHED = 512
};

typedef enum OrbitMethod {
    ORBIT_ROTATION,
    ORBIT_TRIG,
    ORBIT_METHOD_COUNT
} OrbitMethod;

typedef enum OrbitVerb {
    ORBIT_TURN,
    ORBIT_METHOD,
    ORBIT_RELEASE,
    ORBIT_REVERSE,
    ORBIT_RECALL,
    ORBIT_VERB_COUNT
} OrbitVerb;

typedef enum OrbitControl {
    ORBIT_LET_GO,
    ORBIT_TURN_BACK,
    ORBIT_GIVE_UP,
    ORBIT_PENS,
    ORBIT_FEWER_TEETH,
    ORBIT_MORE_TEETH,
    ORBIT_PEN_IN,
    ORBIT_PEN_OUT,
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
    double speed, step, trail, pen_reach;
    int32_t method, ghost_digits, wheel_teeth, pens;
    bool spokes, buttons;
} OrbitSettings;

typedef struct OrbitBall {
    Vec2 pos;
    double radius;
    Color color;
    bool has_color;
} OrbitBall;

typedef struct OrbitContent {
    List balls, spirographs;
    ClockworkKeys clockwork;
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
typedef struct BallFacts {
    double radius;
    double distance; // from the pivot when that was last set, to measure drift against
    int64_t id;
} BallFacts;
NO_PADDING_END

typedef struct Orbit {
    OrbitState *state;
    Vec2 *offsets;
    BallFacts *facts;
    Vec2 *before; // by id: the offset that the last turn started from
    Wake *wake;
    Ghost *ghost;
    Box home;             // holds every starting orbit
    double *rolled;       // how far the scene has turned in all; NULL without spirographs
    Clockwork *clockwork; // may be NULL, as may `ride`
    Ride *ride;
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

static inline Wheel orbit_wheel(const OrbitSettings *settings) {
    return (Wheel){settings->wheel_teeth, settings->pens, settings->pen_reach};
}

static inline const List *orbit_spirographs(const Sim *sim) {
    return &((const OrbitContent *)sim->document->content)->spirographs;
}

static inline const Spirograph *orbit_spirograph(const Sim *sim, int index) {
    return list_at(orbit_spirographs(sim), index, sizeof(Spirograph));
}

// How far a spirograph's wheel has gone, `blend` of the way through this tick.
double orbit_rolled(const Sim *sim, int index, double blend);

// Whether the scene is about its balls: it has some, or nothing else.
bool orbit_shows_balls(const Sim *sim);

// The index of the ball that was last clicked, or -1.
int orbit_selected(const Orbit *orbit, const View *view);

// Button 0 steps forward, and button 1 back.
Box orbit_button(const Orbit *orbit, int button);

void orbit_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
bool orbit_offers_control(const Sim *sim, int control);
bool orbit_offers_slider(const Sim *sim, const Field *setting);
Box orbit_frame(const Sim *sim, double blend);
void orbit_draw(const Sim *sim, const View *view, const Canvas *canvas);
void orbit_hud(const Sim *sim, Hud *hud);
void orbit_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
