// A moving object as traces, plots and picking see it, whatever its kind.
#pragma once

#include "base/trig.h"

#include <stdio.h>

enum {
    OBJECT_FIRST_BODY = -1000 // the ids of bodies count down from here
};

typedef struct SceneObject {
    // Kept for life. From 0 up, its place in the scene's list at the start, with later arrivals
    // counting on; below 0, a thing with a name of its own, like the ship.
    int id;
    const char *name; // "ball", "ship": a string constant
    Vec2 pos, vel;
    double spin;
    double radius;
    double mass, inertia; // kg and kg m^2
    Vec2 gravity;         // what pulls on it; its potential energy is zero at the origin
    double attraction;    // J/kg: the potential of attractors, which is zero far from them
    const char *title;    // its `name` in the scene file, or NULL; borrowed from the document
    bool is_fixed;
    double angle; // how far it is turned; may be wrapped
} SceneObject;

typedef struct Energy {
    double kinetic, rotational, potential;
    double elastic; // the part of `potential` that is in springs
} Energy;

static inline double energy_total(Energy energy) {
    return energy.kinetic + energy.rotational + energy.potential;
}

typedef struct ObjectLabel {
    char text[24];
} ObjectLabel;

// What an instrument reads, or a joint's force.
typedef struct Measurement {
    const char *name; // its owner's in the scene file, or NULL
    const char *noun; // what its owner is. Like the two below, a string constant.
    const char *quantity, *unit;
    int number; // its owner's place among those of its sort, from 1
    bool is_known;
    bool is_plotted; // it is worth following through time
    bool is_result;  // it belongs in the table of results
    double value;
} Measurement;

// A scene gives the same readings, in the same order, at every tick.
typedef struct MeasurementVisitor {
    void (*visit)(const Measurement *reading, void *context);
    void *context;
} MeasurementVisitor;

static inline bool object_is_body(const SceneObject *object) {
    return object->id <= OBJECT_FIRST_BODY;
}

// Its title, or for a body without one "body N", written in `room`. Otherwise NULL.
static inline const char *object_title(const SceneObject *object, ObjectLabel *room) {
    if (object->title || !object_is_body(object)) {
        return object->title;
    }
    snprintf(room->text, sizeof room->text, "body %d", OBJECT_FIRST_BODY - object->id);
    return room->text;
}

typedef struct ObjectVisitor {
    void (*visit)(const SceneObject *object, void *context);
    void *context;
} ObjectVisitor;

static inline double object_kinetic_energy(const SceneObject *object) {
    return object->mass * vec2_dot(object->vel, object->vel) / 2;
}

static inline double object_rotational_energy(const SceneObject *object) {
    double turn_rate = object->spin * RADIANS_PER_DEGREE;
    return object->inertia * turn_rate * turn_rate / 2;
}

static inline double object_potential_energy(const SceneObject *object) {
    return object->mass * (object->attraction - vec2_dot(object->gravity, object->pos));
}
