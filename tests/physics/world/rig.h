// A ball world for tests. Its coordinates are measured from an origin, so that each test can run
// both at the true origin and 90 km from it.
#pragma once

#include "base/random.h"
#include "base/units.h"
#include "physics/world/world.h"
#include "support/expect.h"

#define GRAVITY 9.81

typedef struct Rig {
    Store *store;
    World *world;
    Vec2 origin;
} Rig;

typedef struct RigSetup {
    double gravity; // downward
    double bounce, friction;
    Vec2 room; // the size of the walls, whose bottom left corner is the origin; zero for none
    bool ghosts, sleepless;
    int balls, segments; // capacity, if more than a few
    int attractors;
} RigSetup;

extern const Vec2 RIG_ORIGINS[2];

// Opens a test that can call RIG, and lists it once for each origin.
#define WORLD_TEST(name) static void name(void **cmocka_state)
#define RIG(...) rig_create(**(const Vec2 **)cmocka_state, (RigSetup){__VA_ARGS__})
#define NEAR_AND_FAR(test)                                                                         \
    {#test, test, NULL, NULL, (void *)&RIG_ORIGINS[0]}, {                                          \
#test " 90 km out", test, NULL, NULL, (void *)&RIG_ORIGINS[1]                              \
    }
#define NEAR(test) cmocka_unit_test_prestate(test, (void *)&RIG_ORIGINS[0])

Rig rig_create(Vec2 origin, RigSetup setup);
void rig_destroy(Rig rig);

// These describe plain things at the rig's coordinates, ready to be changed and added.
Ball rig_new_ball(Rig rig, Vec2 pos, double radius, Vec2 vel);
Segment rig_new_slope(Rig rig, Vec2 from, Vec2 to);

int rig_add_ball(Rig rig, Vec2 pos, double radius, Vec2 vel);
int rig_add_heavy(Rig rig, Vec2 pos, double radius, Vec2 vel, double mass);
int rig_add_slope(Rig rig, Vec2 from, Vec2 to);
void rig_add_box(Rig rig, Vec2 size);

// Balls on a lattice 2.2 radii apart, from `corner` up, jittered, each at `speed` in any direction.
void rig_add_lattice(Rig rig, Vec2 corner, int columns, int rows, double radius, double speed);

void rig_step(Rig rig, int ticks);
int rig_count(Rig rig);
Vec2 rig_pos(Rig rig, int ball);
Vec2 rig_vel(Rig rig, int ball);
double rig_top_speed(Rig rig);
Vec2 rig_momentum(Rig rig);

// Kinetic, rotational, and potential above the origin.
double rig_energy(Rig rig);

// Of any two balls, as a share of the smaller radius.
double rig_worst_overlap(Rig rig);

// Fails unless every centre is at least `margin` inside a box that starts at the origin.
void rig_expect_inside(Rig rig, Vec2 size, double margin);
