// The third stage of a tick: every ball follows its path from hit to hit, in order of time, in
// double precision. This is what makes bounces exact, and what keeps every ball, held or not, from
// crossing a solid.
#pragma once

#include "physics/world/event_queue.h"
#include "physics/world/path.h"

#define END_OVERLAP 1e-4 // in radii: a ball this far from a face along it is still on it

enum {
    THINGS_TO_WORK = 8 // things looked at for one unit of work
};

// What a sweep knows of a ball that has needed its attention. All zero between ticks.
typedef struct SweptBall {
    double stride;    // how far ahead it looks, in metres
    double last_hit;  // the time
    uint32_t version; // counts its changes of course
    int32_t work;
    int32_t rattles;    // hits in a row with no distance between them
    int32_t last_solid; // one more than the id of the solid that it hit last, or zero for a ball
    int32_t pinches;    // hits on moving solids straight after hitting something else
    bool spent;         // it is pinched, and is to stop dead
    int32_t chases;     // hits by solids that outrun the speed limit
    int32_t losses;     // hits on balls that lost energy
    bool grounded;      // the rattling goes on to a still solid
    // For rigid islands.
    bool waiting, has_plan; // it is in their list, and has been dealt with there
    bool stuck;             // its next plan stops everything that it touches from bouncing
    bool joined;            // it began the tick touching a ball of its island
    bool weighty;           // its island may hold a crushing mass
    bool in_pile;           // its island was too large
    bool escapes;           // a heavy ball has hit it, and found it free to move
} SweptBall;

struct Sweep {
    EventQueue queue;
    SweptBall *swept;
    int32_t *noted; // the balls whose swept are in use
    int32_t *lost;
    Vec2 *starts; // the velocities of the balls that await their first plans
    int noted_count;
    int64_t turns;
    int shared_work, spare_work; // for the balls that have used up their own, and what is left
};

Sweep *sweep_create(Store *store, int capacity);

// Takes every ball to the end of the tick. Lists in `lost`, and counts, those that end out
// of range.
int sweep_step(World *world);

// Whether this tick has used so much of its work that only what must be rigid still is.
bool sweep_is_busy(const Sweep *sweep);

#define LOPSIDED 8.0 // a ratio of masses

// predict.c: finding events.
SweptBall *swept_ball(World *world, int ball);
void predict_all(World *world);

// Finds a ball's next event. Gives the number of things that it had to look at.
int predict(World *world, int ball, double now);

// For a ball that has just halted: tells those that will run into it.
void predict_halt(World *world, int ball, double now);

// collide.c: what happens at them. Each gives the bounce that it used.
double collide_ball(World *world, int ball, int other, double now);
double collide_solid(World *world, int ball, int id, double now);
void pass_end(World *world, int ball, double now);
