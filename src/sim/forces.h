// The forces on one thing, each as its mean over a tick, in newtons.
#pragma once

#include "base/vec2.h"

typedef enum ForceKind {
    FORCE_NET, // as a choice of what to read: all of them
    FORCE_WEIGHT,
    FORCE_NORMAL,
    FORCE_FRICTION,
    FORCE_TENSION, // of a rope, rod or chain
    FORCE_SPRING,
    FORCE_DRAG,
    FORCE_JOINT,
    FORCE_OTHER // the hand, a thruster, light
} ForceKind;

enum {
    MOST_FORCES = 32
};

typedef struct Force {
    ForceKind kind;
    const char *label; // a string constant
    Vec2 arm;          // where it acts, from the centre of mass
    Vec2 vector;
} Force;

typedef struct Forces {
    int count;
    Force of[MOST_FORCES];
} Forces;

// One that is zero is left out. When there is no room, it joins another of its kind.
void forces_add(Forces *forces, Force force);

Vec2 forces_sum(const Forces *forces, ForceKind kind);
