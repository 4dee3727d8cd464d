// One body world at a time for a test, with short ways to fill it.
#pragma once

#include "base/trig.h"
#include "base/units.h"
#include "physics/body/body_world.h"
#include "support/expect.h"

#define G 9.81
#define ON_EARTH .gravity = {0, -G}, .ball_collisions = true, .sleep = true

#define expect_within(actual, expected, share)                                                     \
    expect_near(actual, expected, fabs(expected) * (share))

extern BodyWorld *lab;
extern Store *lab_store;

// Replaces the world, with room for a few hundred things unless a capacity is given.
void lab_open(BodyRules rules);
void lab_open_with(BodyRules rules, BodyCapacity capacity);

// A def with no material gets the world's.
int lab_add(BodyDef def);
int lab_box(Vec2 pos, double width, double height, double mass);
int lab_disc(Vec2 pos, double radius, double mass);
int lab_segment(Vec2 from, Vec2 to);

// A long segment through `point`.
int lab_floor(Vec2 point, double angle);

int lab_join(JointDef def);
int lab_hinge(int a, int b, Vec2 at);

// A rod, rope or spring between two centres, or from a's to `to` on the ground.
JointDef lab_line(JointKind kind, int a, int b, Vec2 to);

void lab_run(double seconds);

// Lends these for each tick, and takes them back.
void lab_run_with(Guest *guests, int count, double seconds);

Body lab_body(int id);
double lab_energy(void);

// The most that the energy strays, either way, from what it is now.
double lab_energy_error(double seconds);

// The mean time between the body's upward crossings of `x`.
double lab_period(int id, double x, double seconds);
