// An island: a few balls that rest on each other or on solids at one moment of the sweep, with
// their contacts. island_gather.c finds one, island_solve.c finds its impulses, and rigid.c gives
// its balls their paths.
#pragma once

#include "physics/world/direct_solver.h"
#include "physics/world/path.h"
#include "physics/world/solid.h"

enum {
    SMALL_ISLAND = 12, // balls
    ISLAND_CONTACTS = 5 * DIRECT_BALLS,
    NO_SOLID = -1
};

// A ratio of masses beyond which the contact solver's springs would be crushed.
#define CRUSHING 300.0
// In radians: the most that a contact's normal turns in one step.
#define MOST_TURN 0.05

typedef struct IslandContact {
    int a, b; // places in the island; `b` is -1 for a solid
    int solid;
    Vec2 normal; // toward `a`
    bool on_face;
    bool clings; // a collision stops it parting as well as closing
    double gap, friction;
    double parting, resting; // its speed along the normal, and the most at which it still rests
    double load;             // newtons, once it has been solved
} IslandContact;

// The end of a segment that a ball passes over without meeting it.
typedef struct Seam {
    int ball, solid;
} Seam;

typedef struct Island {
    double now;
    int count, contact_count, seam_count;
    bool driven; // it touches a solid that moves
    int balls[DIRECT_BALLS];
    IslandContact contacts[ISLAND_CONTACTS];
    Seam seams[SOLID_PAIRS_EACH * DIRECT_BALLS];
    int32_t *places; // by ball; means nothing unless `balls` agrees
    DirectSolver solver;

    // Working space for island_solve.c.
    double aims[DIRECT_ROWS];   // the mean slip that ends each row of friction at none
    double shifts[DIRECT_ROWS]; // a row's speed less its slip
    Velocity before[DIRECT_BALLS];
} Island;

typedef struct Gathering {
    bool with_balls; // or else the ball alone, among solids
    bool stuck;      // every touch joins, however fast it closes or parts
    int most_balls;
    bool weighty; // a ball with a crushing mass is known to be near
} Gathering;

// Changes nothing in the world. False when the island is too large, or part of a pile.
bool island_gather(const World *world, Island *island, int ball, Gathering how);

// Brings a contact's `parting` up to date with its balls, which must stand at `island->now`.
void island_measure(const World *world, const Island *island, IslandContact *contact);

// Both leave their answer in the solver's velocities. They give false when the contacts cannot all
// hold, as when a spinner pinches a ball against the floor.
//
// The velocities after a collision with no bounce at every contact.
bool island_solve_impact(const World *world, Island *island);
// The mean velocities over the next `seconds`.
bool island_solve_step(const World *world, Island *island, double seconds);

static inline Velocity ball_velocity(const BallBody *body) {
    return (Velocity){body->vel, body->spin * RADIANS_PER_DEGREE * body->radius};
}
