// An artillery scene's records and state.
#pragma once

#include "physics/body/body_world.h"
#include "scenes/artillery/forts.h"
#include "scenes/artillery/landings.h"
#include "scenes/artillery/match.h"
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
    ARTILLERY_DRIVE,
    ARTILLERY_BUY,
    ARTILLERY_READY,
    ARTILLERY_VERB_COUNT
} ArtilleryVerb;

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
    ArtilleryGoal goal;
    Hills hills;
    List tanks;         // of TankRecord
    List targets;       // of Target
    List forts;         // of Fort
    List blocks;        // of Block
    List first_terrain; // of Vec2
    BattleRecord battle;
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

typedef struct BlockWear {
    int32_t damage, fuse;
} BlockWear;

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
    ExactTrace reference; // of the last shot
    int32_t trace_count, landing_count;
    int32_t fired_cannon; // -1 for none
    int64_t fired_tick;
    Box frame, frame_before;
    Box field;    // of a level, as its round began
    Box expected; // the room that the last shot should need
    double drift; // of the wind's streaks, in points
} ArtilleryPicture;

typedef struct BlockShape {
    Vec2 sides;
    int32_t material;
} BlockShape;

typedef struct Blocks {
    BodyWorld *world; // NULL when the level has none
    int count;
    BlockShape *shapes;
    BlockWear *wear;
    Vec2 (*ground)[2]; // the ends of the segments that the world has
} Blocks;

typedef struct Artillery {
    ArtilleryState *state;
    Cannon *cannons;
    Shot *shots; // those in the air, oldest first
    AirChange *changes;
    ArtilleryPicture *picture;
    Trace *traces;     // oldest first
    Landing *landings; // in the order of landing
    Terrain terrain;
    Box home;           // the least that the camera shows
    double usual_power; // sets the scale of the aiming arrow

    // Only in a level, whose `terrain` is soft earth that was laid from `outline`.
    Match *match;
    MatchExtras *extras;
    Target *targets;
    Blocks blocks;
    MatchPicture *match_picture;
    Terrain outline;
    Terrain first_outline; // for later rounds; it differs from `outline` in a saved match
    Random after_hills;    // the scene's random numbers, once the file's hills were dealt
} Artillery;

static inline const ArtilleryGoal *artillery_goal(const Sim *sim) {
    return &((const ArtilleryContent *)sim->document->content)->goal;
}

static inline Kit *artillery_kit(const Artillery *scene, const Tank *tank) {
    return &scene->extras->kits[tank - scene->match->tanks];
}

// A saved match has its hills in its terrain already.
static inline bool artillery_deals_hills(const ArtilleryContent *content) {
    return content->has_hills && content->first_terrain.count == 0;
}

// Where a level's pieces can be: over its terrain, and well within range.
static inline Box artillery_field(const Artillery *scene) {
    const Terrain *outline = &scene->outline;
    double reach = LIMIT_COORDINATE - MOST_BLOCK_SIDE;
    return (Box){{outline->points[1].x, -reach}, {outline->points[outline->count - 2].x, reach}};
}

// Luck follows from the seed and a number, such as the turn's, so a saved battle has the same.
static inline Random artillery_luck(const Sim *sim, int64_t number) {
    return random_seeded(hash_mix((uint64_t)(int64_t)sim->document->head.seed) + (uint64_t)number);
}

static inline void artillery_pay(const Sim *sim, Kit *kit, int coins) {
    kit->coins = artillery_goal(sim)->shop ? int_min(kit->coins + coins, MOST_COINS) : kit->coins;
}

static inline void artillery_effect(const Sim *sim, Effect effect) {
    Effects *effects = &((const Artillery *)sim->scene)->match_picture->effects;
    effect.tick = sim->core->tick;
    effects->recent[effects->total++ % EFFECT_HISTORY] = effect;
}

// The cannon that the player commands now, or NULL.
static inline Cannon *artillery_cannon(const Artillery *scene) {
    if (scene->match) {
        Tank *tank = match_commanded(scene->match);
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
