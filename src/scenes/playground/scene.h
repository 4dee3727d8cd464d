// The playground's records and its running scene.
#pragma once

#include "parts/lasers.h"
#include "parts/puzzle/conditions.h"
#include "parts/puzzle/plan.h"
#include "parts/wiring/follower.h"
#include "parts/wiring/wiring.h"

#define USUAL_DRAG 0.05

typedef struct PlaygroundSettings {
    ArenaSettings arena;
    double wind, drag, pace;
    bool has_drag;
    double gravitation;
} PlaygroundSettings;

typedef struct Goal {
    LevelGoal level;
    PuzzleGoal puzzle;
    int32_t shots, fired, drained;
} Goal;

typedef struct Content {
    ArenaContent arena;
    List carousels, lasers, cannons, emitters, drains;
    WiringContent wiring;
    Goal goal;
    bool has_goal;
} Content;

typedef struct Scene {
    Arena arena;
    Rides rides;
    Lasers lasers;
    Spouts cannons, emitters;
    Drains *drains;
    double *blown;  // picture: how far the air has moved
    int32_t *fired; // state, in a level: the shots of this try
    Wiring wiring;
    Conditions *conditions;
    Level level;
    Plan plan;
    Follower follow;
} Scene;

enum {
    VERB_FIRE = PLAN_VERB_COUNT,
    VERB_KEY
};

static inline const Goal *goal_of(const Sim *sim) {
    return &((const Content *)sim->document->content)->goal;
}

static inline double drag_in_use(const PlaygroundSettings *settings) {
    if (settings->has_drag) {
        return settings->drag;
    }
    return settings->wind != 0 ? USUAL_DRAG : 0;
}

// The player is choosing where parts go, and needs to see the whole scene.
static inline bool scene_is_building(const Scene *scene) {
    return level_is_waiting(&scene->level) && puzzle_has_parts(scene->plan.pieces.goal);
}
