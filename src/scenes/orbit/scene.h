// An orbit scene's records and state. Units are metres and degrees; all memory is the Store's.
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
typedef struct BallInfo {
    double radius;
    double distance; // from the pivot when that was last set, to measure drift against
    int64_t id;
} BallInfo;
NO_PADDING_END

typedef struct Orbit {
    OrbitState *state;
    Vec2 *offsets;
    BallInfo *info;
    Vec2 *before; // by id: the offset that the last turn started from
    Wake *wake;
    Ghost *ghost;
    Box home;             // holds every starting orbit
    double *rolled;       // how far the scene has turned in all; NULL without spirographs
    Clockwork *clockwork; // may be NULL, as may `ride`
    Ride *ride;
    Climb *climb; // NULL unless the level is endless
} Orbit;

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
