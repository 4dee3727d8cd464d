// What the files of the laser kind share. Units are metres, seconds and degrees; all memory is the
// Store's. An asteroid is a ball of the world, whose tag holds its type and its health, or
// for a lit mine the ticks that are left of its fuse.
#pragma once

#include "parts/beam.h"
#include "parts/light.h"
#include "physics/ray/circle.h"
#include "physics/world/world.h"
#include "scenes/laser/goal.h"
#include "scenes/laser/ship.h"
#include "scenes/laser/trinkets.h"
#include "sim/kind.h"

#define FULL_HEALTH 100.0
#define FUSE_TICKS 10

typedef enum AsteroidType {
    TYPE_ROCK,
    TYPE_POD,
    TYPE_MINE,
    TYPE_CRYSTAL,
    TYPE_LIT_MINE // in a file, a mine with a `fuse`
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

typedef enum LaserControl {
    LASER_SHOOT,
    LASER_SHOOT_AT,
    LASER_AHEAD,
    LASER_ASTERN,
    LASER_LEFT,
    LASER_RIGHT,
    LASER_SWITCH,
    LASER_FINE,
    LASER_GUN_UP,
    LASER_GUN_DOWN,
    LASER_GUN_LEFT,
    LASER_GUN_RIGHT,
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
    Goal goal;
    Progress progress;
    bool has_goal, has_progress;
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
NO_PADDING_END

typedef struct LaserPicture {
    Ship ship_before; // a tick ago, and on the same side of a wrapping edge
    Beams beams;
    Wrecks wrecks;
    Popups popups;
    bool is_wrecked;
    CircleRoots first_hit; // of the last shot, if it hit anything
} LaserPicture;

typedef struct Laser {
    const LaserContent *content;
    const Goal *goal; // NULL outside a level
    bool has_mines;   // now or in a later wave
    World *world;
    LaserState *state;
    ShotHit *hits; // of the last shot, nearest first
    LaserPicture *picture;
    Box home; // holds the ship and the asteroids as they started
    // Scratch for a shot, with room for every asteroid.
    RayHit *crossings;
    bool *struck, *doomed;
    int *removals;
    int doomed_count;
} Laser;

typedef struct LaserController {
    int64_t seen_tick;
    double pointer_idle; // seconds
    double stick_idle;
    bool saw_pointer, follows_pointer, follows_stick;
} LaserController;

extern const char *const laser_beam_names[], *const laser_type_names[];
extern const FieldTable laser_settings_table, laser_content_table;
extern const Verb laser_verbs[LASER_VERB_COUNT];
extern const Control laser_controls[LASER_CONTROL_COUNT];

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

static inline int game_lives(const Laser *laser) {
    return int_max(laser->goal->lives - laser->state->progress.lives_lost, 0);
}

static inline bool game_keeps_score(const Sim *sim) {
    const Goal *goal = ((const Laser *)sim->scene)->goal;
    return goal && !goal->has_shots && sim->core->status == STATUS_PLAYING;
}

bool laser_check(const Document *document, Fault *fault);
int laser_count_type(const Laser *laser, AsteroidType type);

// Does nothing when the world is full.
void laser_add_asteroid(const Laser *laser, const Asteroid *asteroid);

// A pod, mine or crystal at the origin, whose radius is `size` times the ship's.
Asteroid laser_trinket(const Laser *laser, AsteroidType type, double size);

// Bounces the ship off a point that moves at `vel`, and that it has come within `reach` of.
void laser_knock_ship(Sim *sim, Vec2 point, Vec2 vel, double reach);

// Gives the box that they cover.
Box panels_load(const Laser *laser);
void panels_capture(const Laser *laser, const LaserContent *content);
void panels_trace(const Laser *laser, const Ship *ship, bool pierces, LightPath *path);
void panels_stop_ship(Sim *sim, Vec2 came_from);
void panels_draw(const Laser *laser, double blend, const Canvas *canvas);

// `beam` is the direction of the light, or zero for a blast or a touch. What is destroyed keeps its
// index until damage_sweep, which must follow before the action or the tick ends.
void damage_strike(Sim *sim, int index, Vec2 beam);
void damage_destroy(Sim *sim, int index, Vec2 beam);
void damage_sweep(Laser *laser);
void damage_burn_fuses(Sim *sim);

// These may be called in any scene.
bool game_permits_shot(Sim *sim);
void game_pay_for_shot(Sim *sim);
void game_note_aim(Sim *sim, bool has_hit);
void game_note_rock(Sim *sim, Vec2 pos);
void game_lose_life(Sim *sim, const char *cause);

// These need a goal. waves_step gives whether the last rock of the last wave is gone.
void game_step(Sim *sim);
void game_report(const Laser *laser, JsonWriter *json);
bool waves_step(Sim *sim);
void laser_draw_gauges(const Sim *sim, const Ship *ship, const Canvas *canvas);

// Counts the asteroids on one leg of the path, and leaves them in `crossings`, nearest first.
int laser_cross_leg(const Laser *laser, const LightPath *path, int leg, bool pierces);
void laser_fire(Sim *sim);
void laser_report_shot(const Laser *laser, JsonWriter *json);

void laser_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
bool laser_offers_control(const Sim *sim, int control);
Box laser_frame(const Sim *sim, double blend);
void laser_draw(const Sim *sim, const View *view, const Canvas *canvas);
void laser_hud(const Sim *sim, Hud *hud);
void laser_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
