// An arena: a ball world with the balls, fills, slopes, bumpers, cups, machine and walls of a scene
// file, and all that a kind needs to run and show it. A kind's settings, content and scene begin
// with ArenaSettings, ArenaContent and Arena, and its tables with the rows below. The memory
// belongs to the Store.
#pragma once

#include "parts/bounces.h"
#include "parts/bumpers.h"
#include "parts/cups.h"
#include "parts/fills.h"
#include "parts/instruments/instruments.h"
#include "parts/machine/sound.h"
#include "parts/slopes.h"
#include "parts/starts.h"
#include "parts/trails.h"

typedef struct ArenaSettings {
    Vec2 gravity;
    double bounce, friction;
    int32_t color_by;
    bool ball_collisions, sleep, click_drops, show_ghost, show_bounds;
} ArenaSettings;

typedef struct ArenaContent {
    Box walls, stage;
    List balls, fills, slopes, bumpers, cups;
    MachineContent machine;
    InstrumentContent instruments;
    int32_t capacity;
    bool has_walls, has_stage, has_capacity;
} ArenaContent;

extern const char *const arena_coloring_names[];

// clang-format off
#define ARENA_SETTING_ROWS                                                                         \
    {KEY(ArenaSettings, gravity), AS_ACCELERATION, .initial = {0, -9.81}, .essential = true,       \
     .slider = {-20, 20, 0.1}, .help = "What pulls on every free ball."},                          \
    {KEY(ArenaSettings, bounce), AS_BOUNCE, .essential = true, .slider = {0, 1, 0.01},             \
     .help = "The share of its closing speed that a ball keeps. Where both sides have their "      \
             "own, the greater holds."},                                                           \
    {KEY(ArenaSettings, friction), AS_FRICTION, .essential = true, .slider = {0, 1, 0.01},         \
     .help = "The coefficient of friction. Where both sides have their own, the geometric mean "   \
             "holds."},                                                                            \
    {KEY(ArenaSettings, ball_collisions), .type = FIELD_BOOL, .initial = {1},                      \
     .help = "Off, balls pass through each other, though not through pegs."},                      \
    {KEY(ArenaSettings, sleep), .type = FIELD_BOOL, .initial = {1}, .label = "Skip still things",  \
     .help = "Things at rest are left alone until something disturbs them, which saves time."},    \
    {KEY(ArenaSettings, color_by), AS_CHOICE(arena_coloring_names), .label = "Colour by",          \
     .help = "`speed` paints slow balls blue and fast ones yellow."},                              \
    {KEY(ArenaSettings, click_drops), .type = FIELD_BOOL, .label = "A click drops a ball",         \
     .help = "A click on empty space, or Space, drops the first ball from there."},                \
    {KEY(ArenaSettings, show_ghost), .type = FIELD_BOOL,                                           \
     .help = "Shows the classic method's ghost ball without the x-ray."},                          \
    {KEY(ArenaSettings, show_bounds), .type = FIELD_BOOL, .help = "Shows each slope's bounding box."}

#define ARENA_CONTENT_ROWS                                                                         \
    {OPTIONAL_KEY(ArenaContent, walls), AS_BOX, .initial = {0, 0, 5.5, 4},                         \
     .help = "A closed box that keeps balls in."},                                                 \
    {OPTIONAL_KEY(ArenaContent, stage), AS_BOX, .initial = {0, 0, 5.5, 4}, .label = "Respawn box", \
     .help = "An open box: a ball or body that leaves it returns to its start."},                  \
    {OPTIONAL_KEY(ArenaContent, capacity), AS_INT(0, LIMIT_BALLS), .initial = {2000},              \
     .help = "The most balls at once; by default there is room for at least 2,000 more."},         \
    {KEY(ArenaContent, balls), AS_LIST(ball_table, LIMIT_BALLS), .essential = true,                \
     .help = "Solid discs that roll."},                                                            \
    {KEY(ArenaContent, fills), AS_LIST(fill_table, LIMIT_FILLS),                                   \
     .help = "Boxes full of balls, which are numbered after the listed ones."},                    \
    {KEY(ArenaContent, slopes), AS_LIST(slope_table, LIMIT_SLOPES), .essential = true,             \
     .help = "Lines with no thickness, solid on both faces and at both ends."},                    \
    {KEY(ArenaContent, bumpers), AS_LIST(bumper_table, LIMIT_MACHINES),                            \
     .help = "Posts that kick balls away."},                                                       \
    {KEY(ArenaContent, cups), AS_LIST(cup_table, LIMIT_MACHINES),                                  \
     .help = "Buckets that catch balls and count them."},                                  \
    MACHINE_ROWS(ArenaContent),                                                                    \
    INSTRUMENT_ROWS(ArenaContent)
// clang-format on

// The ball that the x-ray follows: the last one handled, or at first the first free one.
typedef struct Focus {
    int id;
    int placings; // counts the times that it was changed or put somewhere by hand
} Focus;

typedef struct Arena {
    Sim *sim;
    const ArenaSettings *settings;
    const double *gravitation; // among the kind's settings
    const ArenaContent *content;
    StoreMark first_region; // where its memory begins
    World *world;
    bool is_level; // its rules put balls back, and only loose slopes tilt
    bool has_balloons;
    int capacity; // for balls, without the bumpers
    Box frame;    // worked out from the start alone, so that it never moves
    Names names;
    Balls balls;
    Starts starts;
    Bumpers bumpers;
    Cups cups;
    Machine *machine;
    Instruments *instruments;
    Vec2 *drag_target; // state
    Trails trails;     // picture, like all below
    int *trail_ids;    // whose trail each slot holds
    struct Ghost *ghost;
    Bounces *bounces;
    MachineSounds sounds;
    Focus *focus;
} Arena;

// What a kind adds to an arena.
typedef struct ArenaExtras {
    int segments; // room for more, after the slopes and the cups
    Box reach;    // to be kept in the picture; may be empty
    int attractors;
    BodyCapacity additions; // room for bodies and joints that come later
    bool makes_balloons;
} ArenaExtras;

bool arena_check(const Document *document, Fault *fault);
Arena arena_create(Sim *sim, Store *store, ArenaExtras extras);

// A tick is these two. What the kind does to velocities between them counts as the air's work.
void arena_begin_step(const Arena *arena);
void arena_step(const Arena *arena);

BodyRules arena_body_rules(const Arena *arena);
void arena_report(const Arena *arena, JsonWriter *json);
bool arena_capture(const Arena *arena, Document *document);
void arena_hud(const Arena *arena, Hud *hud);

// Hooks that serve a kind as they are.
void arena_objects(const Sim *sim, ObjectVisitor visitor);
bool arena_complete(Document *document, Fault *fault);
bool arena_pick_body(const Sim *sim, Vec2 point, double reach, int *id);
Energy arena_shared_energy(const Sim *sim);
bool arena_try_tick(Sim *spare, const SceneObject *object, Forces *forces);
void arena_readings(const Sim *sim, MeasurementVisitor visitor);
bool arena_xray_subject(const Sim *sim, int *id);
bool arena_is_handled(const Sim *sim);
bool arena_allows_set(const Sim *sim, const Action *action, Error *error);
Tally arena_tally(const Sim *sim);
Box arena_frame(const Sim *sim, double blend);

// Balls, bodies and links.
int arena_awake(const Arena *arena);

bool arena_is_full(const Arena *arena);

// Gives the new index. The arena must not be full.
int arena_add(const Arena *arena, const Ball *ball);

// Removes the balls at `count` ascending indices.
void arena_remove(const Arena *arena, const int *indices, int count);

// Of the slopes that the player may tilt, the one nearest the point and within `reach`, or -1.
int arena_pick_slope(const Arena *arena, Vec2 point, double reach);

void arena_focus(const Arena *arena, int index);

// Breaks the trail of a ball that has been put somewhere else, and shows where.
void arena_announce(const Arena *arena, int index);

// The floor and walls, then whatever the kind draws between, then slopes, trails and balls.
void arena_draw_stage(const Arena *arena, const Canvas *canvas);
void arena_draw(const Arena *arena, const View *view, const Canvas *canvas);

// Velocities, normals and contacts, and the last bounce of the selected or focused ball.
void arena_xray(const Arena *arena, const View *view, const Canvas *canvas, Working *working);
