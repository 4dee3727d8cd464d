// What the files of the laser kind share. Units are metres, seconds and degrees; all memory is the
// Store's. An asteroid is a ball of the world, with its health in its tag's value.
#pragma once

#include "parts/beam.h"
#include "physics/ray/circle.h"
#include "physics/world/world.h"
#include "scenes/laser/rock.h"
#include "scenes/laser/ship.h"
#include "sim/kind.h"

#define FULL_HEALTH 100.0
#define MOST_DESTROYED 1000000000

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

typedef enum LaserControl {
    LASER_SHOOT,
    LASER_SHOOT_AT,
    LASER_AHEAD,
    LASER_ASTERN,
    LASER_LEFT,
    LASER_RIGHT,
    LASER_SWITCH,
    LASER_CONTROL_COUNT
} LaserControl;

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
} Asteroid;

typedef struct LaserContent {
    Box wrap;
    bool has_wrap;
    int32_t destroyed;
    ShipRecord ship;
    List asteroids;
} LaserContent;

NO_PADDING_BEGIN
typedef struct ShotHit {
    Vec2 point;
    double distance;
    int32_t index; // when the shot was fired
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
    int64_t shots;
    int32_t hit_count, destroyed;
} LaserState;
NO_PADDING_END

typedef struct LaserPicture {
    Ship ship_before; // a tick ago, and on the same side of a wrapping edge
    Beams beams;
    Wrecks wrecks;
    CircleRoots first_hit; // of the last shot, if it hit anything
} LaserPicture;

typedef struct Laser {
    const LaserContent *content;
    World *world;
    LaserState *state;
    ShotHit *hits; // of the last shot, nearest first
    LaserPicture *picture;
    Box home; // holds the ship and the asteroids as they started
    // Scratch for a shot, with room for every asteroid.
    RayHit *crossings;
    bool *doomed;
    int *removals;
} Laser;

typedef struct LaserController {
    int64_t seen_tick;
    double pointer_idle; // seconds
    bool saw_pointer, follows_pointer;
} LaserController;

extern const char *const laser_beam_names[];
extern const FieldTable laser_settings_table, laser_content_table;
extern const Verb laser_verbs[LASER_VERB_COUNT];
extern const Control laser_controls[LASER_CONTROL_COUNT];

static inline int laser_asteroid_count(const Laser *laser) {
    return world_counts(laser->world).balls;
}

static inline Ink laser_beam_ink(const LaserSettings *settings) {
    return settings->beam == BEAM_PIERCE ? INK_PINK : INK_BEAM;
}

void laser_fire(Sim *sim);
void laser_report_shot(const Laser *laser, JsonWriter *json);

void laser_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
Box laser_frame(const Sim *sim, double blend);
void laser_draw(const Sim *sim, const View *view, const Canvas *canvas);
void laser_hud(const Sim *sim, Hud *hud);
void laser_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
