// A laser scene's records and state. Units are metres, seconds and degrees; all memory is the
// Store's. An asteroid is a ball of the world, whose tag holds its type and its health, or
// for a lit mine the ticks that are left of its fuse.
#pragma once

#include "parts/beam.h"
#include "parts/light.h"
#include "parts/popups.h"
#include "physics/ray/circle.h"
#include "physics/world/world.h"
#include "scenes/laser/blasts.h"
#include "scenes/laser/fight_fields.h"
#include "scenes/laser/props.h"
#include "scenes/laser/ship.h"
#include "sim/kind.h"

#define FULL_HEALTH 100.0
#define FUSE_TICKS 10

typedef enum AsteroidType {
    TYPE_ROCK,
    TYPE_POD,
    TYPE_MINE,
    TYPE_CRYSTAL,
    TYPE_LIT_MINE, // in a file, a mine with a `fuse`
    TYPE_ENEMY     // in a file, one of `enemies`
} AsteroidType;

typedef enum BeamMode {
    BEAM_FIRST,
    BEAM_PIERCE
} BeamMode;

typedef enum LaserVerb {
    LASER_AIM,
    LASER_FIRE,
    LASER_BEAM,
    LASER_THROTTLE,
    LASER_STEER,
    LASER_VERB_COUNT
} LaserVerb;

typedef struct LaserSettings {
    double damage;
    double thrust, turn_rate, damping;
    int32_t beam;
    bool asteroid_collisions;
} LaserSettings;

typedef struct ShipRecord {
    Vec2 pos, vel;
    double angle, heading, spin, radius, throttle, steer;
    bool has_heading;
} ShipRecord;

typedef struct Asteroid {
    Vec2 pos, vel;
    double radius, health;
    int32_t type, fuse;
    bool has_fuse;
} Asteroid;

typedef struct Panel {
    Vec2 from, to;
    double spin;
} Panel;

typedef struct LaserContent {
    Box wrap;
    bool has_wrap;
    int32_t destroyed;
    ShipRecord ship;
    List asteroids, mirrors, shields;
    List enemies, bolts, power_ups;
    LaserGoal goal;
    Progress progress;
    Powers powers;
    bool has_goal, has_progress, has_powers;
} LaserContent;

NO_PADDING_BEGIN
typedef struct ShotHit {
    Vec2 point, direction;
    double distance; // along the whole path
    int32_t index;   // when the shot was fired
    int32_t id;
} ShotHit;

typedef struct Shot {
    Vec2 origin;
    double angle;
    int64_t tick;
} Shot;

typedef struct LaserState {
    Ship ship;
    Shot shot;
    Progress progress;
    int64_t shots;
    int32_t hit_count, destroyed;
} LaserState;

typedef struct Pilot {
    double facing;
    int32_t id; // of its ball
    int32_t type, age;
    int32_t unused; // in place of padding
} Pilot;

typedef struct FightState {
    Powers powers;
    int32_t pilot_count, bolt_count, power_up_count;
} FightState;
NO_PADDING_END

typedef struct Fight {
    FightState *state;
    Pilot *pilots;
    Bolt *bolts;
    PowerUp *power_ups;
} Fight;

typedef struct LaserPicture {
    Ship ship_before; // a tick ago, and on the same side of a wrapping edge
    Beams beams;
    Wrecks wrecks;
    Popups popups;
    Blasts blasts;
    int wounded; // the id of the enemy that was last hurt
    int64_t wounded_tick;
    bool is_wrecked;
    CircleRoots first_hit; // of the last shot, if it hit anything
} LaserPicture;

typedef struct Laser {
    const LaserContent *content;
    const LaserGoal *goal; // NULL outside a level
    bool has_mines;        // now or in a later wave
    World *world;
    LaserState *state;
    Fight *fight;  // NULL in a scene with no enemies or power-ups
    ShotHit *hits; // of the last shot, nearest first
    LaserPicture *picture;
    Box home; // holds the ship and the asteroids as they started
    // Scratch for a shot, with room for every asteroid.
    RayHit *crossings;
    bool *struck, *doomed;
    int *removals;
    int doomed_count;
} Laser;

static inline int laser_asteroid_count(const Laser *laser) {
    return world_counts(laser->world).balls;
}

static inline BeamMode laser_beam_mode(const Sim *sim) {
    bool is_charged = ((const Laser *)sim->scene)->state->progress.charges > 0;
    return is_charged ? BEAM_PIERCE : (BeamMode)((const LaserSettings *)sim->settings)->beam;
}

static inline Ink laser_beam_ink(const Sim *sim) {
    return laser_beam_mode(sim) == BEAM_PIERCE ? INK_PINK : INK_BEAM;
}

static inline int panels_count(const LaserContent *content) {
    return content->mirrors.count + content->shields.count;
}

static inline Powers laser_powers(const Laser *laser) {
    return laser->fight ? laser->fight->state->powers : (Powers){0};
}

// Whether it must be destroyed for a win.
static inline bool laser_is_target(int type) {
    return type == TYPE_ROCK || type == TYPE_ENEMY;
}

static inline int game_lives(const Laser *laser) {
    return int_max(
        laser->goal->lives + laser_powers(laser).lives - laser->state->progress.lives_lost, 0);
}

static inline bool game_keeps_score(const Sim *sim) {
    const LaserGoal *goal = ((const Laser *)sim->scene)->goal;
    return goal && !goal->has_shots && sim->core->status == STATUS_PLAYING;
}

int laser_count_type(const Laser *laser, AsteroidType type);
int laser_count_enemies(const Laser *laser);
int laser_count_targets(const Laser *laser);

// Where a point that has left a wrapping stage comes back.
Vec2 laser_wrap_into(Box stage, Vec2 point);

void laser_show_blast(const Sim *sim, Vec2 pos, double reach, Ink ink);

// Does nothing when the world is full.
void laser_add_asteroid(const Laser *laser, const Asteroid *asteroid);

// A pod, mine or crystal at the origin, whose radius is `size` times the ship's.
Asteroid laser_prop(const Laser *laser, AsteroidType type, double size);

// Bounces the ship off a point that moves at `vel`, and that it has come within `reach` of.
void laser_knock_ship(Sim *sim, Vec2 point, Vec2 vel, double reach);
