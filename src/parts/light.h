// The way that a beam takes through the ball world, from mirror to mirror. Lengths are metres.
// Tracing changes no state, so aiming and firing can share it.
#pragma once

#include "physics/world/world.h"

enum {
    LIGHT_MAX_LEGS = 32 // a beam that is caught between mirrors dies after this many
};

typedef struct Optics {
    // Whether a segment is a mirror; any other stops the beam. NULL makes them all mirrors.
    bool (*reflects)(const void *context, int segment);
    const void *context;
    bool pierces; // balls do not stop it
} Optics;

typedef struct LightLeg {
    Vec2 from;
    Vec2 direction; // unit
    double length;  // INFINITY when nothing stops it
    double start;   // how far the beam has come to `from`
    int segment;    // the one that it ends on, or -1
} LightLeg;

typedef struct LightPath {
    LightLeg legs[LIGHT_MAX_LEGS];
    int count;   // at least 1
    RayHit ball; // the one that ends the last leg, measured along that leg; or index -1
} LightPath;

// `direction` is a unit vector. A ball wins a tie with a segment.
void light_trace(const World *world, Vec2 origin, Vec2 direction, Optics optics, LightPath *path);
