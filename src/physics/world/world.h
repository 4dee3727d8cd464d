// The ball world: solid discs, segments and a box of walls. Units are metres, seconds, kilograms
// and degrees. Its memory belongs to the Store that it was created in, and a tick allocates
// nothing.
//
// Balls are numbered in the order in which they were added; removing one closes the gap.
#pragma once

#include "base/box.h"
#include "base/color.h"
#include "base/corrections.h"
#include "base/store.h"
#include "base/trig.h"
#include "physics/attractor.h"
#include "physics/ray/ray.h"

// As a ball's or segment's bounce or friction: it has none of its own.
#define WORLD_INHERIT (-1.0)

typedef struct World World;

typedef struct WorldCapacity {
    int balls, segments, attractors;
} WorldCapacity;

typedef struct WorldRules {
    Vec2 gravity;
    double bounce, friction; // at contacts where neither side has its own
    bool ball_collisions;    // without them, fixed balls are still in the way
    bool sleep;
    bool has_walls;
    Box walls; // closed: keeps balls inside
} WorldRules;

NO_PADDING_BEGIN
// The owner's notes on a ball, which the world carries and never reads.
typedef struct BallTag {
    Color color;
    int32_t role;
    double value;
} BallTag;
NO_PADDING_END

typedef struct Ball {
    Vec2 pos, vel;
    double radius;
    double angle, spin;
    double mass; // 0 gives 1 kg for each square metre
    double bounce, friction;
    double rolling_resistance; // the resisting torque over normal force times radius
    bool fixed;                // keeps its `vel` and `spin`, whatever pulls or hits it
    BallTag tag;
    int id;      // set by the world: counts up from 0, and is never used again
    bool asleep; // set by the world
} Ball;

// The mass in use. The world gives `mass` back as it was set, 0 included.
static inline double ball_mass(const Ball *ball) {
    return ball->mass > 0 ? ball->mass : PI * ball->radius * ball->radius;
}

typedef struct Segment {
    Vec2 from, to;
    Vec2 vel;    // of its midpoint
    double spin; // about its midpoint
    double bounce, friction;
    bool one_way; // stops only what comes from above
} Segment;

typedef enum Touched {
    TOUCHED_BALL,
    TOUCHED_SEGMENT,
    TOUCHED_WALL
} Touched;

// A push on a ball during the last tick.
typedef struct Contact {
    int ball;
    Touched touched;
    int other;      // the index of the other ball or the segment
    Vec2 point;     // on the ball's rim
    Vec2 normal;    // unit, toward `ball`
    double impulse; // along the normal
} Contact;

// A bounce during the last tick, with the ball's velocity just before and just after it.
typedef struct Impact {
    Contact contact;
    double speed;  // closing, along the normal
    double bounce; // the value that was used
    Vec2 vel_before, vel_after;
} Impact;

// A ball's way from one change of course to the next. The times are seconds into the tick.
typedef struct Leg {
    int ball;
    Vec2 from, to;
    double start, end;
} Leg;

// How a rule hears of everything that happens, however busy the world is. The calls come during
// world_step, so they may read the world but not change it. Either may be NULL.
typedef struct WorldListener {
    // For every hit, and at least once a tick for every lasting contact that is awake. Gives the
    // least speed at which the ball must leave, or 0; only a wall, segment or fixed ball can kick.
    double (*touch)(const Contact *contact, void *context);
    // For every leg of every ball that is awake.
    void (*travel)(const Leg *leg, void *context);
    void *context;
} WorldListener;

typedef struct WorldCounts {
    int balls, segments, awake, contacts;
    int removed; // balls that have flown out of range since the start
} WorldCounts;

World *world_create(Store *store, WorldCapacity capacity, WorldRules rules,
                    Corrections corrections);

// For as long as the world lasts, so call it while the store is built. There is room for eight.
void world_listen(World *world, WorldListener listener);

// Cheap when nothing differs; otherwise it wakes every ball.
void world_set_rules(World *world, WorldRules rules);
WorldRules world_rules(const World *world);
WorldCapacity world_capacity(const World *world);
WorldCounts world_counts(const World *world);

// One tick. Speeds are held to LIMIT_SPEED, and balls beyond LIMIT_COORDINATE are removed.
void world_step(World *world);

// Gives the new index, or -1 when the world is full.
int world_add_ball(World *world, const Ball *ball);
Ball world_ball(const World *world, int index);
int world_ball_id(const World *world, int index);

// The index of the ball with this id, or -1 when it is gone.
int world_find_ball(const World *world, int id);

// Replaces all but the id. The ball jumps there without sweeping, and its neighbours wake.
void world_set_ball(World *world, int index, const Ball *ball);
void world_set_ball_velocity(World *world, int index, Vec2 vel, double spin);
void world_set_ball_tag(World *world, int index, BallTag tag);

// Removes the balls at `count` ascending indices, in one pass.
void world_remove_balls(World *world, const int *indices, int count);

// Where to draw a ball: `blend` runs from 0, before the last step, to 1, now.
Vec2 world_ball_shown(const World *world, int index, double blend);

// Gives the new index, or -1 when the world is full.
int world_add_segment(World *world, const Segment *segment);
Segment world_segment(const World *world, int index);
void world_set_segment(World *world, int index, const Segment *segment);
void world_remove_segment(World *world, int index);

// Attractors are added while the store is built, and are numbered in that order.
int world_add_attractor(World *world, Attractor attractor);

// It will be at `pos` after the next step.
void world_move_attractor(World *world, int index, Vec2 pos);

// The attractors' potential at a point, in joules for each kilogram.
double world_attraction(const World *world, Vec2 point);

// Pulls one ball toward `target` with limited force, from now until world_let_go.
void world_pull(World *world, int index, Vec2 target);
void world_let_go(World *world);

// The index of the ball being pulled, or -1.
int world_pulled(const World *world);
Vec2 world_pull_target(const World *world);

// The hardest bounces of the last step, at most WORLD_MAX_IMPACTS, in the order they happened.
// They are for sound and sparks; a rule needs world_listen. They last until the next change to the
// world, so read them straight after world_step.
#define WORLD_MAX_IMPACTS 64
const Impact *world_impacts(const World *world, int *count);

// Calls `visit` for each contact that bore load in the last step.
void world_visit_contacts(const World *world, void (*visit)(const Contact *, void *),
                          void *context);

// Changes whenever a ball moves, is added or is removed, and when the store is restored.
uint64_t world_ball_changes(const World *world);

// Rays start at `origin`, have no range limit, and hit nothing when `direction` is zero. From
// inside a ball the hit is the exit. Ties go to the lower index. A cast may rebuild an index in
// scratch, but changes no state.
bool world_cast_balls(const World *world, Vec2 origin, Vec2 direction, RayHit *hit);

// `skip` is a segment to ignore, such as the mirror that the ray is leaving, or -1.
bool world_cast_segments(const World *world, Vec2 origin, Vec2 direction, int skip, RayHit *hit);

// Every ball that the ray meets, nearest first. `hits` has room for one hit for each ball.
int world_pierce_balls(const World *world, Vec2 origin, Vec2 direction, RayHit *hits);
